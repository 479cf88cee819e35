import assert from "node:assert/strict";
import test from "node:test";
import { withCharacters } from "./support/characters.mjs";
import { riggedGlb } from "./support/models.mjs";
import { ALL_GAMES, nextFrame } from "./support/play.mjs";
import { countWebGL, keepWasmMemory, skipDrawing } from "./support/webgl.mjs";

/** `HOURS=24 cargo xtask test soak` plays for a day, with characters that come and go. */
const HOURS = Number(process.env.HOURS ?? 1);
const [BATCHES, VISITS_A_BATCH, FIRST_BATCHES] = [5, 20, HOURS > 1 ? 3 : 1];
const TICKS_A_VISIT = (HOURS * 60 * 60 * 60) / (BATCHES * VISITS_A_BATCH);
const TICKS_A_STEP = HOURS > 1 ? 60 : 20;
/** Compiled code goes on settling, and the music has a few notes sounding. 2 KB or one node a visit would exceed these. */
const SLACK = { heap: 150_000, audio: 40 };

/** Runs in the page, before its own scripts. */
function keepAudioContext() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
}

/** Runs in the page: goes from game to game, mashing keys and restarting. Gives the ticks played and the rounds ended. */
async function visitGames([games, visits, ticksAVisit, ticksAStep]) {
  const KEYS = ["KeyA", "KeyD", "KeyF", "KeyH", "KeyJ", "KeyK", "Space", "ArrowLeft", "Semicolon", "Enter", "KeyR"];
  const totals = { ticks: 0, ends: 0 };
  let chance = 7;
  for (let visit = 0; visit < visits; visit += 1) {
    document.querySelector(`#games [href="?game=${games[visit % games.length]}"]`).click();
    document.activeElement.blur();
    do await new Promise((resolve) => setTimeout(resolve));
    while ([document.body.dataset.characters, document.body.dataset.screen].includes("loading"));
    for (let [ticks, wasOver] = [0, false]; ticks < ticksAVisit; ticks += ticksAStep) {
      for (const code of KEYS) {
        chance = (chance * 48_271) % 2_147_483_647;
        dispatchEvent(new KeyboardEvent(chance % 5 < 2 ? "keydown" : "keyup", { code }));
      }
      const { gameOver, paused } = window.stepGame(ticksAStep);
      totals.ticks += paused ? 0 : ticksAStep;
      totals.ends += gameOver && !wasOver;
      wasOver = gameOver;
    }
  }
  return totals;
}

test("an hour of play, restarts and changes of game leaves memory, nodes, listeners, audio and the GPU level", async (t) => {
  const { page, goTo, bring, fight, idle } = await withCharacters(t, "model-duel", { initScripts: [skipDrawing, countWebGL, keepWasmMemory, keepAudioContext] });
  const devtools = await page.context().newCDPSession(page);
  let audioNodes = 0;
  devtools.on("WebAudio.audioNodeCreated", () => (audioNodes += 1));
  devtools.on("WebAudio.audioNodeWillBeDestroyed", () => (audioNodes -= 1));
  await devtools.send("WebAudio.enable");
  await page.waitForSelector("body[data-characters=ready]", { state: "attached" });
  // A real press lets the sound start.
  await page.keyboard.press("KeyZ");

  async function holdings() {
    await goTo("alien-fighter");
    // The last sounds ring out on the audio's own clock, which so many at once hold back.
    const rungOut = await page.evaluate(() => window.audio.currentTime + 3);
    await page.waitForFunction((time) => window.audio.currentTime > time, rungOut, { polling: 100, timeout: 120_000 });
    await nextFrame(page);
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const [gpu, wasm] = await page.evaluate(() => [window.webgl.created - window.webgl.deleted, window.wasmMemory.buffer.byteLength]);
    return { nodes, jsEventListeners, gpu, wasm, heap: usedSize, audio: audioNodes };
  }

  const playGames = (visits) => page.evaluate(visitGames, [ALL_GAMES, visits, TICKS_A_VISIT, TICKS_A_STEP]);

  /** An imported character plays in every game, and is then deleted. */
  async function playAsCharacter(visits) {
    await bring({ "hero.glb": riggedGlb() }, "hero");
    await page.$$eval('[name=seat][value$="0"]:not(:checked)', (seats) => seats.forEach((seat) => seat.click()));
    await fight();
    const totals = await playGames(visits);
    await page.$eval('#pause [data-action="open characters"]', (button) => button.click());
    await page.waitForSelector("#character-facts:has-text('2 clips')");
    await page.click("#character-delete");
    await page.click("#question-yes");
    await page.waitForSelector("#characters option:text-is('hero')", { state: "detached" });
    await idle();
    await fight();
    return totals;
  }

  const playBatch = HOURS > 1 ? playAsCharacter : playGames;
  // Enough rounds to fill the list of replays.
  for (let batch = 0; batch < FIRST_BATCHES; batch += 1) await playBatch(VISITS_A_BATCH + 1);
  const before = await holdings();
  let [ticks, ends] = [0, 0];
  for (let batch = 0; batch < BATCHES; batch += 1) {
    const totals = await playBatch(VISITS_A_BATCH);
    [ticks, ends] = [ticks + totals.ticks, ends + totals.ends];
  }
  const after = await holdings();
  t.diagnostic(JSON.stringify({ ticks, ends, before, after }));

  assert.ok(ticks >= HOURS * 216_000 && ends >= 100 && before.audio > 0, `${ticks} ticks, ${ends} rounds, ${before.audio} audio nodes`);
  for (const [kind, count] of Object.entries(after)) {
    assert.ok(count <= before[kind] + (SLACK[kind] ?? 0), `${kind} grew from ${before[kind]} to ${count}`);
  }
});
