import assert from "node:assert/strict";
import test from "node:test";
import { fingersOn } from "./support/fingers.mjs";
import { assertNear, GAMES, gap, healths, isOver, linkTo, PHONE, play } from "./support/play.mjs";

async function onPhone(t, id, query = "") {
  const game = await play(t, id, { ...PHONE, query });
  /** Taps a button or a link, and runs one tick. */
  const tapOn = (selector) => game.page.locator(selector).filter({ visible: true }).tap().then(() => game.stepGame());
  return { ...game, ...(await fingersOn(game.page)), tapOn };
}

const ownBalls = (state) => state.projectiles.filter((ball) => ball.owner === 0).length;

test("Trump vs Biden: hold a half to move, tap to throw, and tap to play again", async (t) => {
  const { page, touch, tap, until, texts, stepGame } = await onPhone(t, "trump-vs-biden");
  assert.deepEqual(await texts(".prompt"), ["Tap to start"]);
  await tap(".title-card");
  assert.equal((await stepGame()).phase, "playing");

  const quick = await touch("#view", 0.5, 0.5);
  await stepGame(4);
  await quick.lift();
  const thrown = await stepGame();
  assert.deepEqual([ownBalls(thrown), thrown.players[0].x], [1, 0], "a tap throws, and does not spoil the aim");
  await stepGame(50);

  const steering = await touch("#view", -0.5, 0.5);
  assertNear((await stepGame(21)).players[0].x, -2, 0.2);
  await tap("#view", 0.5, 0.5);
  const both = await stepGame();
  assert.deepEqual([ownBalls(both), both.players[0].vx], [1, -8], "a second finger throws while the first steers");
  await steering.slide(0.5, 0.5);
  assert.equal((await stepGame(50)).players[0].vx, 8);
  await steering.lift();
  const rested = await stepGame();
  assert.deepEqual([ownBalls(rested), rested.players[0].vx], [0, 0], "a long hold is no throw");

  await tap("#view", 0.5, 0.5);
  await tap("#view", 0.5, 0.5);
  assert.equal(ownBalls(await stepGame(32)), 2, "two quick taps are two throws");
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, scrollY, `${getSelection()}`]), [1, 0, ""]);

  await until(isOver, () => stepGame(120));
  await stepGame(60);
  assert.deepEqual(await texts(".prompt"), ["Tap to play again"]);
  await tap(".title-card");
  assert.equal((await stepGame()).phase, "playing");
});

test("Model Duel: the stick and the buttons work together, to the end and again", async (t) => {
  const { touch, tap, until, texts, stepGame } = await onPhone(t, "model-duel");
  const stick = await touch("[data-stick=p1]");
  await stick.slide(-0.6, -0.6);
  await tap('[data-hold="duel.jump"]');
  const [player] = (await stepGame(10)).players;
  assert.ok(player.x < -4 && player.z < 0 && player.y > 0, JSON.stringify(player));
  await stick.lift();

  await until((state) => gap(state) < 3.5, () => stepGame(10));
  await tap('[data-hold="duel.light"]');
  assert.equal((await stepGame(24)).players[1].health, 85);
  await until(isOver, (state) => (gap(state) < 4 ? tap('[data-hold="duel.heavy"]').then(() => stepGame(37)) : stepGame(10)));
  assert.deepEqual(await texts("#duel-result"), ["YOU WIN! Tap to restart"]);
  await stepGame(90);
  await tap("#duel-result");
  assert.deepEqual(healths(await stepGame()), [100, 100]);
});

test("a tap just after a knock-out does not skip the result, even if the thumbs were resting", async (t) => {
  const { tap, stepGame, setGameState } = await onPhone(t, "model-duel");
  await stepGame(60);
  await setGameState({ players: [{ health: 0 }] });
  await stepGame(20);
  await tap("#view");
  assert.equal((await stepGame(50)).phase, "over");
  await tap("#view");
  assert.equal((await stepGame()).phase, "playing");
});

