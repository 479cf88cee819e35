import assert from "node:assert/strict";
import test from "node:test";
import { pyramidStl } from "./support/formats.mjs";
import { openGame, readSiteFile } from "./support/harness.mjs";
import { drop } from "./support/models.mjs";
import { ALL_GAMES, linkTo, nextFrame, play } from "./support/play.mjs";
import { startRingside } from "./support/ringside-server.mjs";
import { serveFiles } from "./support/static-server.mjs";
import { afterPages } from "./support/teardown.mjs";
import { countWebGL, skipDrawing } from "./support/webgl.mjs";

const FOLDER = "/arcade/ringside/";
const HASH = /\.[0-9a-f]{9}[0-9a-f]\./g;
/** What a page on the manual clock loads before it starts, in order of name. */
const AT_START = /solo\..*solo\..*web_bg\./;
const NETWORK_DOWN = /Failed to load resource/;

/** A plain host with the site in a sub-folder. Its `release` renames every hashed file, as a new build would. */
async function host(t) {
  const site = { release: "", isUp: true, missing: undefined };
  const server = await serveFiles(async (path, request) => {
    if (!site.isUp) return void request.socket.destroy();
    if (path === "/index.html") return `<!doctype html><link rel=icon href=data:,><iframe src="${FOLDER}?clock=manual">`;
    const name = path.slice(FOLDER.length);
    assert.ok(path.startsWith(FOLDER) && !site.missing?.test(name));
    if (!site.release) return readSiteFile(name);
    assert.equal(name.match(HASH), null);
    const bytes = await readSiteFile(name.replace(site.release, ""));
    return /\.(js|html)$/.test(name) ? String(bytes).replace(HASH, (hash) => `.${site.release}${hash.slice(1)}`) : bytes;
  });
  afterPages(t, server.stop);
  return Object.assign(site, { portal: server.url, url: new URL(FOLDER, server.url).href });
}

async function firstVisit(t, url, otherErrors = []) {
  const options = { context: { serviceWorkers: "allow" }, initScripts: [skipDrawing], allowedErrors: [NETWORK_DOWN, ...otherErrors] };
  const game = await openGame(t, url, options);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  return game;
}

/** The hashed files that the page has loaded. */
const loadedBy = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name).filter((name) => /\.\w{10,}\./.test(name)));

/** Runs in the page. Those of the newest release. */
async function keptUrls() {
  const newest = (await caches.keys()).at(-1);
  return (await (await caches.open(newest)).keys()).map(({ url }) => url).sort().join(" ");
}

async function untilKept(page, pattern) {
  while (!pattern.test(await page.evaluate(keptUrls))) await nextFrame(page);
}

/** A request to update joins one that is under way, which may have begun while the host was down. So it is repeated. */
async function updateToNext(page) {
  while (!/older-tabs.*web_bg\.next/.test(await page.evaluate(keptUrls))) {
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update().catch(() => undefined)));
    await nextFrame(page);
  }
}

test("the site plays from a sub-folder of a plain host, in a frame", async (t) => {
  const { page } = await openGame(t, (await host(t)).portal, { waitForGame: false, initScripts: [skipDrawing] });
  const frame = page.frames()[1];
  await frame.click(linkTo("model-duel"));
  await frame.waitForSelector("body[data-characters=ready]", { state: "attached" });
  await page.keyboard.down("KeyW");
  assert.ok((await frame.evaluate(() => window.stepGame(10))).players[0].z < -1);
});

test("all that an address needs is asked for while the first module is still on its way", async (t) => {
  const [asked, needed] = [[], ["main_event", "solo", "web_small"]];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const server = await serveFiles(async (path) => {
    if (path.endsWith(".wasm")) asked.push(path);
    if (path.startsWith("/web_bg")) await released;
    return readSiteFile(path);
  });
  afterPages(t, server.stop);
  const { page } = await openGame(t, `${server.url}?game=main-event&p2=3&clock=manual`, { waitForGame: false, initScripts: [skipDrawing] });
  await page.waitForFunction((names) => names.every((name) => performance.getEntries().some((it) => it.name.includes(`/${name}.`))), [...needed, "look"]);
  const early = [...asked].sort();
  release();
  await page.waitForFunction(() => window.stepGame?.(0));
  assert.deepEqual(asked.sort(), early);
});

