import assert from "node:assert/strict";
import test from "node:test";
import { assertNear, ballOnTarget, isOver, play } from "./support/play.mjs";

test("a run goes from the title card to game over and again, and its best score is kept", async (t) => {
  const { page, press, until, texts, stepGame, setGameState, reload, goTo } = await play(t, "trump-vs-biden");
  const hearts = () => page.locator("#hearts [data-full=true]").count();
  assert.deepEqual(await texts(".title-card p"), [
    "A/D or Left/Right to move · Space to throw",
    "Best score 0",
    "Press Space or Enter to start",
  ]);

  assert.equal((await press("Space")).phase, "playing");
  assert.equal(await hearts(), 5);
  await page.keyboard.down("Space");
  const { score: [score], bestCombo } = await until(isOver, () => stepGame(60));
  assert.ok(score > 0);
  assert.equal(await hearts(), 0);
  assert.deepEqual(await texts(".title-card :is(h2, dd)"), ["GAME OVER", `${score}`, `${bestCombo}`, `${score}`]);
  assert.deepEqual(await texts(".title-card .prompt"), ["Press Space, Enter or R to play again"]);
  assert.deepEqual(await texts("#announcer"), [`Game over. Score ${score}, best combo ${bestCombo}.`]);

  await page.keyboard.down("Space");
  assert.equal((await stepGame(120)).phase, "over", "a key still held from the fight skips nothing");
  await page.keyboard.up("Space");
  await stepGame();
  for (const code of ["Space", "Enter", "KeyR"]) {
    const again = await press(code);
    assert.deepEqual([again.phase, again.score[0], await hearts()], ["playing", 0, 5], code);
    await setGameState({ score: [900], players: [{ health: 0 }] });
    await stepGame(90);
  }
  assert.deepEqual(await texts(".title-card :is(.score, .best-score)"), ["900", `${score}`], "a patched run sets no best");

  await reload();
  assert.deepEqual(await texts(".best-score"), [`${score}`]);
  await goTo("home");
  assert.equal(await page.textContent("#home-best"), `${score}`);
});

test("in a run", async (t) => {
  const { press, hold, texts, startRound, stepGame, getGameState, setGameState } = await play(t, "trump-vs-biden");

  await t.test("A/D and Left/Right move at 8", async () => {
    for (const [code, x] of [["KeyA", -4], ["ArrowLeft", -4], ["KeyD", 4], ["ArrowRight", 4]]) {
      await startRound("trump-vs-biden");
      assertNear((await hold(code, 30)).players[0].x, x, 0.01);
    }
  });

  await t.test("hits score 1, 1, 3, 3", async () => {
    await startRound("trump-vs-biden");
    for (const score of ["1", "2", "5", "8"]) {
      await setGameState(ballOnTarget(await getGameState(), 0));
      await stepGame();
      assert.deepEqual(await texts("#standing .score"), [score]);
    }
  });

  await t.test("after game over a ball flies at a fifth of its speed for one second", async () => {
    await startRound("trump-vs-biden");
    const { vz } = (await press("Space")).projectiles[0];
    await setGameState({ players: [{ health: 0 }] });
    const flown = [];
    for (const ticks of [1, 60, 6]) flown.push((await stepGame(ticks)).projectiles[0].z);
    assertNear(flown[1] - flown[0], vz * 0.2, 0.01);
    assertNear(flown[2] - flown[1], vz * 0.1, 0.01);
  });
});
