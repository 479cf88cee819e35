import assert from "node:assert/strict";
import test from "node:test";
import { looksOf } from "./support/overlay.mjs";
import { assertNear, ballOnTarget, FACE_TO_FACE, play } from "./support/play.mjs";

// The rules give pixel sizes for a window 720 high.
const viewport = { width: 800, height: 720 };
const [WHITE, RED, GREY] = ["rgb(255, 255, 255)", "rgb(255, 0, 0)", "rgb(136, 136, 136)"];

test("feedback in the page", async (t) => {
  const game = await play(t, null, { viewport });
  const { page, press, until, texts, startRound, stepGame, getGameState, setGameState } = game;
  const numbers = async () => (await looksOf(page, ".number")).map(({ text, color, size }) => [text, color, size]);
  const throwOnTarget = async (owner) => setGameState(ballOnTarget(await getGameState(), owner)).then(() => stepGame());
  async function assertFlash(background, alpha) {
    const [flash] = await looksOf(page, "#flash");
    assert.equal(flash?.background, background);
    // One tick of its ease-out has passed.
    assert.ok(flash.opacity <= alpha && flash.opacity >= alpha * 0.7, `${flash.opacity} for ${alpha}`);
  }

  await t.test("a number is white and outlined, and rises 50 px as it fades over a second", async () => {
    await startRound("model-duel");
    await setGameState(FACE_TO_FACE);
    await press("KeyJ");
    const [first] = await looksOf(page, ".number");
    assert.deepEqual([first.text, first.color, first.size, first.outline], ["-15", WHITE, 24, "4px rgb(0, 0, 0)"]);
    await stepGame(57);
    const [last] = await looksOf(page, ".number");
    assertNear(first.bottom - last.bottom, 50, 6);
    assert.ok(first.opacity > 0.9 && last.opacity < 0.1);
    await stepGame(3);
    assert.deepEqual(await numbers(), []);
  });

  await t.test("a critical is red and half as large again, and a miss is grey", async () => {
    await startRound("model-duel");
    await press("KeyJ");
    assert.deepEqual(await numbers(), [["MISS", GREY, 24]]);
    await startRound("model-duel");
    await setGameState(FACE_TO_FACE);
    await press("KeyK");
    assert.deepEqual(await numbers(), [["-25", RED, 36]]);
  });

  await t.test("between two people a number is rounded down, and the screen does not flash", async () => {
    await startRound("alien-fighter");
    await setGameState({ players: [{ x: -1 }, { x: 1, shield: 1 }] });
    await press("KeyF");
    assert.deepEqual([await texts(".number"), await texts("#flash")], [["-3"], []]);
  });

  await t.test("the pool of 20 numbers grows in a rush and returns to 20", async () => {
    const pool = () => page.locator(".number").count();
    await startRound("trump-vs-biden");
    assert.equal(await pool(), 20);
    for (let hit = 0; hit < 26; hit += 1) await throwOnTarget(0);
    assert.deepEqual(await texts(".number"), ["+1", "+1", ...Array(24).fill("+3")]);
    await stepGame(61);
    assert.equal(await pool(), 20);
  });

  await t.test("a wind-up shows its mark and an amber flash, and the hit a red one", async () => {
    await startRound("model-duel");
    await setGameState({ players: [{ x: -9 }, { x: 9 }] });
    await stepGame(90);
    await setGameState(FACE_TO_FACE);
    await stepGame();
    const [mark] = await looksOf(page, ".warning");
    assert.deepEqual([mark.text, mark.color, mark.size, mark.outline], ["!", RED, 32, `4px ${WHITE}`]);
    await assertFlash("rgb(255, 170, 0)", 0.2);
    await stepGame(11);
    assertNear((await looksOf(page, ".warning"))[0].scale, 1.2, 0.02);

    await until((state) => state.players[0].health < 100, () => stepGame());
    assert.deepEqual(await texts(".warning"), []);
    await assertFlash(RED, 0.3);
    await stepGame(12);
    assert.deepEqual(await texts("#flash"), []);
  });

  await t.test("a number does not hide the mark of a wind-up", async () => {
    await startRound("model-duel");
    await until((state) => state.tick >= 50, () => setGameState(FACE_TO_FACE).then(() => stepGame()));
    await press("KeyJ");
    const [mark, number] = await Promise.all(
      [".warning", ".number"].map((kind) => page.locator(kind).filter({ visible: true }).boundingBox()),
    );
    assert.ok(number.y + number.height <= mark.y + 1, JSON.stringify({ mark, number }));
  });

  await t.test("health that rises flashes green", async () => {
    await startRound("model-duel");
    await setGameState({ players: [{ x: -11, health: 50 }, { x: 11 }] });
    await stepGame(90);
    await setGameState({ players: [{ health: 100 }] });
    await stepGame();
    await assertFlash("rgb(0, 255, 0)", 0.2);
  });

  await t.test("Trump vs Biden opens white, and damage is red at 0.4 and swells the hearts", async () => {
    await stepGame(90);
    await startRound("trump-vs-biden");
    assert.equal((await looksOf(page, "#flash"))[0].background, WHITE);
    const atRest = await page.locator("#hearts").boundingBox();
    await stepGame(30);
    await throwOnTarget(1);
    await assertFlash(RED, 0.4);
    assert.ok((await page.locator("#hearts").boundingBox()).width > atRest.width * 1.2);
  });

  await t.test("a combo grows from 0.3 to 1.3, and streaks come at 5, 10 and 25", async () => {
    await startRound("trump-vs-biden");
    await setGameState({ combo: 1 });
    await throwOnTarget(0);
    assert.deepEqual(await texts(".banner"), []);
    await throwOnTarget(0);
    const [first] = await looksOf(page, ".banner");
    assert.deepEqual([first.text, first.size], ["3x COMBO!", 66]);
    assertNear(first.scale, 0.3, 0.08);
    await stepGame(50);
    assertNear((await looksOf(page, ".banner"))[0].scale, 1.3, 0.02);

    for (const [combo, size, headline] of [[5, 78, "ON FIRE!"], [10, 80, "UNSTOPPABLE!"], [25, 80, "DOMINATION!"]]) {
      await setGameState({ combo: combo - 1 });
      await throwOnTarget(0);
      assert.deepEqual(await texts(".banner"), [`${combo}x COMBO!`, headline]);
      assert.equal((await looksOf(page, "#combo"))[0].size, size);
    }
  });

  await t.test("a ball that just passes is a near miss, and a restart clears everything", async () => {
    await startRound("trump-vs-biden");
    await setGameState({ projectiles: [{ owner: 1, x: 2, z: 4 }] });
    await stepGame(8);
    assert.deepEqual(await texts(".number"), ["NEAR MISS"]);
    await setGameState({ players: [{ health: 0 }] });
    await stepGame();
    await press("KeyR");
    assert.deepEqual(await texts(".number, .banner, .warning"), []);
  });
});

test("with reduced motion, flash and shake start off and text fades in place", async (t) => {
  const game = await play(t, null, { context: { reducedMotion: "reduce" } });
  const { page, texts, startRound, stepGame, setGameState } = game;
  assert.deepEqual(await page.$$eval("#settings [type=checkbox]:not(:checked)", (all) => all.map((box) => box.name)), [
    "flash",
    "shake",
    "p1Motions",
    "p2Motions",
    "figures",
  ]);
  const state = await startRound("trump-vs-biden");
  assert.deepEqual(await texts("#flash"), []);
  await setGameState({ combo: 4, ...ballOnTarget(state, 0) });
  for (const ticks of [1, 20]) {
    await stepGame(ticks);
    assert.deepEqual((await looksOf(page, ".banner")).map((banner) => banner.scale), [1, 1]);
  }
});
