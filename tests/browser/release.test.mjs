// What each release promised to scripts, links and stored data. Later releases may add fields, and nothing else.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { ADDRESSES, callFunctions, firstScreen } from "../releases/script.mjs";
import { agreeToImport, closeMenus, offerImport, shown } from "./support/data.mjs";
import { panelsObj } from "./support/models.mjs";
import { GAMES, play } from "./support/play.mjs";
import { fixture, fragmentOf } from "./support/replays.mjs";
import { playAlone } from "./support/solo.mjs";

const RELEASED = JSON.parse(readFileSync(new URL("../releases/8b5cf3c.json", import.meta.url)));
const SOUNDS = `player-punch enemy-punch hit miss player-hurt player-ko enemy-ko warning jump dash blast shield blocked
  combo streak choose lock start music:menu music:gameplay music:game-over`.split(/\s+/);

/** `actual` without the fields that `released` does not have. */
function withoutNewFields(actual, released) {
  if (Array.isArray(actual)) return actual.map((item, index) => withoutNewFields(item, released?.[index]));
  if (!actual || !released || typeof actual !== "object") return actual;
  return Object.fromEntries(Object.keys(released).map((name) => [name, withoutNewFields(actual[name], released[name])]));
}

const assertAsReleased = (actual, released, what) => assert.deepEqual(withoutNewFields(actual, released), released, what);

async function visit(page, query) {
  await page.goto(new URL(`?seed=7&clock=manual&${query}`, page.url()).href);
  await page.waitForFunction(() => window.getGameState);
}

test("each address of release 8b5cf3c opens what it did", async (t) => {
  const { page } = await play(t, null);
  for (const query of ADDRESSES) {
    await visit(page, query);
    assertAsReleased(await page.evaluate(firstScreen), RELEASED.addresses[query], query);
  }
  await visit(page, `safeTop=40${fragmentOf(fixture("trump-vs-biden"))}`);
  assert.equal(await page.evaluate(() => window.stepGame(2273).hash), "f2260c83725a3055");
  assert.ok((await page.locator("#standing").boundingBox()).y >= 40);
});

test("the window functions of release 8b5cf3c give the same results and errors", async (t) => {
  const { page } = await play(t, null);
  for (const id of GAMES) {
    await visit(page, `game=${id}`);
    assertAsReleased(await page.evaluate(callFunctions), RELEASED.calls[id], id);
  }
  await page.evaluate((names) => names.forEach((name) => window.renderSound(name, new OfflineAudioContext(2, 128, 44100))), SOUNDS);
});

test("the online addresses of release 8b5cf3c make a room and join it", async (t) => {
  const { page } = await play(t, "model-duel", { realClock: true, query: "&online" });
  await page.waitForURL(/game=model-duel&room=[0-9a-f]{24}$/);
  const room = new URL(page.url()).searchParams.get("room");
  const noWebRtc = "delete window.RTCPeerConnection";
  const guest = await play(t, null, { realClock: true, query: `&room=${room}`, initScripts: [noWebRtc] });
  await guest.page.waitForFunction(() => window.getGameState().game === "model-duel" && window.getGameState().tick > 20);
  await assert.rejects(guest.setGameState({ round: 2 }), /cannot be patched in online play/);
});

