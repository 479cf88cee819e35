import assert from "node:assert/strict";
import test from "node:test";
import { drop, riggedGlb, tubeObj, zipOf } from "./support/models.mjs";
import { ALL_GAMES, nextFrame } from "./support/play.mjs";
import { fixture } from "./support/replays.mjs";
import { runInPage, runNatively } from "./support/scripted-run.mjs";
import { pictureAfter } from "./support/webgl.mjs";
import { openWebKit } from "./support/webkit.mjs";

const ON_LINUX = { skip: process.platform !== "linux" && "WebKitGTK runs only on Linux", timeout: 240_000 };

const addressOf = (id) => `?seed=7&clock=manual${id ? `&game=${id}` : ""}`;
const castReady = (page) => page.waitFor(() => document.body.dataset.characters === "ready");
const read = (page, selector, property = "textContent") =>
  page.evaluate(([selector, property]) => document.querySelector(selector)[property], [selector, property]);

/** Clicks, and lets the game see it. */
const choose = (page, selector) => page.click(selector).then(() => page.stepGame(0));

/** The picture after `ticks`, as `[red, green, blue]` for each pixel. */
async function pixelsAfter(page, ticks) {
  const bytes = await pictureAfter(page, ticks);
  return Array.from({ length: bytes.length / 4 }, (_, index) => bytes.slice(index * 4, index * 4 + 3));
}

/** How many pixels are strongly yellow. No stage has that colour. */
async function yellowAfter(page, ticks) {
  return (await pixelsAfter(page, ticks)).filter(([red, green, blue]) => red > 90 && green > red * 0.85 && blue < red * 0.45).length;
}

/** From home, watches the newest replay for `ticks`. */
async function watchNewest(page, ticks) {
  await choose(page, "#home [data-action='open replays']");
  await choose(page, "#replay-list button");
  return page.stepGame(ticks);
}

for (const id of ALL_GAMES) {
  test(`WebKit draws ${id}, and hashes 10,000 ticks of it as native code does`, ON_LINUX, async (t) => {
    const [native, page] = await Promise.all([runNatively(id), openWebKit(t)]);
    await page.open(addressOf(id));
    if (id === "model-duel") await castReady(page);
    const colors = new Set((await pixelsAfter(page, 0)).map(String)).size;
    assert.ok(colors > 200, `the picture has only ${colors} colours`);

    const { tick, hash } = await page.evaluate(runInPage, native.keys);
    assert.deepEqual([tick, hash], [10_000, native.hash]);
  });
}

test("in WebKit, a setting, a best score and a replay outlast a reload", ON_LINUX, async (t) => {
  const page = await openWebKit(t);
  await page.open(addressOf(null));
  await choose(page, "#home [data-action='open settings']");
  assert.equal(await read(page, "#settings [name=shake]", "checked"), true);
  await choose(page, "#settings [name=shake]");
  await choose(page, "#settings [data-action=close]");

  await choose(page, "#games [href='?game=trump-vs-biden']");
  await page.press("Enter");
  let end = await page.stepGame(1);
  for (let turns = 0; turns < 300 && !end.gameOver; turns += 1) end = await page.press(" ").then(() => page.stepGame(90));
  assert.ok(end.gameOver && end.score[0] > 0, JSON.stringify(end));

  await page.open(addressOf(null));
  await choose(page, "#home [data-action='open settings']");
  assert.equal(await read(page, "#settings [name=shake]", "checked"), false);
  await choose(page, "#settings [data-action=close]");
  assert.equal(await read(page, "#home-best"), `${end.score[0]}`);
  const { game, gameOver, score } = await watchNewest(page, end.tick);
  assert.deepEqual([game, gameOver, score], [end.game, true, end.score]);
});