test("it can be installed, and after one visit all the games play offline", { timeout: 120_000 }, async (t) => {
  const site = await host(t);
  const { page, stepGame } = await firstVisit(t, `${site.url}?game=model-duel&clock=manual`);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons, display } = JSON.parse(data);
  assert.equal(display, "fullscreen");
  for (const { src } of icons) assert.ok((await readSiteFile(src)).length > 0);
  await untilKept(page, /characters\..*enemy\.zip .*player\.zip .*importer\..*importer_bg/);

  site.isUp = false;
  const warnings = [];
  page.on("console", (message) => /download/.test(message.text()) && warnings.push(message.text()));
  for (const id of ALL_GAMES) {
    await page.goto(`${site.url}?game=${id}&clock=manual`);
    await page.waitForSelector(id === "model-duel" ? "body[data-characters=ready]" : `body[data-screen=${id}]`, { state: "attached" });
    assert.equal((await stepGame(5)).game, id);
  }
  assert.deepEqual(warnings, []);
});

test("offline after a look at home, Characters works and Play online says so, with a way back", { timeout: 120_000 }, async (t) => {
  const site = await host(t);
  const { page, reload } = await firstVisit(t, `${site.url}?clock=manual`, [/WebSocket connection/]);
  await untilKept(page, /enemy\.zip .*player\.zip .*importer_bg.*online\./);
  site.isUp = false;
  await reload();
  await page.click("#home >> text='Characters'");
  await page.waitForSelector("#character-form");
  await page.keyboard.press("Escape");
  await page.click("text=Play online");
  await page.locator("#room-ended", { hasText: "No connection" }).getByText("Home").click();
  await page.waitForSelector("#home");
});

test("a format's reader is kept only once it has been used, and then through an update", { timeout: 120_000 }, async (t) => {
  const site = await host(t);
  const { page, reload } = await firstVisit(t, `${site.url}?clock=manual`);
  const keptReaders = async () => (await page.evaluate(keptUrls)).match(/(?<=\/)(fbx|stl|draco)(?=\.)/g);
  async function importStl() {
    await drop(page, { "tower.stl": pyramidStl() });
    await page.waitForSelector("#character-facts:has-text('4 triangles')");
  }
  await untilKept(page, /enemy\.zip .*player\.zip .*importer_bg.*online\./);
  assert.equal(await keptReaders(), null);
  await importStl();
  assert.deepEqual(await keptReaders(), ["stl"]);

  site.release = "next";
  await updateToNext(page);
  assert.deepEqual(await keptReaders(), ["stl"]);
  site.isUp = false;
  await reload();
  await importStl();
});

test("an update never mixes old and new files, even when it is cut short", { timeout: 120_000 }, async (t) => {
  const site = await host(t);
  const { page, reload } = await firstVisit(t, `${site.url}?clock=manual`);
  async function assertAllOf(isNew) {
    await reload();
    const loaded = await loadedBy(page);
    assert.match(loaded.toSorted().join(" "), AT_START);
    assert.deepEqual(loaded.map((name) => name.includes(".next")), loaded.map(() => isNew));
  }
  await untilKept(page, /enemy\.zip/);

  Object.assign(site, { release: "next", missing: /wasm/ });
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== "redundant") await new Promise((resolve) => (installing.onstatechange = resolve));
  });
  site.isUp = false;
  await assertAllOf(false);

  Object.assign(site, { isUp: true, missing: undefined });
  await assertAllOf(true);
  await updateToNext(page);
  site.isUp = false;
  await assertAllOf(true);
});

test("the worker in charge leaves alone what an update has kept so far", async (t) => {
  const site = await host(t);
  const { page, reload } = await firstVisit(t, `${site.url}?clock=manual`);
  await untilKept(page, /enemy\.zip/);
  await reload();
  const names = await page.evaluate(async () => {
    const { active, scope } = await navigator.serviceWorker.ready;
    await caches.open(`${scope} update`);
    active.postMessage("keep the rest");
    await new Promise((done) => setTimeout(done, 1000));
    return caches.keys();
  });
  assert.match(names.join(), / update$/);
});

