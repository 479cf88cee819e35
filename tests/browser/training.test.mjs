import assert from "node:assert/strict";
import test from "node:test";
import { installFakeDisplay, runFrames } from "./support/display.mjs";
import { FACE_TO_FACE, PHONE, assertNear, healths } from "./support/play.mjs";
import { checkScreens, playAlone } from "./support/solo.mjs";
import { pictureAfter } from "./support/webgl.mjs";

const [DUMMY, RECORD, SAVE, RESTORE, FREEZE, STEP, SPEED, REFILL, RANGES] = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => `Digit${n}`);

async function train(t, id, options = {}) {
  const game = await playAlone(t, id, { query: "&mode=training", ...options });
  if (id === "alien-fighter") for (const code of ["KeyF", "Enter"]) await game.press(code);
  assert.equal((await game.getGameState()).phase, "playing");
  return game;
}

test("the dummy stands, jumps, shields, and fights at each level", async (t) => {
  const { press, stepGame, text } = await train(t, "alien-fighter");
  const still = await stepGame(120);
  assert.deepEqual([await text("#dummy"), still.players[1].x, still.players[1].y], ["stands", 5, 0]);
  assert.ok((await press(DUMMY)).players[1].y > 0);
  assert.ok((await press(DUMMY)).players[1].shield > 1);

  const names = [];
  for (let level = 1; level <= 5; level += 1) names.push(await press(DUMMY).then(() => text("#dummy")));
  assert.deepEqual(names, [1, 2, 3, 4, 5].map((level) => `fights ${level}`));
  await press(REFILL);
  assert.equal((await stepGame(6000)).winner, 1);
});

test("the dummy repeats what you record", async (t) => {
  const { press, hold, stepGame, text } = await train(t, "alien-fighter");
  await press(RECORD);
  const recorded = await hold("KeyA", 29);
  const stride = 5 - recorded.players[1].x;
  assert.ok(stride > 2);
  assert.equal(recorded.players[0].x, -5);

  await press(RECORD);
  assertNear((await stepGame(29)).players[1].x, 5 - 2 * stride, 1e-6);
  assert.equal(await text("#dummy"), "repeats");
});

for (const [id, key, damage, cooldown] of [["alien-fighter", "KeyF", 14, 24], ["model-duel", "KeyJ", 15, 24]]) {
  test(`in ${id} the readouts give damage, cooldown and inputs, and health returns`, async (t) => {
    const { press, hold, stepGame, setGameState, texts, stored } = await train(t, id);
    const strike = () => setGameState(FACE_TO_FACE).then(() => press(key));
    await hold("KeyD", 7);
    await strike();
    await stepGame(30);
    assert.deepEqual(healths(await strike()), [100, 100 - 2 * damage]);

    const [dealt, frames, history] = await texts("#readouts p");
    assert.equal(dealt, `Last hit ${damage} · Combo 2× for ${2 * damage}`);
    assert.equal(frames, `Frames to next attack: you ${cooldown} · dummy 0`);
    assert.match(history, /^1\t(Strike|Attack) \n30\t·\n1\t(Strike|Attack) \n7\t→/);

    assert.deepEqual(healths(await stepGame(90)), [100, 100]);
    await setGameState({ players: [{}, { health: 1 }] });
    assert.equal((await strike()).gameOver, false);
    assert.deepEqual(await stored("replays"), {});
  });

  test(`in ${id} the ranges are drawn until they are switched off`, async (t) => {
    const { page, press } = await train(t, id, { draw: true });
    await page.waitForFunction((id) => id !== "model-duel" || document.body.dataset.characters === "ready", id);
    await press(FREEZE);
    const toggled = () => page.keyboard.press(RANGES).then(() => pictureAfter(page, 0));
    const [off, on, offAgain] = [await toggled(), await toggled(), await toggled()];
    assert.notDeepEqual(on, off);
    assert.deepEqual(offAgain, off);
  });
}

test("a position is saved, and restored to the bit", async (t) => {
  const { page, press, hold, stepGame } = await train(t, "alien-fighter");
  const use = (code) => page.keyboard.press(code).then(() => stepGame(0));
  const moved = await hold("KeyD", 20);
  assert.equal((await use(RESTORE)).hash, moved.hash);
  await press("KeyW", "KeyH");
  const saved = await use(SAVE);
  assert.notEqual((await stepGame(60)).hash, saved.hash);
  assert.deepEqual(await use(RESTORE), saved);
});

test("time can be paused, stepped and slowed", async (t) => {
  const options = { realClock: true, initScripts: [installFakeDisplay] };
  const { page, getGameState, setGameState } = await train(t, "alien-fighter", options);
  await runFrames(page, 60, 0.1);
  async function ticksAfter(...codes) {
    const before = await getGameState();
    for (const code of codes) await page.keyboard.press(code);
    return (await runFrames(page, 60, 1)).tick - before.tick;
  }
  assert.equal(await ticksAfter(FREEZE), 0);
  assert.equal(await ticksAfter("KeyW", STEP, STEP), 2);
  assert.ok((await getGameState()).players[0].y > 0, "a press between two steps counts");
  assertNear(await ticksAfter(FREEZE, SPEED), 30, 1);
  assertNear(await ticksAfter(SPEED), 15, 1);
  assertNear(await ticksAfter(SPEED), 60, 1);

  await t.test("a step that knocks out sets time going, since the tools go away", async () => {
    await setGameState({ players: [{}, { health: 0 }] });
    await ticksAfter(REFILL, STEP);
    assert.equal((await getGameState()).winner, 0);
    await ticksAfter("KeyR");
    assert.equal((await getGameState()).phase, "playing");
  });
});

test("a pad alone works every tool", async (t) => {
  const { page, connectGamepad, nudge, stepGame, text } = await train(t, "model-duel");
  const pad = await connectGamepad();
  async function flick(axis, value) {
    for (const tilt of [value, 0]) await pad.tiltRight(...(axis === "x" ? [tilt, 0] : [0, tilt])).then(() => stepGame(0));
  }
  const saved = await nudge(pad, "y", "leftBumper");
  assert.ok((await stepGame(10)).players[1].y > 0);
  assert.equal((await nudge(pad, "rightBumper", "leftStick")).hash, saved.hash);
  assert.equal((await stepGame(10)).tick, saved.tick);
  assert.equal((await nudge(pad, "rightStick", "back")).tick, saved.tick + 1);
  for (const move of [["y", 1], ["x", -1], ["x", 1]]) await flick(...move);
  assert.deepEqual([await text("#dummy"), await text(".speed")], ["is yours", "50%"]);
  assert.deepEqual(await page.$$eval("#training .switch", (all) => all.map((one) => one.ariaPressed)), ["true", "false", "false"]);
});

test("touch alone reaches training from home and works its tools", async (t) => {
  const { choose, stepGame } = await playAlone(t, null, PHONE);
  for (const name of ["Training", "Lock in", "Start match"]) await choose(name).then(() => stepGame(2));
  const saved = await choose("Save");
  await choose("Dummy stands");
  assert.ok((await stepGame(10)).players[1].y > 0);
  assert.equal((await choose("Restore")).hash, saved.hash);
  assert.equal((await choose("Step")).tick, saved.tick + 1);
});

test("training is accessible", (t) =>
  checkScreens(t, "model-duel", { query: "&mode=training" }, { "Model Duel": ({ stepGame }) => stepGame(10) }));
