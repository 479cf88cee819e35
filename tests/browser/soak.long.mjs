import assert from "node:assert/strict";
import test from "node:test";
import { withCharacters } from "./support/characters.mjs";
import { WATCHING_SCRIPTS, assertLevel, watchHoldings } from "./support/holdings.mjs";
import { riggedGlb } from "./support/models.mjs";
import { ALL_GAMES } from "./support/play.mjs";

/** `HOURS=24 cargo xtask test soak` plays for a day, with characters that come and go. */
const HOURS = Number(process.env.HOURS ?? 1);
const [BATCHES, VISITS_A_BATCH, FIRST_BATCHES] = [5, 20, HOURS > 1 ? 3 : 2];
const TICKS_A_VISIT = (HOURS * 60 * 60 * 60) / (BATCHES * VISITS_A_BATCH);
const TICKS_A_STEP = HOURS > 1 ? 60 : 20;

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
  const { page, goTo, bring, fight, idle } = await withCharacters(t, "model-duel", { initScripts: WATCHING_SCRIPTS });
  const held = await watchHoldings(page);
  await page.waitForSelector("body[data-characters=ready]", { state: "attached" });
  // A real press lets the sound start.
  await page.keyboard.press("KeyZ");

  const holdings = () => goTo("alien-fighter").then(held);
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
  // Enough rounds to fill the list of replays, and for WebAssembly's memory to reach its peak.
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
  assertLevel(before, after);
});