test("all that release 8b5cf3c stored opens whole", async (t) => {
  const { page, reload, choose, text, goTo, press, hold } = await playAlone(t, null);
  const rounds = ["alien-fighter", "model-duel", "trump-vs-biden"].map((name, index) => ({
    at: 1_790_000_000_000 - index,
    replay: fixture(name).toString("base64url"),
  }));
  const records = {
    settings: {
      ...{ flash: false, shake: false, numbers: false, sound: false, warnings: false, rumble: false },
      ...{ music: 15, effects: 35, speed: 75, level: 4, bindings: { "p1.left.0": "KeyQ", "p1.jump.1": "button:3" } },
    },
    scores: { "trump-vs-biden": 178, "alien-fighter-arcade": 2050, "model-duel-arcade": 1010 },
    replays: { rounds },
    cast: { seats: { "alien-fighter.p2": "1-1", "model-duel.p1": null } },
    online: { name: "Old name", delay: 5 },
  };
  await page.evaluate(async ([records, obj]) => {
    for (const [name, fields] of Object.entries(records)) localStorage[`ringside.${name}`] = JSON.stringify({ version: 1, ...fields });
    const choices = { up: 1, quarterTurns: 2, flat: true, tinted: false, visible: [false, true], clips: [] };
    const entry = { version: 1, id: "1-1", name: "Old", files: [{ name: "old.obj", blob: new File([obj], "old.obj") }], choices };
    const opening = indexedDB.open("ringside");
    opening.onupgradeneeded = () => opening.result.createObjectStore("characters").put(entry, entry.id);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, [records, panelsObj({ left: "1 0 1", right: "1 1 0" })]);
  await reload();

  await choose("Settings");
  for (const [name, value] of Object.entries(records.settings).filter(([name]) => !["level", "bindings"].includes(name))) {
    const shown = await page.$eval(`#settings [name=${name}]`, (input) => (input.type === "range" ? input.valueAsNumber : input.checked));
    assert.equal(shown, value, name);
  }
  await choose("Done");
  assert.equal(await page.textContent("#home-best"), "178");
  assert.equal(await page.evaluate(() => JSON.parse(localStorage["ringside.settings"]).padNumbers), true);

  await choose("Characters");
  await page.waitForSelector("#character-form");
  await page.selectOption("#characters [name=character]", { label: "Old" });
  await page.waitForFunction(() => document.querySelector("#characters [name=name]")?.value === "Old");
  const form = await page.$$eval("#characters :is([name=up], [name=quarterTurns], [name=flat], [name=part], [name=seat])", (fields) =>
    fields.map((field) => (field.name === "seat" ? field.checked && field.value : (field.selectedIndex ?? field.checked))).filter(Boolean));
  assert.deepEqual(form, ["alien-fighter 1", 2, 1, 1, true]);
  await choose("Done");

  await choose("Replays");
  assert.equal(await text("#replay-list strong"), "TOXIC (computer 5) vs MAGMA (computer 4)|Player vs Enemy|Trump vs Biden");
  await page.click("#replay-list button >> nth=2");
  assert.equal(await page.evaluate(() => window.stepGame(2273).hash), "f2260c83725a3055");

  for (const [id, best] of [["model-duel", 1010], ["alien-fighter", 2050]]) {
    await visit(page, `game=${id}&mode=arcade`);
    assert.match(await text("#mode-line"), new RegExp(`Best ${best}$`));
  }
  await goTo("alien-fighter");
  await press("KeyC");
  assert.equal(await text("#mode-line"), "Computer level 4");
  assert.ok((await hold("KeyQ", 3)).players[0].vx < 0);

  await page.goto(new URL("?online", page.url()).href);
  await page.waitForSelector("#room-delay b:text-is('5 ticks')");
  assert.equal(await page.inputValue("#room-name"), "Old name");
});

const ofSecondRelease = (name) => readFileSync(new URL(`../releases/eaaa006/${name}`, import.meta.url));

for (const source of ["storage", "export"]) {
  test(`all that release eaaa006 had in its ${source} opens whole`, async (t) => {
    const { page, reload, choose, stored, goTo, hold, startRound } = await playAlone(t, null, { viewport: { width: 800, height: 450 } });
    const records = JSON.parse(ofSecondRelease("local-storage.json"));
    if (source === "storage") {
      await page.evaluate((records) => Object.entries(records).forEach(([key, record]) => (localStorage[key] = JSON.stringify(record))), records);
    } else {
      await offerImport(page, { bytes: ofSecondRelease("export.ringside") });
      await agreeToImport(page);
    }
    await reload();
    for (const name of ["settings", "scores", "progress", "online", "cast"]) assert.deepEqual(await stored(name), records[`ringside.${name}`], name);
    const [server, player] = Object.entries(records["ringside.identity"])[1];
    assertAsReleased((await stored("identity"))[server], player);

    const results = Object.entries(JSON.parse(ofSecondRelease("replay-results.json"))).sort().reverse();
    for (const [index, [name, { ticks, hash }]] of results.entries()) {
      await goTo("home");
      await choose("Replays");
      assert.equal(await page.locator("#replay-list button").count(), results.length);
      await page.click(`#replay-list button >> nth=${index}`);
      await page.waitForSelector("body[data-mode=replay]", { state: "attached" });
      assert.equal(await page.evaluate((ticks) => window.stepGame(ticks).hash, ticks), hash, name);
    }
    await startRound("alien-fighter");
    assert.ok((await hold("KeyQ", 3)).players[0].vx < 0);
    if (source === "storage") return;
    await goTo("home");
    await choose("Characters");
    await page.selectOption("#characters [name=character]", { label: "Boxer" });
    await shown(page, "Boxer");
    await closeMenus(page);
  });
}

test("the routes of release 8b5cf3c answer", async (t) => {
  const { page } = await play(t, null);
  const read = async (path) => (await fetch(new URL(path, page.url()))).text();
  assert.equal(await read("health"), "ok\n");
  assert.equal(JSON.parse(await read("rooms.json")).server, "./");
  assert.deepEqual(JSON.parse(await read("characters/manifest.json")).sort(), ["enemy.zip", "player.zip"]);
  assert.match(await read("characters/player.zip"), /^PK/);
  const metrics = await read("metrics");
  for (const name of ["connections", "connections_closed", "messages_dropped", "messages_passed", "rooms"]) {
    assert.match(metrics, new RegExp(`^# TYPE ringside_${name} `, "m"));
  }
});