test("Alien Fighter: cards, the stick and every button, to the end and again", async (t) => {
  const { page, touch, tap, tapOn, until, stepGame, setGameState } = await onPhone(t, "alien-fighter", "&p2=0");
  assert.equal((await tapOn('[data-action="card 2"]')).players[0].fighter, "TOXIC");
  await tapOn('[data-action="press p1.strike"]');
  await tapOn('[data-action="press p2.strike"]');
  assert.equal((await tapOn("#begin")).phase, "playing");

  const stick = await touch("[data-stick=p1]", -0.8, 0);
  for (const move of ["shield", "blast", "strike", "jump", "dash"]) {
    await tap(`[data-hold="p1.${move}"]`);
    const [player] = (await stepGame()).players;
    assert.ok(player.vx < 0 && (move === "jump" ? player.y : player.cooldowns[move]) > 0, move);
  }
  const second = await touch("[data-stick=p2]", 0.8, 0);
  await tap('[data-hold="p2.shield"]');
  const [one, other] = (await stepGame()).players;
  assert.ok(one.vx < 0 && other.facing === 1 && other.shield > 0, "two people share the screen");
  await second.lift();
  await stick.lift();

  await setGameState({ players: [{ x: -1, y: 0, facing: 1 }, { x: 11, health: 1, shield: 0 }] });
  const toward = await touch("[data-stick=p1]", 0.8, 0);
  await until(isOver, () => tap('[data-hold="p1.strike"]').then(() => stepGame(20)));
  await toward.lift();
  await stepGame(90);
  assert.equal((await tapOn("text=Rematch")).round, 2);
  assert.equal((await stepGame(5)).players[0].x, -5, "the stick is at rest");
  await setGameState({ players: [{ health: 0 }] });
  await stepGame(90);
  assert.equal((await tapOn('[data-action="press back"]')).phase, "select");
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test("on a phone, Alien Fighter's opponent is the computer, and there is one stick", async (t) => {
  const { page, tapOn, until, stepGame } = await onPhone(t, "alien-fighter");
  await tapOn('[data-action="press p1.strike"]');
  assert.deepEqual((await stepGame()).players.map((player) => player.locked), [true, true]);
  assert.equal((await tapOn("#begin")).phase, "playing");
  assert.equal(await page.locator("[data-stick]").filter({ visible: true }).count(), 1);
  assert.equal((await until(isOver, () => stepGame(120))).winner, 1);
});

test("in a round, the browser takes no drag or pinch for itself", async (t) => {
  const { page, touch, startRound } = await onPhone(t, null);
  // The browser cancels a pointer when it starts to scroll, zoom or pull to refresh.
  await page.evaluate(() => addEventListener("pointercancel", () => (window.cancelled = true)));
  for (const id of GAMES) {
    await startRound(id);
    for (const spread of [[1], [1, -1]]) {
      const fingers = [];
      for (const way of spread) fingers.push([await touch("#view", 0, 0.05 * way), way]);
      for (const far of [0.2, 0.4]) for (const [finger, way] of fingers) await finger.slide(0, far * way);
      for (const [finger] of fingers) await finger.lift();
    }
    const seen = await page.evaluate(() => [!!window.cancelled, visualViewport.scale, scrollY, `${getSelection()}`]);
    assert.deepEqual(seen, [false, 1, 0, ""], id);
  }
});

test("touch alone works home and every menu", async (t) => {
  const { page, tapOn, menus } = await onPhone(t, null);
  assert.equal((await tapOn(linkTo("model-duel"))).game, "model-duel");
  assert.equal((await tapOn("#pause-button")).paused, true);
  await tapOn("#pause >> text='Settings'");
  await tapOn("text=Screen Shake");
  assert.equal(await page.isChecked("[name=shake]"), false);
  await tapOn("[name=speed]");
  assert.equal(await page.inputValue("[name=speed]"), "75");
  await tapOn("#settings >> text=Controls");
  await tapOn('.binding[aria-label="P1 left: A"] >> nth=0');
  await tapOn("#controls >> text=Done");
  await tapOn("#settings >> text=Done");
  assert.deepEqual(await menus(), ["pause"]);
  assert.equal((await tapOn("text=Resume")).paused, false);
  await tapOn("#pause-button");
  assert.equal((await tapOn("#pause >> text=Home")).game, null);
});
