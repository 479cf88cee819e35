import assert from "node:assert/strict";
import test from "node:test";
import { assertNear, FACE_TO_FACE, gap, healths, isOver, play } from "./support/play.mjs";

async function withTwoPads(t, id) {
  const game = await play(t, id);
  return { ...game, pads: [await game.connectGamepad(0), await game.connectGamepad(1)] };
}

test("two pads play Alien Fighter from player select through a rematch and back", async (t) => {
  const { pads: [one, two], push, until, texts, stepGame, setGameState } = await withTwoPads(t, "alien-fighter");
  await one.tilt(0, 1);
  await two.tilt(1, 0);
  assert.deepEqual((await stepGame(30)).players.map((player) => player.fighter), ["MAGMA", "TOXIC"]);
  await one.tilt(0, 0);
  await two.tilt(0, 0);
  await push(one, "x");
  await push(two, "x");
  assert.deepEqual(await texts("#select-status"), ["Both players locked in — press Start to start"]);
  const started = await push(two, "start");
  assert.deepEqual([started.phase, started.paused], ["playing", false]);

  await until(isOver, async (state) => {
    await two.tilt(gap(state) > 2 ? -1 : 0, 0);
    if (gap(state) <= 2) await push(two, "x");
    await stepGame(gap(state) > 2 ? 6 : 27);
  });
  await two.tilt(0, 0);
  assert.deepEqual(await texts(".verdict :is(h2, p)"), [
    "P2 WINS",
    "Press Start for rematch · Press Back for player select",
  ]);

  const rematch = await push(one, "start");
  assert.deepEqual([rematch.round, rematch.score, rematch.paused], [2, [0, 1], false]);
  await setGameState({ players: [{ health: 0 }] });
  await stepGame();
  const select = await push(two, "back");
  assert.deepEqual([select.phase, select.paused], ["select", false]);
});

test("with two pads in a round", async (t) => {
  const game = await withTwoPads(t, "alien-fighter");
  const { page, pads, push, startRound, stepGame, setGameState, connectGamepad } = game;

  await t.test("South jumps, East dashes, and the triggers blast and shield past half way", async () => {
    await startRound("alien-fighter");
    assert.ok((await push(pads[0], "a")).players[0].y > 0);
    assertNear((await push(pads[0], "b")).players[0].cooldowns.dash, 1.9, 0.02);
    for (const [trigger, move, cooldown] of [["rightTrigger", "blast", 3.8], ["leftTrigger", "shield", 5.5]]) {
      await pads[1].hold(trigger, 0.45);
      assert.equal((await stepGame()).players[1].cooldowns[move], 0);
      await pads[1].hold(trigger, 0.55);
      assertNear((await stepGame()).players[1].cooldowns[move], cooldown, 0.02);
      await pads[1].release(trigger);
    }
  });

  await t.test("a drifting stick moves nobody", async () => {
    await startRound("alien-fighter");
    await pads[0].tilt(0.2, -0.15);
    assert.equal((await stepGame(30)).players[0].x, -5);
    await pads[0].tilt(0, 0);
  });

  await t.test("a hit rumbles the struck player's pad hardest, until rumble is switched off", async () => {
    async function rumblesOfAStrike() {
      await startRound("alien-fighter");
      await setGameState(FACE_TO_FACE);
      await page.evaluate(() => window.fakeGamepads.rumbles.splice(0));
      assert.deepEqual(healths(await push(pads[0], "x")), [100, 86]);
      return page.evaluate(() => window.fakeGamepads.rumbles);
    }
    const rumbles = await rumblesOfAStrike();
    const strength = (index) => rumbles.find((rumble) => rumble.index === index)?.strongMagnitude ?? 0;
    assert.ok(strength(1) > strength(0), JSON.stringify(rumbles));
    await page.$eval("[name=rumble]", (box) => box.click());
    assert.deepEqual(await rumblesOfAStrike(), []);
  });

  await t.test("unplugging pauses, and the pad returns to the same player in another slot", async () => {
    await startRound("alien-fighter");
    await pads[0].disconnect();
    assert.equal((await stepGame()).paused, true);
    const returned = await connectGamepad(2, { id: "Fake pad 0" });
    assert.equal((await push(returned, "start")).paused, false);
    await returned.tilt(1, 0);
    const { players } = await stepGame(10);
    assert.ok(players[0].x > -5);
    assert.equal(players[1].x, 5);
  });
});

