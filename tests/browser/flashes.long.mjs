import assert from "node:assert/strict";
import test from "node:test";
import { installFakeDisplay } from "./support/display.mjs";
import { ALL_GAMES, play } from "./support/play.mjs";

const SCENES = {
  "at 30 Hz": { hertz: 30 },
  "at 144 Hz, with restarts": { hertz: 144, restarts: true },
  "at 60 Hz, with pauses": { hertz: 60, pauses: true },
};

/**
 * Runs in the page: six seconds of both players mashing, with a script that heals, hurts, ends and restarts the round.
 * Gives the times, in milliseconds, at which the screen brightened or changed colour.
 */
function flashTimes({ hertz, restarts, pauses }) {
  const press = (code) => ["keydown", "keyup"].forEach((type) => dispatchEvent(new KeyboardEvent(type, { code })));
  const flash = document.getElementById("flash");
  const times = [];
  let [frame, before] = [0, { opacity: 0 }];
  window.runFrames(hertz, 6, (now) => {
    const shown = { opacity: flash.checkVisibility() ? Number(flash.style.opacity) : 0, color: flash.style.background };
    if (shown.opacity > before.opacity || (shown.opacity > 0 && shown.color !== before.color)) times.push(now);
    [frame, before] = [frame + 1, shown];

    if (pauses && frame % 5 >= 3) press("Escape");
    ["KeyF", "KeyK", "KeyH", "Semicolon", "KeyJ", "Space", "KeyR"].forEach(press);
    const { game, players } = window.getGameState();
    // Enough to live through a hit, since only health that rises during a round flashes.
    const low = game === "trump-vs-biden" ? 3 : 60;
    const health = restarts && frame % 12 === 0 ? 0 : frame % 2 ? 100 : low;
    window.setGameState({ players: [{ x: -1, health }, { x: 1, health: 100 }] });
    if (game === "main-event") {
      ["KeyY", "Quote"].forEach(press);
      window.setGameState({ fighting: true, players: [0, 1].map(() => ({ meter: 200, health: health * 10 })) });
    }
    if (game === "trump-vs-biden") {
      window.setGameState({ projectiles: [0, 1].map((owner) => ({ owner, x: 1 - owner * 2, z: players[1 - owner].z * 0.8 })) });
    }
  });
  return times;
}

test("no second holds more than three flashes, whatever players and patches do", async (t) => {
  const noAudio = () => delete window.AudioContext;
  const { page, startRound, goTo } = await play(t, null, { realClock: true, initScripts: [installFakeDisplay, noAudio] });
  const matches = Object.fromEntries(ALL_GAMES.map((id) => [id, () => startRound(id)]));
  // Only a person alone at the screen gets damage flashes.
  matches["alien-fighter against the computer"] = () => goTo("alien-fighter").then(() => page.keyboard.press("KeyC"));

  for (const [match, start] of Object.entries(matches)) {
    for (const [name, scene] of Object.entries(SCENES)) {
      await t.test(`${match} ${name}`, async () => {
        await start();
        const times = await page.evaluate(flashTimes, scene);
        assert.ok(times.length > 3, `only ${times.length} flashes were provoked`);
        assert.deepEqual(times.filter((time, index) => times[index + 3] - time <= 1000), [], `flashes at ${times}`);
      });
    }
  }
});
