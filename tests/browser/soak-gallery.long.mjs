import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { WATCHING_SCRIPTS, assertLevel, watchHoldings } from "./support/holdings.mjs";
import { openMaker } from "./support/maker.mjs";
import { startRooms } from "./support/online.mjs";

/** `LAPS=10 cargo xtask test soak-gallery` goes round for longer. */
const LAPS = Number(process.env.LAPS ?? 2);
/** A ghost is learnt from up to ten matches, and most of the player's fighters have one match a lap. */
const FIRST_LAPS = 10;
const FIGHTERS = 6;
const GHOST = readFileSync(new URL("../../crates/rules/ghosts/tests/fixtures/1.ghost", import.meta.url), "utf8").trim();

/** Runs in the page: P1 mashes until the match ends. */
async function playMatch() {
  for (let step = 0; step < 2000; step += 1) {
    const codes = ["KeyD", "KeyF", "KeyG", "KeyH", "Enter"];
    for (const [index, code] of codes.entries()) dispatchEvent(new KeyboardEvent((step + index) % 3 ? "keyup" : "keydown", { code }));
    if (window.stepGame(15).gameOver) return true;
    if (step % 20 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return false;
}

test("the gallery's fighters, ghosts and the Maker, again and again, leave memory level", { timeout: 120_000 * (FIRST_LAPS + LAPS) }, async (t) => {
  const { url } = await startRooms(t);
  const { page, tap, tab, shows } = await openMaker(t, url, "?game=main-event&mode=maker&clock=manual", { initScripts: WATCHING_SCRIPTS });
  const held = await watchHoldings(page);
  await tap("CYAN");
  const draft = new URL(page.url()).search.slice(1);
  const opened = (mode) => page.waitForFunction((mode) => (window.stepGame(0), document.body.dataset.mode === mode), mode);
  // Each lap plays the same matches, since learning a ghost from longer ones rightly takes more memory.
  const go = (rest) => page.evaluate((rest) => (history.pushState(null, "", `?clock=manual&seed=7&${rest}`), dispatchEvent(new PopStateEvent("popstate"))), rest);
  let matches = 0;
  async function fight(mode) {
    await opened(mode);
    assert.ok(await page.evaluate(playMatch));
    matches += 1;
  }

  async function lap() {
    for (let fighter = 0; fighter < FIGHTERS; fighter += 1) {
      await go("game=main-event&mode=maker&gallery=all");
      await page.locator("#maker .tile").nth(fighter).tap();
      await tap("Fight it");
      await fight("versus");
      await go(`game=main-event#ghost=${GHOST}`);
      await fight("ghost");
      await go("game=main-event&mode=ghosts");
      await shows("#ghosts[open]");
      await go(draft);
      await tab("Body");
      await tap("Beak");
      await tap("Undo");
    }
    await go("game=alien-fighter");
  }

  for (let count = 0; count < FIRST_LAPS; count += 1) await lap();
  const before = await held();
  for (let count = 0; count < LAPS; count += 1) await lap();
  const after = await held();
  t.diagnostic(JSON.stringify({ matches, before, after }));
  assertLevel(before, after);
});
