import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { assertAccessible } from "./support/accessibility.mjs";
import { field, withCharacters } from "./support/characters.mjs";
import { drop, panelsObj, riggedGlb, tubeObj, zipOf } from "./support/models.mjs";
import { GAMES, PHONE, nextFrame } from "./support/play.mjs";
import { startRingside } from "./support/ringside-server.mjs";
import { afterPages } from "./support/teardown.mjs";
import { countWebGL, pictureAfter } from "./support/webgl.mjs";

const YELLOW = "1 1 0";
const MAGENTA = "1 0 1";

test("Model Duel plays at once and loads its two archives behind; the other games fetch no importer", async (t) => {
  const asked = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const beforeLoad = (page) => {
    page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    return page.route("**/*.zip", (route) => released.then(() => route.continue()));
  };
  const { page, goTo, stepGame, castReady } = await withCharacters(t, null, { beforeLoad });
  for (const id of ["alien-fighter", "trump-vs-biden"]) await goTo(id);
  await nextFrame(page);
  assert.deepEqual(asked.filter((path) => /characters\.|importer|zip|glb/.test(path)), []);

  await goTo("model-duel");
  assert.equal((await stepGame(10)).tick, 10);
  const boxes = await pictureAfter(page, 0);
  release();
  await castReady();
  assert.notDeepEqual(await pictureAfter(page, 0), boxes);
  assert.deepEqual(asked.filter((path) => /zip|glb/.test(path)).sort(), ["/characters/enemy.zip", "/characters/player.zip"]);

  await page.keyboard.press("Escape");
  await page.click("#pause [data-action='open characters']");
  for (const [archive, name] of [["enemy.zip", "Default enemy"], ["player.zip", "Default player"]]) {
    await page.selectOption(field("character"), archive);
    await page.waitForSelector("#character-form");
    const shown = await Promise.all(["name", "flat", "up", "quarterTurns"].map((input) => page.inputValue(field(input))));
    assert.deepEqual([...shown, await page.textContent("#character-warnings")], [name, "Solid", "Y", "As it is", ""]);
  }
});

test("where an archive is damaged, the humanoid of boxes plays on", async (t) => {
  const beforeLoad = (page) => page.route("**/*.zip", (route) => route.fulfill({ body: "PK\x03\x04 cut short" }));
  const { castReady, stepGame, menus, page } = await withCharacters(t, "model-duel", { beforeLoad });
  const boxes = await pictureAfter(page, 0);
  await castReady();
  assert.deepEqual(await pictureAfter(page, 0), boxes);
  assert.deepEqual([(await stepGame(5)).tick, await menus()], [5, []]);
});

for (const id of GAMES) {
  test(`a dropped GLB takes either side of ${id}, and changes no rule`, async (t) => {
    const { page, bring, fight, colors, startRound, stepGame } = await withCharacters(t, id);
    await startRound(id);
    const before = await colors(90);
    const { hash } = await stepGame(0);

    await bring({ "hero.glb": riggedGlb() }, "hero");
    await fight();
    assert.ok((await colors()).yellow > before.yellow + 5);

    await page.keyboard.press("Escape");
    await page.click("#pause [data-action='open characters']");
    await page.uncheck(`[value="${id} 0"]`);
    await page.check(`[value="${id} 1"]`);
    await fight();
    await page.$eval("#pause [data-action=go]", (home) => home.click());
    await startRound(id);
    await page.waitForSelector("body[data-characters=ready]", { state: "attached" });
    assert.ok((await colors(90)).yellow > before.yellow + 5);
    assert.equal((await stepGame(0)).hash, hash);
  });
}

