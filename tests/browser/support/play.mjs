// Playing under the manual clock, and reading what the page shows.
import assert from "node:assert/strict";
import { openGame } from "./harness.mjs";
import { DRAWING_COARSELY, skipDrawing } from "./webgl.mjs";

/** Those of the first download. */
export const GAMES = ["alien-fighter", "model-duel", "trump-vs-biden"];
export const ALL_GAMES = [...GAMES, "main-event"];
export const PHONE = { viewport: { width: 390, height: 844 }, touch: true };

/** The keys from each game's first screen into its round. */
const LOCK_IN = ["KeyF", "KeyK", "Enter"];
const OPENING_KEYS = { "alien-fighter": LOCK_IN, "model-duel": [], "trump-vs-biden": ["Enter"], "main-event": LOCK_IN };

/**
 * Opens a game, or home for null, with seed 7. It takes the options of `openGame`, and these:
 *
 * @param {object} [options]
 * @param {boolean} [options.draw] Draw the canvas, for a test that looks at it.
 * @param {boolean} [options.realClock] Let time pass by itself.
 * @param {string} [options.query] More of the address, such as "&safeTop=60".
 */
export async function play(t, id, { draw = false, realClock = false, query = "", initScripts = [], ...options } = {}) {
  const address = `?seed=7${id ? `&game=${id}` : ""}${realClock ? "" : "&clock=manual"}${query}`;
  const game = await openGame(t, address, { ...options, initScripts: [...(draw ? DRAWING_COARSELY : [skipDrawing]), ...initScripts] });
  const { page, stepGame, getGameState } = game;

  /** Presses the keys together, and runs one tick. */
  async function press(...codes) {
    for (const code of codes) await page.keyboard.press(code);
    return stepGame(1);
  }

  async function hold(code, ticks) {
    await page.keyboard.down(code);
    const state = await stepGame(ticks);
    await page.keyboard.up(code);
    return state;
  }

  /** Holds a pad's button for one tick, then lets the game see it come up. */
  async function push(pad, button) {
    await pad.hold(button);
    await stepGame(1);
    await pad.release(button);
    return stepGame(0);
  }

  /** Repeats `turn(state)` until `isDone(state)`, and gives that state. */
  async function until(isDone, turn) {
    for (let turns = 0; turns < 300; turns += 1) {
      const state = await getGameState();
      if (isDone(state)) return state;
      await turn(state);
    }
    assert.fail(`never came about: ${isDone}\n${JSON.stringify(await getGameState())}`);
  }

  /** Opens a game afresh, or "home", without loading the page again. */
  function goTo(id) {
    return page.$eval(linkTo(id), async (link) => {
      link.click();
      while ((window.stepGame(0), document.body.dataset.screen === "loading")) await new Promise((done) => setTimeout(done, 20));
      // A button that has just been hidden keeps the focus, and so Enter, until the next frame.
      document.activeElement.blur();
      return window.stepGame(0);
    });
  }

  /** Opens a game afresh and starts its round by the keyboard, so that the run counts as unpatched. */
  async function startRound(id) {
    await goTo(id);
    for (const code of OPENING_KEYS[id]) await press(code);
    const state = await getGameState();
    assert.equal(state.phase, "playing");
    return state;
  }

  /** The text of each match that a player can see. */
  const texts = (selector) =>
    page.$$eval(selector, (all) => all.filter((one) => one.checkVisibility()).map((one) => one.innerText.trim()));

  /** The ids of the menus that are open. */
  const menus = () => page.$$eval("dialog[open]", (all) => all.map((dialog) => dialog.id));

  return { ...game, press, hold, push, until, goTo, startRound, texts, menus };
}

/** The selector of the link to a game, or of the button that leads "home". */
export const linkTo = (id) => (id === "home" ? '#pause [data-action="go"]' : `#games [href="?game=${id}"]`);

/** Waits until the game has had a frame of its own. */
export function nextFrame(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

export const isOver = (state) => state.gameOver;
export const healths = (state) => state.players.map((player) => player.health);
export const gap = ({ players: [one, other] }) => Math.hypot(one.x - other.x, one.z - other.z);

export function assertNear(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

/** Puts the two fighters of a duel face to face, within reach of a strike. */
export const FACE_TO_FACE = { players: [{ x: -1 }, { x: 1 }] };

/** A patch for Trump vs Biden: a ball of `owner`'s that hits on the next tick. */
export function ballOnTarget(state, owner) {
  const { x, z } = state.players[1 - owner];
  return { projectiles: [{ owner, x, z: z * 0.8 }] };
}

/** Model Duel loads its characters in the background, which changes the picture and makes GPU objects. */
export async function castLoaded(page) {
  const isLoaded = () => document.body.dataset.screen !== "model-duel" || document.body.dataset.characters === "ready";
  await page.waitForFunction(isLoaded, null, { polling: 50 });
  await page.evaluate(() => void window.stepGame(0));
}