test("a tab that is open during an update still loads its own parts, which go once it has gone", { timeout: 120_000 }, async (t) => {
  const site = await host(t);
  const { page, reload } = await firstVisit(t, `${site.url}?clock=manual`);
  await untilKept(page, /enemy\.zip .*importer_bg.*main_event.*online\./);
  site.release = "next";
  await page.evaluate(async () => {
    const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await page.click(linkTo("main-event"));
  await page.waitForSelector("#fighters");
  do await reload();
  while (await page.evaluate(async () => (await new Promise((done) => setTimeout(done, 1500)), (await caches.keys()).length > 1)));
});

test("the picture follows the pixel ratio of the screen that the window has moved to", async (t) => {
  const { page, stepGame } = await play(t, "trump-vs-biden");
  await stepGame(1);
  const width = () => page.$eval("#view", (canvas) => canvas.width);
  const before = await width();
  await page.evaluate(() => (window.devicePixelRatio = 2));
  await nextFrame(page);
  await stepGame(1);
  assert.equal(await width(), 2 * before);
});

test("the server sends compressed files, under a policy that stops an injected script", async (t) => {
  const server = await startRingside();
  afterPages(t, server.stop);
  const encodings = new Map();
  const note = (response) => response.url().match(HASH) && encodings.set(response.url(), response.headers()["content-encoding"]);
  const beforeLoad = (page) => page.on("response", note);
  const { page } = await openGame(t, `${server.url}?clock=manual`, { beforeLoad, allowedErrors: [/Content Security Policy/] });
  assert.match([...encodings.keys()].sort().join(" "), AT_START);
  assert.deepEqual(new Set(encodings.values()), new Set(["br"]));
  const hasRun = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.hasRun = true" }));
    return window.hasRun;
  });
  assert.equal(hasRun, undefined);
});

test("a paused page draws nothing and changes nothing", async (t) => {
  const { page } = await play(t, "trump-vs-biden", { realClock: true, initScripts: [countWebGL] });
  const work = () =>
    page.evaluate(async () => {
      let changes = 0;
      const [draws, observer] = [window.webgl.draws, new MutationObserver((records) => (changes += records.length))];
      observer.observe(document.body, { attributes: true, childList: true, characterData: true, subtree: true });
      for (let frame = 0; frame < 20; frame += 1) await new Promise(requestAnimationFrame);
      return { draws: window.webgl.draws - draws, changes };
    });
  assert.ok((await work()).draws > 0);
  await page.keyboard.press("Escape");
  await nextFrame(page);
  assert.deepEqual(await work(), { draws: 0, changes: 0 });
});

test("the resolution falls while the GPU is slow, and returns afterwards", async (t) => {
  const takeFrames = () => (window.requestAnimationFrame = (frame) => (window.nextFrame = frame));
  const { page } = await play(t, "trump-vs-biden", { realClock: true, initScripts: [takeFrames] });
  /** Plays on a GPU that needs `fullCost` milliseconds for all 480 columns. */
  const widthAfter = (seconds, fullCost) =>
    page.evaluate(([seconds, fullCost]) => {
      const canvas = document.getElementById("view");
      for (const end = (window.now ??= 0) + seconds * 1000; window.now < end; ) {
        window.nextFrame((window.now += Math.max(1000 / 60, fullCost * (canvas.width / 480) ** 2)));
      }
      return canvas.width;
    }, [seconds, fullCost]);
  assert.equal(await widthAfter(3, 10), 480);
  assert.equal(await widthAfter(6, 45), 288);
  assert.equal(await widthAfter(20, 10), 480);
});

test("the picture setting is kept, and Low halves the pixels and does without antialiasing from the next visit", async (t) => {
  const { page, reload } = await play(t, "trump-vs-biden");
  const picture = () => page.$eval("#view", (view) => [view.width, view.getContext("webgl2").getContextAttributes().antialias]);
  await page.$eval('[data-action="open settings"]', (button) => button.click());
  await page.selectOption("[name=quality]", "Low");
  await page.waitForFunction(() => document.getElementById("view").width === 240);
  await reload();
  assert.deepEqual([await picture(), await page.inputValue("[name=quality]")], [[240, false], "3"]);
});
