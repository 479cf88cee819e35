import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { openGame } from "./support/harness.mjs";
import { castLoaded, GAMES, linkTo, play } from "./support/play.mjs";
import { pictureAfter } from "./support/webgl.mjs";

const shows = (page, text) => page.getByText(text).filter({ visible: true }).waitFor();
const FAILED_REQUEST = { waitForGame: false, allowedErrors: [/Failed to load resource/] };

test("without WebGL2 a plain message says so", async (t) => {
  const noWebGL = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const { page } = await openGame(t, "?game=model-duel", { waitForGame: false, initScripts: [noWebGL] });
  await shows(page, /needs WebGL2/);
});

test("a browser that throws when it is asked for WebGL2 gets the same message", async (t) => {
  const refuse = () => (HTMLCanvasElement.prototype.getContext = () => JSON.parse(""));
  const { page } = await openGame(t, "", { waitForGame: false, initScripts: [refuse] });
  await shows(page, /needs WebGL2/);
});

test("the game plays on where sounds throw, pads come as no array, and a translator has changed the page's language", async (t) => {
  function oddBrowser() {
    AudioBufferSourceNode.prototype.start = () => JSON.parse((window.wasRefused = "refused"));
    navigator.getGamepads = () => ({ length: 0 });
  }
  const { page, press, setGameState, stepGame } = await play(t, "model-duel", { initScripts: [oddBrowser] });
  await press("KeyJ");
  await page.waitForFunction(() => window.wasRefused);
  await page.$eval("html", (html) => (html.lang = "auto"));
  await stepGame(3000);
  await page.$eval("[data-action='open replays']", (button) => button.click());
  await page.waitForSelector("#replays strong");
  assert.equal((await setGameState({})).phase, "over");
});

for (const [name, answer] of [
  ["is cut off", (route) => route.abort()],
  ["is missing", (route) => route.fulfill({ status: 404, body: "Not found" })],
  ["is damaged", (route) => route.fulfill({ contentType: "application/wasm", body: "\0asm" })],
]) {
  test(`when the game's download ${name}, a plain message says so`, async (t) => {
    const { page } = await openGame(t, "", { ...FAILED_REQUEST, beforeLoad: (page) => page.route("**/*.wasm", answer) });
    await shows(page, /^The game could not be downloaded/);
  });
}

test("when the module never arrives, a plain message appears by itself", async (t) => {
  const beforeLoad = (page) => page.route("**/*.wasm", () => {});
  const { page } = await openGame(t, "", { ...FAILED_REQUEST, beforeLoad });
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await shows(page, /could not be downloaded/);
});

test("a crash names its file and line", async (t) => {
  function keepExports() {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).then((made) => ((window.wasm ??= made.instance.exports), made));
  }
  const { page } = await openGame(t, "?game=alien-fighter", { initScripts: [keepExports], allowedErrors: [/unreachable/] });
  // This is asked of a part that has not been downloaded.
  const names = JSON.parse(readFileSync(new URL("../../target/bindings/glue-names.json", import.meta.url)));
  await page.evaluate((names) => void setTimeout(() => window.wasm[names.shell_setFilm](0)), names);
  await shows(page, /shell_for_site\.rs:\d+/);
});

test("a lost context pauses the game, which rebuilds the same picture and goes on", async (t) => {
  const { page, press, stepGame } = await play(t, "model-duel", { draw: true });
  await castLoaded(page);
  const before = await pictureAfter(page, 10);
  assert.ok(new Set(before).size > 50, "the picture is not blank");
  const change = (method, event) =>
    page.$eval("#view", (canvas, [method, event]) => {
      window.loser ??= canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      window.loser[method]();
      return new Promise((done) => canvas.addEventListener(event, () => done()));
    }, [method, event]);

  await change("loseContext", "webglcontextlost");
  assert.equal((await stepGame()).paused, true);
  await change("restoreContext", "webglcontextrestored");
  await castLoaded(page);
  assert.ok((await pictureAfter(page, 0)).every((byte, index) => byte === before[index]), "the picture differs");
  assert.equal((await press("Escape")).tick, 11);
});

test("a context that is lost while the game downloads is drawn on once it is back", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const beforeLoad = (page) => page.route("**/web_bg*.wasm", (route) => held.then(() => route.continue()));
  const { page } = await openGame(t, "?game=trump-vs-biden&clock=manual", { waitForGame: false, beforeLoad });
  await page.$eval("#view", (view) => {
    (window.loser = view.getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext();
    return new Promise((done) => view.addEventListener("webglcontextlost", () => done()));
  });
  release();
  await page.waitForFunction(() => window.stepGame);
  await page.$eval("#view", (view) => (window.loser.restoreContext(), new Promise((done) => view.addEventListener("webglcontextrestored", () => done()))));
  assert.ok(new Set(await pictureAfter(page, 0)).size > 50, "the picture is not blank");
});

const canvasSize = (page) => page.$eval("#view", (canvas) => [canvas.width, canvas.height]);

test("the pixel ratio is capped at 2, the canvas follows a resize, and the page never scrolls", async (t) => {
  const { page } = await play(t, "model-duel", { viewport: { width: 300, height: 200 }, context: { deviceScaleFactor: 4 } });
  assert.deepEqual(await canvasSize(page), [600, 400]);
  await page.setViewportSize({ width: 200, height: 320 });
  await page.waitForFunction(() => document.getElementById("view").width === 400);
  assert.deepEqual(await canvasSize(page), [400, 640]);
  assert.deepEqual(await page.$eval("html", (html) => [html.scrollWidth, html.scrollHeight]), [200, 320]);
});

test("the canvas stays within the texture limit", async (t) => {
  function smallLimit() {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  }
  const { page } = await play(t, "model-duel", { viewport: { width: 4096, height: 100 }, initScripts: [smallLimit] });
  assert.deepEqual(await canvasSize(page), [2048, 50]);
});

test("a window of zero height breaks no game", async (t) => {
  const { page } = await play(t, null);
  // Only a frame can have no height at all.
  const body = `<link rel="icon" href="data:,"><iframe src="./?clock=manual" height="0" frameborder="0"></iframe>`;
  await page.route("**/portal", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(new URL("portal", page.url()).href);
  const frame = await (await page.waitForSelector("iframe", { state: "attached" })).contentFrame();
  await frame.waitForFunction(() => window.stepGame, null, { polling: 20 });
  for (const id of GAMES) {
    const seen = await frame.$eval(linkTo(id), (link) => {
      link.click();
      window.setGameState({ phase: "playing" });
      return [innerHeight, window.stepGame(200).tick];
    });
    assert.deepEqual(seen, [0, 200]);
  }
  await page.$eval("iframe", (frame) => (frame.height = 100));
  await frame.waitForFunction(() => document.getElementById("view").height === 100, null, { polling: 20 });
});

test("a write to an element that the page lacks is an error, which fails any other test", async (t) => {
  const { page, goTo } = await play(t, null, { allowedErrors: [/no element 0 for "#best-combo"/] });
  await page.$eval("#best-combo", (element) => element.remove());
  const [message] = await Promise.all([page.waitForEvent("console", (it) => it.type() === "error"), goTo("trump-vs-biden")]);
  assert.match(message.text(), /#best-combo/);
});
