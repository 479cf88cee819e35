import assert from "node:assert/strict";
import test from "node:test";
import { installFakeDisplay, runFrames, setHidden } from "./support/display.mjs";
import { assertNear, nextFrame, play } from "./support/play.mjs";

// A headless page never really loses the focus.
const loseFocus = (page) => page.evaluate(() => dispatchEvent(new Event("blur")));

test("on the real clock, and drawn, a round is fought to its end and restarted", async (t) => {
  const options = { realClock: true, draw: true, viewport: { width: 320, height: 180 } };
  const { page, setGameState } = await play(t, "alien-fighter", options);
  const shows = (text) => page.getByText(text, { exact: true }).filter({ visible: true }).waitFor();
  await page.keyboard.press("KeyF");
  await page.keyboard.press("KeyK");
  await shows("Both players locked in — press Enter to start");
  await page.keyboard.press("Enter");
  await shows("Versus");

  await setGameState({ players: [{}, { health: 18 }] });
  await page.keyboard.press("KeyH");
  await shows("P1 WINS");
  await page.keyboard.press("KeyR");
  await shows("Round 2");
});

test("with frames from a display", async (t) => {
  const game = await play(t, "alien-fighter", { realClock: true, initScripts: [installFakeDisplay] });
  const { page, startRound, getGameState, menus } = game;
  await runFrames(page, 60, 0.1);
  async function ticksIn(hertz, seconds) {
    const before = await getGameState();
    return (await runFrames(page, hertz, seconds)).tick - before.tick;
  }

  for (const hertz of [30, 60, 144, 240]) {
    await t.test(`at ${hertz} Hz a second is 60 ticks, and a walk of 7`, async () => {
      await startRound("alien-fighter");
      await page.keyboard.down("KeyD");
      assertNear(await ticksIn(hertz, 1), 60, 1);
      await page.keyboard.up("KeyD");
      assertNear((await getGameState()).players[0].x, 2, 0.15);
    });
  }

  await t.test("at 240 Hz the picture moves between ticks", async () => {
    await startRound("model-duel");
    const places = await page.evaluate(() => {
      // The warning mark follows the drawn enemy, who is sent sliding through its wind-up.
      const mark = [...document.querySelectorAll(".warning")][1];
      for (let tick = 0; tick < 200 && !mark.checkVisibility(); tick += 1) window.runFrames(60, 1 / 60);
      window.setGameState({ players: [{}, { vx: 100 }] });
      const seen = new Set();
      window.runFrames(240, 4 / 60, () => seen.add(mark.style.translate));
      return seen.size;
    });
    assert.ok(places > 8, `only ${places} places in the 16 frames of 4 ticks`);
  });

  await t.test("losing the focus pauses, and lets go of a held key", async () => {
    await startRound("alien-fighter");
    await page.keyboard.down("KeyD");
    const [{ x }] = (await runFrames(page, 60, 0.2)).players;
    await loseFocus(page);
    assert.deepEqual([await menus(), await ticksIn(60, 1)], [["pause"], 0]);
    await page.keyboard.press("Escape");
    assertNear(await ticksIn(60, 0.5), 30, 1);
    assert.equal((await getGameState()).players[0].x, x);
    await page.keyboard.up("KeyD");
  });

  await t.test("hiding the tab pauses, and the time away is not caught up", async () => {
    await startRound("model-duel");
    await setHidden(page, true);
    assert.deepEqual([await menus(), await ticksIn(1 / 30, 30)], [["pause"], 0]);
    await setHidden(page, false);
    await page.keyboard.press("Escape");
    assertNear(await ticksIn(60, 0.5), 30, 1);
  });

  await t.test("at a game speed of 50% a second is 30 ticks", async () => {
    await page.keyboard.press("Escape");
    await page.click("#pause >> text='Settings'");
    await page.locator("[name=speed]").fill("50");
    await startRound("alien-fighter");
    assertNear(await ticksIn(60, 1), 30, 1);
  });
});

test("under the manual clock frames pass no time, and losing the focus does not pause", async (t) => {
  const { page, getGameState } = await play(t, "model-duel");
  await nextFrame(page);
  await loseFocus(page);
  await nextFrame(page);
  const { tick, paused } = await getGameState();
  assert.deepEqual([tick, paused], [0, false]);
});
