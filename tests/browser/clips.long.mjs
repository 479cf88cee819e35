import assert from "node:assert/strict";
import test from "node:test";
import { probe, streamsOf } from "./support/ffprobe.mjs";
import { linkToEditedCyan } from "./support/maker.mjs";
import { assertNear, play } from "./support/play.mjs";

/** Loses a round to the computer, and opens Share from the result screen. */
async function share(t, id, options) {
  const game = await play(t, id, { query: "&p2=5", viewport: { width: 800, height: 450 }, ...options });
  if (id !== "model-duel") for (const code of ["KeyF", "Enter"]) await game.press(code);
  await game.until((state) => state.gameOver, () => game.stepGame(200));
  await game.stepGame(120);
  await game.page.locator(`#${id} [data-action=share-replay]:visible`).click();
  await game.page.waitForSelector("#clip-stretch");
  return game;
}

async function save(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 200_000 }), page.dblclick(button)]);
  return { name: download.suggestedFilename(), ...(await probe(await download.path())) };
}

test("one press saves the knock-out as a video that moves and has sound", async (t) => {
  const { page, getGameState } = await share(t, "alien-fighter", { draw: true });
  const before = await getGameState();
  const { name, seconds, size, changes, peaks } = await save(page, "#clip-knock-out");
  assert.match(name, /^alien-fighter-clip\.(mp4|webm)$/);
  assertNear(seconds, 6, 0.1);
  assert.deepEqual([size, changes.length], [[1280, 720], 180]);
  assert.ok(changes.filter((change) => change > 0.05).length > 90, `${changes}`);
  assert.ok(Math.max(...peaks) > -20, `${Math.max(...peaks)} dB`);
  assert.deepEqual(await getGameState(), before);
});

test("a chosen stretch of Main Event is saved upright, and Done cancels another", async (t) => {
  const { page, texts } = await share(t, "main-event", { draw: true });
  await page.selectOption("#clip select", "upright");
  await page.fill("#clip [name=from]", "5");
  await page.fill("#clip [name=seconds]", "1");
  assert.deepEqual(await texts("#clip output"), ["0:05", "1 s"]);
  const { seconds, size, changes, peaks } = await save(page, "#clip-stretch");
  assertNear(seconds, 1, 0.1);
  assert.deepEqual([size, changes.length], [[720, 1280], 30]);
  assert.ok(Math.max(...changes) > 0.5 && Math.max(...peaks) > -30);

  await page.click("#clip-knock-out");
  await page.waitForSelector("#clip p:has-text('Making')");
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => /aborted/i.test(document.querySelector("#clip p").textContent), null, { polling: 100 });
});

test("a made fighter's match is saved as a clip", async (t) => {
  const { page, getGameState } = await share(t, "main-event", { draw: true, query: `&p2=5${linkToEditedCyan()}` });
  assert.equal((await getGameState()).players[0].fighter, "<i>NOVA");
  await page.fill("#clip [name=from]", "5");
  await page.fill("#clip [name=seconds]", "1");
  const { changes } = await save(page, "#clip-stretch");
  assert.ok(changes.length === 30 && Math.max(...changes) > 0.5, `${changes}`);
});

test("a browser that cannot encode says so", async (t) => {
  const { page } = await share(t, "model-duel", { initScripts: [() => delete window.VideoEncoder] });
  await page.click("#clip-knock-out");
  await page.waitForSelector("#clip p:has-text('This browser cannot encode video')");
});

test("a browser that cannot encode sound makes a silent clip", async (t) => {
  const { page } = await share(t, "model-duel", { initScripts: [() => delete window.AudioEncoder] });
  await page.fill("#clip [name=seconds]", "1");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#clip-stretch")]);
  assert.deepEqual(await streamsOf(await download.path()), ["video"]);
  await page.waitForSelector("#clip p:has-text('It is silent')");
});