test("an attack plays the clip of that name, until the clip is reassigned", async (t) => {
  const { page, bring, fight, colors, startRound, press } = await withCharacters(t, "alien-fighter");
  await startRound("alien-fighter");
  await bring({ "hero.glb": riggedGlb() }, "hero");
  const attack = page.locator(field("clip")).nth(3);
  assert.equal(await attack.inputValue(), "Armature|Punch");
  await fight();
  const standing = (await colors(30)).yellow;
  await press("KeyF");
  assert.ok((await colors(12)).yellow < standing * 0.4);
  assert.ok((await colors(60)).yellow > standing * 0.7);

  await page.keyboard.press("Escape");
  await page.click("#pause [data-action='open characters']");
  await attack.selectOption("Built-in motion");
  await fight();
  await press("KeyF");
  assert.ok((await colors(12)).yellow > standing * 0.7);
});

test("a character's files, name, parts, tint and seat are kept until it is deleted", async (t) => {
  const { page, bring, fight, colors, reload, castReady, names, idle } = await withCharacters(t, "model-duel");
  await bring({ "flag.obj": panelsObj({ left: YELLOW, right: MAGENTA }) }, "flag");
  assert.equal(await page.inputValue(field("flat")), "Flat cut-out");
  assert.equal((await colors()).yellow, 0, "an OBJ starts tinted");
  await page.selectOption(field("tinted"), "Its own");
  assert.ok(Object.values(await colors()).every((pixels) => pixels > 50));
  await page.getByLabel("right", { exact: true }).uncheck();
  await page.fill(field("name"), "Banner");
  await page.press(field("name"), "Enter");
  await page.waitForFunction(() => document.querySelector("#characters [name=character]").textContent.includes("Banner"));

  await reload();
  await castReady();
  const { yellow, magenta } = await colors();
  assert.ok(yellow > 5 && magenta === 0, `${yellow} yellow, ${magenta} magenta`);

  await page.keyboard.press("Escape");
  await page.click("#pause [data-action='open characters']");
  await page.dblclick("#character-delete");
  assert.deepEqual((await names()).sort(), ["Banner", "Default enemy", "Default player"], "a double-click only asks");
  await page.click("#question >> text=/^Delete$/");
  await page.waitForFunction(() => document.querySelector("#characters [name=name]")?.value === "Default player");
  await idle();
  await fight();
  assert.equal((await colors()).yellow, 0);
  await reload();
  await page.keyboard.press("Escape");
  await page.click("#pause [data-action='open characters']");
  await page.waitForSelector("#character-form");
  assert.deepEqual(await names(), ["Default player", "Default enemy"]);
});

test("a character stored in format 1 opens whole", async (t) => {
  const { page, reload, castReady, colors } = await withCharacters(t, "alien-fighter");
  await page.evaluate(async (obj) => {
    const choices = { up: 0, quarterTurns: 0, flat: true, tinted: false, visible: [false, true], clips: [] };
    const entry = { version: 1, id: "1-1", name: "Old", files: [{ name: "old.obj", blob: new Blob([obj]) }], choices };
    const opening = indexedDB.open("ringside");
    opening.onupgradeneeded = () => opening.result.createObjectStore("characters").put(entry, entry.id);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    localStorage.setItem("ringside.cast", '{"version":1,"seats":{"alien-fighter.p2":"1-1"}}');
  }, panelsObj({ left: MAGENTA, right: YELLOW }));
  await reload();
  await castReady();
  const { yellow, magenta } = await colors();
  assert.ok(yellow > 20 && magenta === 0, `${yellow} yellow, ${magenta} magenta`);
});

test("of an archive's models the largest plays, and the player can pick another", async (t) => {
  const { page, bring } = await withCharacters(t, null);
  await bring({ "set.zip": await zipOf({ "a/small.obj": tubeObj(1, 4), "b/Large One.obj": tubeObj(4, 8) }) }, "Large One");
  assert.equal(await page.textContent("#character-facts"), "64 triangles, 0 clips.");
  await page.selectOption(field("pick"), "a/small.obj");
  await page.waitForSelector("#character-facts:text-is('8 triangles, 0 clips.')");
  await page.click("[data-action=fight]");
  assert.equal(await page.getAttribute("body", "data-screen"), "model-duel");
});

