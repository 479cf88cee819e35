import assert from "node:assert/strict";
import test from "node:test";
import { assertNear, FACE_TO_FACE, gap, healths, isOver, play } from "./support/play.mjs";
import { pictureAfter } from "./support/webgl.mjs";

test("a player wins, restarts, loses and tries again", async (t) => {
  const { press, until, texts, stepGame } = await play(t, "model-duel");
  assert.deepEqual(await texts("#bars b"), ["PLAYER", "ENEMY"]);
  assert.deepEqual(await texts("#duel-help p"), [
    "WASD: Move    SPACE: Jump    J: Attack    K: Heavy Attack",
    "Knock the enemy around the arena. Reduce HP to 0 to win. R: Restart",
  ]);
  assert.deepEqual(await texts(".verdict"), []);

  await until(isOver, (state) => (gap(state) < 4 ? press("KeyK").then(() => stepGame(36)) : stepGame(10)));
  assert.deepEqual(await texts("#duel-result"), ["YOU WIN! R to restart"]);
  assert.deepEqual(await texts("#announcer"), ["YOU WIN!"]);

  const fresh = await press("KeyR");
  assert.deepEqual([fresh.phase, healths(fresh), gap(fresh)], ["playing", [100, 100], 8]);
  assert.deepEqual(await texts(".verdict, #announcer"), [""]);

  await until(isOver, () => stepGame(120));
  assert.deepEqual(await texts("#duel-result"), ["DEFEATED. R to try again"]);
  assert.deepEqual(await texts("#announcer"), ["DEFEATED."]);
  assert.deepEqual(healths(await press("KeyR")), [100, 100]);
});

test("in a duel", async (t) => {
  const game = await play(t, "model-duel", { viewport: { width: 1280, height: 720 } });
  const { page, press, hold, texts, startRound, stepGame, setGameState } = game;

  await t.test("WASD walk at 8, and Space jumps", async () => {
    for (const [code, x, z] of [["KeyW", -4, -2], ["KeyS", -4, 2], ["KeyA", -6, 0], ["KeyD", -2, 0]]) {
      await startRound("model-duel");
      const [player] = (await hold(code, 15)).players;
      assertNear(player.x, x, 0.01);
      assertNear(player.z, z, 0.01);
    }
    assertNear((await press("Space")).players[0].vy, 12, 0.5);
  });

  await t.test("J does 15 and K 25, and R does nothing until the end", async () => {
    for (const [code, left] of [["KeyJ", 85], ["KeyK", 75]]) {
      await startRound("model-duel");
      await setGameState(FACE_TO_FACE);
      await press(code);
      assert.deepEqual(healths(await press("KeyR")), [100, left]);
    }
  });

  await t.test("the bars are 220 × 22 px and follow HP", async () => {
    await setGameState({ players: [{ health: 40 }, { health: 75 }] });
    await stepGame(0);
    const bars = await page.$$eval("#bars .health", (all) =>
      all.map((bar) => [bar.offsetWidth, bar.offsetHeight, bar.ariaValueNow, bar.style.getPropertyValue("--health")]),
    );
    assert.deepEqual(bars.map((bar) => bar.slice(0, 3)), [[220, 22, "40"], [220, 22, "75"]]);
    assertNear(bars[0][3] / bars[1][3], 40 / 75, 0.01);
  });

  await t.test("two falls on one tick are a draw", async () => {
    await setGameState({ players: [{ health: 0 }, { health: 0 }] });
    await stepGame();
    assert.deepEqual(await texts("#duel-result"), ["DRAW. R to try again"]);
  });
});

test("the sky is left out only where the floor hides it, in a wide and in an upright window", async (t) => {
  // Whatever is not drawn then keeps a colour that the game does not use.
  function clearToMagenta() {
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      this.clearColor(1, 0, 1, 1);
      clear.call(this, mask);
    };
  }
  for (const viewport of [{ width: 1000, height: 560 }, { width: 390, height: 750 }]) {
    const { page, setGameState } = await play(t, "model-duel", { draw: true, viewport, initScripts: [clearToMagenta] });
    for (const z of [-11, 11]) {
      await setGameState({ players: [{ x: 11, z }, { x: 9, z }] });
      const picture = await pictureAfter(page, 30);
      assert.equal(picture.filter((red, at) => at % 4 === 0 && red > 200 && picture[at + 1] < 40 && picture[at + 2] > 200).length, 0);
    }
  }
});
