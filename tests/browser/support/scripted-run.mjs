// One script of 10,000 ticks, played natively and in a page.
import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { RINGSIDE } from "./ringside-server.mjs";

/** The native tests build it beside the server. */
const SCRIPTED_RUN = join(dirname(RINGSIDE), "examples/scripted_run");

/** Resolves to `{ keys: [[ticks, codes]], hits, rounds, hash }`, for seed 7. */
export async function runNatively(game) {
  const { stdout } = await promisify(execFile)(SCRIPTED_RUN, [game]);
  return JSON.parse(stdout);
}

/**
 * Runs in a page that has the game open with seed 7 and the manual clock. It uses nothing from outside itself.
 *
 * @param {[number, string[]][]} keys How many ticks to hold which keys.
 */
export function runInPage(keys) {
  const send = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  let [held, state, hurts] = [[], window.getGameState(), 0];
  for (const [ticks, codes] of keys) {
    for (const code of held) if (!codes.includes(code)) send("keyup", code);
    for (const code of codes) if (!held.includes(code)) send("keydown", code);
    const before = state;
    [held, state] = [codes, window.stepGame(ticks)];
    if (state.players.some((player, side) => player.health < before.players[side].health)) hurts += 1;
  }
  for (const code of held) send("keyup", code);
  return { tick: state.tick, hash: state.hash, hurts };
}