test("in WebKit, what release 8b5cf3c stored opens", ON_LINUX, async (t) => {
  const page = await openWebKit(t);
  const records = {
    settings: { flash: false, music: 15 },
    scores: { "trump-vs-biden": 178 },
    replays: { rounds: [{ at: 1_790_000_000_000, replay: fixture("trump-vs-biden").toString("base64url") }] },
    cast: { seats: { "alien-fighter.p2": "player.zip" } },
  };
  await page.prepare(async (records) => {
    for (const [name, fields] of Object.entries(records)) localStorage[`ringside.${name}`] = JSON.stringify({ version: 1, ...fields });
    // A hosted character, renamed. That release kept an imported one as Blobs, which a private window cannot hold.
    const entry = { version: 1, id: "player.zip", name: "Old" };
    const opening = indexedDB.open("ringside");
    opening.onupgradeneeded = () => opening.result.createObjectStore("characters").put(entry, entry.id);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, records);
  await page.open(addressOf(null));

  await choose(page, "#home [data-action='open settings']");
  assert.deepEqual([await read(page, "#settings [name=flash]", "checked"), await read(page, "#settings [name=music]", "value")], [false, "15"]);
  await choose(page, "#settings [data-action=close]");
  assert.equal(await read(page, "#home-best"), "178");

  await choose(page, "#home [data-action='open characters']");
  await page.shown("#character-form");
  await choose(page, "#characters option[value='player.zip']");
  await page.waitFor(() => document.querySelector("#characters [name=name]")?.value === "Old");
  assert.equal(await read(page, "#characters [value='alien-fighter 1']", "checked"), true);
  await choose(page, "#characters [data-action=close]");

  assert.equal((await watchNewest(page, 2273)).hash, "f2260c83725a3055");
});

/** Drops a file on Alien Fighter, where it takes the first side, and waits for its form. */
async function bring(page, file, content) {
  await drop(page, { [file]: content });
  await page.waitFor(() => document.getElementById("character-status").textContent || document.getElementById("character-form")?.checkVisibility());
  assert.deepEqual([await read(page, "#character-status"), await read(page, "#character-warnings")], ["", ""]);
}

/** From Alien Fighter's player select into its round. Gives the yellow in the picture. */
async function startRound(page) {
  for (const key of ["f", "k", "Enter"]) await page.press(key).then(() => page.stepGame(1));
  assert.equal((await page.stepGame(0)).phase, "playing");
  return yellowAfter(page, 90);
}

/** Imports a yellow character by `bringIn(page)`, and has it pass `check(page, yellow)` before and after a reload. */
async function testImport(t, bringIn, check) {
  const page = await openWebKit(t);
  await page.open(addressOf("alien-fighter"));
  const without = await startRound(page);
  await bringIn(page);
  await choose(page, "#characters [data-action=fight]");
  await castReady(page);
  // A button that has just been hidden keeps the focus, and so the keys, until the next frame.
  await nextFrame(page);

  async function assertPlays(yellow) {
    assert.ok(yellow > without + 20, `${yellow} yellow pixels, and ${without} without the character`);
    await check?.(page, yellow);
  }
  await t.test("it plays", async () => assertPlays(await yellowAfter(page, 30)));
  await t.test("it outlasts a reload", async () => {
    assert.equal(await read(page, "#character-unstored", "offsetHeight"), 0, "the page says that it could not store it");
    await page.reload();
    await castReady(page);
    await assertPlays(await startRound(page));
  });
}

/** Runs in the page. Gives a PNG in base64. */
function yellowPng() {
  const context = document.createElement("canvas").getContext("2d");
  context.fillStyle = "#ff0";
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  return context.canvas.toDataURL().split(",")[1];
}

test("WebKit imports an OBJ archive with its texture", ON_LINUX, (t) =>
  testImport(t, async (page) => {
    const archive = await zipOf({
      "tube.obj": `mtllib tube.mtl\nusemtl skin\n${tubeObj(4, 8)}`,
      "tube.mtl": "newmtl skin\nmap_Kd skin.png\n",
      "skin.png": Buffer.from(await page.evaluate(yellowPng), "base64"),
    });
    await bring(page, "tube.zip", archive);
    assert.equal(await read(page, "#character-facts"), "64 triangles, 0 clips.");
    await choose(page, "#characters [name=tinted] option:first-child");
  }));

test("WebKit imports a rigged GLB with its clips", ON_LINUX, (t) =>
  testImport(t, (page) => bring(page, "hero.glb", riggedGlb()), async (page, standing) => {
    await page.press("f");
    const folded = await yellowAfter(page, 13);
    assert.ok(folded < standing * 0.4, `the attack's clip left ${folded} of ${standing} yellow pixels`);
  }));

test("WebKit downloads online play on use, and makes a room", ON_LINUX, async (t) => {
  const page = await openWebKit(t);
  await page.open("");
  await page.click("#home [data-action$='&online']");
  await page.shown("#room-code");
  const link = await page.waitFor(() => document.getElementById("room-link").value);
  assert.match(link, /\?game=main-event&room=[0-9a-f]{24}$/);
  assert.match(await page.evaluate(async () => (await fetch("metrics")).text()), /^ringside_rooms 1$/m);
});
