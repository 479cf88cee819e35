import assert from "node:assert/strict";
import test from "node:test";
import { installFakeDisplay } from "./support/display.mjs";
import { GAMES, play } from "./support/play.mjs";

/**
 * Runs in the page: six seconds of both players mashing, with a script that heals, hurts, ends and restarts the round.
 * Gives the times, in milliseconds, at which the screen brightened or changed colour.
 */
function flashTimes({ hertz, restarts }) {
  const press = (code) => ["keydown", "keyup"].forEach((type) => dispatchEvent(new KeyboardEvent(type, { code })));
  const { style } = document.getElementById("flash");
  const times = [];
  let [frame, before] = [0, { opacity: 0 }];
  window.runFrames(hertz, 6, (now) => {
    const shown = { opacity: style.display ? Number(style.opacity) : 0, color: style.background };
    if (shown.opacity > before.opacity || (shown.opacity > 0 && shown.color !== before.color)) times.push(now);
    [frame, before] = [frame + 1, shown];

    ["KeyF", "KeyK", "KeyH", "Semicolon", "KeyJ", "Space", "KeyR"].forEach(press);
    const { game, players } = window.getGameState();
    const health = restarts && frame % 12 === 0 ? 0 : frame % 2 ? 100 : 3;
    window.setGameState({ players: [{ x: -1, health }, { x: 1, health: 100 }] });
    if (game === "trump-vs-biden") {
      window.setGameState({ projectiles: [0, 1].map((owner) => ({ owner, x: 1 - owner * 2, z: players[1 - owner].z * 0.8 })) });
    }
  });
  return times;
}

test("no second holds more than three flashes, whatever players and patches do", async (t) => {
  const noAudio = () => delete window.AudioContext;
  const { page, startRound } = await play(t, null, { realClock: true, initScripts: [installFakeDisplay, noAudio] });
  for (const id of GAMES) {
    for (const scene of [{ hertz: 30, restarts: false }, { hertz: 144, restarts: true }]) {
      await t.test(`${id} at ${scene.hertz} Hz${scene.restarts ? ", with restarts" : ""}`, async () => {
        await startRound(id);
        const times = await page.evaluate(flashTimes, scene);
        assert.ok(times.length > 3, `only ${times.length} flashes were provoked`);
        assert.deepEqual(times.filter((time, index) => times[index + 3] - time <= 1000), [], `flashes at ${times}`);
      });
    }
  }
});
