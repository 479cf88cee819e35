// One script of 10,000 ticks, played natively and in a page.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Resolves to `{ keys: [[ticks, codes]], hits, rounds, hash }`, for seed 7. */
export async function runNatively(game) {
  const command = ["run", "--quiet", "--package", "sim", "--example", "scripted_run", "--", game];
  const { stdout } = await promisify(execFile)("cargo", command, { cwd: new URL("../../..", import.meta.url) });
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