test("a bad file is named with its cause, and the character and the match go on", async (t) => {
  const { page, bring, fight, colors, stepGame, names } = await withCharacters(t, "model-duel");
  await bring({ "hero.glb": riggedGlb() }, "hero");
  await fight();
  const { hash } = await stepGame(20);
  for (const [files, cause] of [
    [{ "cut.glb": riggedGlb().subarray(0, 200) }, /^cut\.glb: .*(truncated|cut short)/],
    [{ "far.obj": "v 0 0 0\nf 1 2 3\n" }, /^far\.obj: .*(range|vertex)/],
    [{ "rig.fbx": "Kaydara FBX Binary  \0" }, /^rig\.fbx: its FBX data is truncated/],
    [{ "rig.ply": "ply" }, /^rig\.ply: PLY .*glb/],
  ]) {
    await drop(page, files);
    await page.waitForSelector(`#character-status:has-text("${Object.keys(files)}")`);
    assert.match(await page.textContent("#character-status"), cause);
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(101).fill(new Blob([new Uint8Array(1e6)])), "huge.glb"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await page.waitForSelector("#character-status:has-text('huge.glb: it is over the limit of 100 MB')");
  assert.deepEqual(await names(), ["Default player", "Default enemy", "hero"]);
  await fight();
  assert.equal((await stepGame(0)).hash, hash);
  assert.ok((await colors()).yellow > 5);
});

test("a refused file leaves the character on show, and a second of one name is numbered", async (t) => {
  const { page, bring, fight, reload, idle, names } = await withCharacters(t, "alien-fighter");
  for (const name of ["hero", "hero 2"]) await bring({ "hero.glb": riggedGlb() }, name);
  await fight();
  await reload();
  await drop(page, { "far.obj": "v 0 0 0\nf 1 2 3\n" });
  await page.waitForSelector("#character-status:has-text('far.obj')");
  await page.waitForSelector("#character-form");
  await idle();
  assert.match(await page.textContent("#character-status"), /^far\.obj/);
  assert.deepEqual((await names()).slice(-2), ["hero", "hero 2"]);
});

test("an import can be cancelled", async (t) => {
  const { page, names, idle } = await withCharacters(t, null);
  await page.context().route("**/importer*", () => {});
  await drop(page, { "slow.obj": tubeObj(2, 4) });
  await page.waitForSelector("#characters progress");
  await page.click("#character-cancel");
  await idle();
  assert.equal(await page.textContent("#character-status"), "Cancelled.");
  assert.deepEqual(await names(), ["Default player", "Default enemy"]);
});

test("names stay text, a missing texture is a warning, and a model's addresses are never fetched", async (t) => {
  const asked = [];
  const beforeLoad = (page) => page.context().on("request", (request) => asked.push(request.url()));
  const { page, bring } = await withCharacters(t, null, { beforeLoad });
  const markup = "<img src=named>";
  await bring({ [`${markup}.glb`]: riggedGlb(["Idle", markup]) }, markup);
  assert.equal(await page.locator(`${field("clip")} >> nth=0 >> option >> nth=2`).textContent(), markup);

  const mtl = `newmtl skin\nmap_Kd ${new URL("named.png", page.url())}\n`;
  await bring({ "a.obj": `mtllib a.mtl\nusemtl skin\n${tubeObj(2, 4)}`, "a.mtl": mtl }, "a");
  assert.match(await page.textContent("#character-warnings"), /named\.png is missing/);
  assert.equal(await page.locator("#characters img").count(), 0);
  assert.deepEqual(asked.filter((url) => url.includes("named")), []);
});

for (const [state, sabotage] of Object.entries({
  blocked: () => Object.defineProperty(window, "indexedDB", { get: () => structuredClone(window) }),
  full: () => (IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); }),
})) {
  test(`a ${state} store says so, and the character still plays`, async (t) => {
    const { page, bring, fight, colors } = await withCharacters(t, "model-duel", { initScripts: [sabotage] });
    await bring({ "hero.glb": riggedGlb() }, "hero");
    await page.waitForSelector("#character-unstored:has-text('full or blocked')");
    await fight();
    assert.ok((await colors()).yellow > 5);
  });
}