test("one pad alone works home, both solo games and every menu", async (t) => {
  const { page, push, until, texts, menus, stepGame, connectGamepad } = await play(t, null, {
    viewport: { width: 1280, height: 720 },
  });
  const pad = await connectGamepad();
  const isOn = (selector) => page.evaluate((selector) => document.activeElement.matches(selector), selector);
  async function reach(selector, direction) {
    for (let steps = 0; steps < 12 && !(await isOn(selector)); steps += 1) await push(pad, direction);
    assert.ok(await isOn(selector), `${direction} does not lead to ${selector}`);
  }
  async function choose(action, direction) {
    await reach(`[data-action="${action}"]`, direction);
    return push(pad, "a");
  }

  assert.equal((await choose("go game=model-duel", "right")).game, "model-duel");
  assert.match((await texts("#duel-help p"))[0], /^Stick: Move +[AⒶ]: Jump +[XⓍ]: Attack +[BⒷ]: Heavy Attack$/);
  await until(isOver, (state) => (gap(state) < 4 ? push(pad, "b").then(() => stepGame(36)) : stepGame(10)));
  assert.deepEqual(await texts("#duel-result"), ["YOU WIN! Start to restart"]);
  assert.equal((await push(pad, "start")).phase, "playing");

  assert.equal((await push(pad, "start")).paused, true);
  await choose("open settings", "down");
  await reach("[name=flash]", "down");
  await reach("[name=music]", "right");
  await reach("[name=speed]", "down");
  await push(pad, "left");
  assert.equal(await page.inputValue("[name=speed]"), "95");
  await reach("[name=rumble]", "down");
  await reach("[type=checkbox]:not([name=rumble])", "left");
  await reach("[name=flash]", "up");
  await push(pad, "a");
  assert.equal(await page.isChecked("[name=flash]"), false);
  await push(pad, "b");

  await choose("open controls", "down");
  await reach("td:last-child .binding", "down");
  await reach('[aria-label^="P1 jump"]', "down");
  await push(pad, "a");
  await push(pad, "y");
  assert.match((await texts(":focus"))[0], /^[YⓎ]$/);
  await push(pad, "b");
  assert.deepEqual(await menus(), ["pause"]);
  const resumed = await choose("close", "up");
  assert.deepEqual([resumed.paused, (await stepGame(3)).players[0].y], [false, 0], "the same press must not jump");

  await push(pad, "start");
  assert.equal((await choose("go", "down")).game, null);
  assert.equal((await choose("go game=trump-vs-biden", "right")).phase, "ready");
  assert.equal((await push(pad, "a")).phase, "playing");
  assert.equal((await push(pad, "a")).projectiles[0].owner, 0);
  await until(isOver, () => stepGame(120));
  await stepGame(60);
  assert.equal((await push(pad, "a")).phase, "playing");
});

test("one pad alone takes Alien Fighter to the computer, and from the round's end back home", async (t) => {
  const { page, push, until, menus, stepGame, connectGamepad } = await play(t, "alien-fighter");
  const pad = await connectGamepad();
  await push(pad, "y");
  assert.equal((await stepGame()).phase, "playing");
  assert.equal((await until(isOver, () => stepGame(120))).winner, 1);
  assert.equal((await push(pad, "back")).phase, "select");
  await push(pad, "back");
  assert.deepEqual(await menus(), ["pause"]);
  for (let steps = await page.locator("#pause button").count(); steps > 0; steps -= 1) await push(pad, "down");
  assert.equal((await push(pad, "a")).game, null);
});

test("a pad without the standard mapping can be rebound", async (t) => {
  const { page, push, stepGame, connectGamepad } = await play(t, "model-duel");
  const pad = await connectGamepad(0, { mapping: "", axes: [0, 0, 0, 0, 1.29] });
  await page.keyboard.press("Escape");
  await page.click("#pause >> text=Controls");
  await page.getByRole("button", { name: /^Jump: [AⒶ]$/ }).click();
  await push(pad, "leftStick");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  assert.equal((await push(pad, "a")).players[0].y, 0);
  await push(pad, "leftStick");
  assert.ok((await stepGame(3)).players[0].y > 0);
});