test("a character survives a lost context, and leaves no GPU object behind", async (t) => {
  const { page, bring, fight, colors, goTo, castReady } = await withCharacters(t, "model-duel", { initScripts: [countWebGL] });
  await bring({ "hero.glb": riggedGlb() }, "hero");
  await fight();
  const { yellow } = await colors();
  await page.evaluate(async () => {
    const canvas = document.getElementById("view");
    const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    context.loseContext();
    await event("webglcontextlost");
    context.restoreContext();
    await event("webglcontextrestored");
  });
  assert.ok(yellow > 5);
  assert.equal((await colors()).yellow, yellow);

  const alive = () => page.evaluate(() => window.webgl.created - window.webgl.deleted);
  const before = await alive();
  await goTo("alien-fighter");
  assert.ok((await alive()) < before);
  await goTo("model-duel");
  await castReady();
  assert.equal(await alive(), before);
});

test("the host's own GLB replaces Trump, turned round", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "ringside-"));
  await writeFile(join(folder, "trump.glb"), riggedGlb());
  const server = await startRingside(["--characters", folder]);
  afterPages(t, () => (server.stop(), rm(folder, { recursive: true })));
  const { page, castReady, colors } = await withCharacters(t, "trump-vs-biden");
  const builtIn = await colors(90);
  await page.goto(`${server.url}?game=trump-vs-biden&clock=manual&seed=7`);
  await castReady();
  assert.ok((await colors(90)).yellow > builtIn.yellow + 20);
  await page.keyboard.press("Escape");
  await page.click("#pause [data-action='open characters']");
  await page.waitForSelector("#character-form");
  assert.equal(await page.inputValue(field("quarterTurns")), "Turned round");
});

test("the screen is accessible on a phone, and its lists work by pad", async (t) => {
  const { page, bring, connectGamepad, push } = await withCharacters(t, null, { ...PHONE, draw: true });
  await bring({ "hero.glb": riggedGlb() }, "hero");
  await assertAccessible(page);

  const pad = await connectGamepad();
  const isOnFacing = () => page.evaluate(() => document.activeElement.name === "quarterTurns");
  for (let presses = 0; presses < 12 && !(await isOnFacing()); presses += 1) await push(pad, "down");
  await push(pad, "right");
  assert.equal(await page.inputValue(field("quarterTurns")), "Turned left");
});

test("several models dropped at once are a character each, and Fight is with the one on show", async (t) => {
  const { page, bring, names, fight, colors, idle } = await withCharacters(t, "model-duel", { draw: true });
  await bring({ "yellow.obj": panelsObj({ only: YELLOW }), "Hero.ringside-edition.obj": panelsObj({ only: MAGENTA }) }, "Hero.ringside-edition");
  assert.deepEqual((await names()).slice(2), ["yellow", "Hero.ringside-edition"]);
  await page.selectOption(field("character"), { label: "yellow" });
  await page.waitForFunction((name) => document.querySelector(name).value === "yellow", field("name"));
  await idle();
  await page.selectOption(field("tinted"), "Its own");
  await fight();
  const { yellow, magenta } = await colors(1);
  assert.ok(yellow > 0 && magenta === 0, `${yellow} yellow and ${magenta} magenta`);
});

test("upright on a phone, the preview reaches the screen", async (t) => {
  const { page, bring, stepGame } = await withCharacters(t, null, { ...PHONE, draw: true });
  await bring({ "yellow.obj": panelsObj({ only: YELLOW }) }, "yellow");
  await stepGame(1);
  // The canvas's own pixels can be right while something else covers them.
  const png = await page.screenshot({ clip: await page.locator("#characters .arena").boundingBox() });
  const colors = await page.evaluate(async (bytes) => {
    const context = new OffscreenCanvas(8, 6).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0, 8, 8);
    return new Set(new Uint32Array(context.getImageData(0, 0, 8, 6).data.buffer)).size;
  }, [...png]);
  assert.ok(colors > 10, `${colors} colours`);
});
