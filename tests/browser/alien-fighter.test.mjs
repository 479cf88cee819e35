import assert from "node:assert/strict";
import test from "node:test";
import { assertNear, FACE_TO_FACE, gap, healths, isOver, play } from "./support/play.mjs";

// Tall enough for every line of player select.
const viewport = { width: 800, height: 600 };
const fighters = (state) => state.players.map((player) => player.fighter);

test("two people at one keyboard go from player select through a round, a rematch and back", async (t) => {
  const { press, hold, until, texts, stepGame } = await play(t, "alien-fighter", { viewport });
  const status = async () => (await texts("#select-status"))[0];
  const strikeToTheEnd = (toward, strike) =>
    until(isOver, (state) => (gap(state) > 2 ? hold(toward, 6) : press(strike).then(() => stepGame(33))));

  assert.deepEqual(await texts("#select h2, #select h2 + p, #select h3"), [
    "PLAYER SELECT",
    "Pick a fighter for each side, then lock in and start the match.",
    "P1 SELECT",
    "P2 SELECT",
  ]);
  const cards = [
    ...["CYAN", "Balanced duelist", "Fast cooldowns and steady pressure"],
    ...["MAGMA", "Heavy hitter", "Stronger strikes and harder blast hits"],
    ...["TOXIC", "Agile skirmisher", "Quick movement and longer shield uptime"],
  ];
  assert.deepEqual(await texts("#select .card > *"), [...cards, ...cards]);
  assert.deepEqual(await texts(".roster .keys"), ["A/D to choose · F to lock", "Left/Right to choose · K to lock"]);
  assert.deepEqual(await texts("#tally p"), ["Round 1", "P1 0 - 0 P2", "Player Select"]);
  assert.deepEqual(await texts("#band .name"), ["P1 CYAN", "P2 MAGMA"]);
  assert.equal(await status(), "Choose your fighters");

  assert.deepEqual(fighters(await press("KeyA", "ArrowLeft")), ["TOXIC", "CYAN"]);
  assert.deepEqual(await texts(".card[aria-pressed=true] strong"), ["TOXIC", "CYAN"]);
  await press("KeyF");
  assert.equal(await status(), "P1 locked — P2 choose and lock in");
  assert.deepEqual(await texts(".pick"), ["TOXIC · locked", "CYAN · not locked"]);
  assert.deepEqual(fighters(await press("KeyD", "ArrowRight")), ["TOXIC", "MAGMA"]);
  assert.equal((await press("Enter")).phase, "select");
  await press("KeyF", "KeyK");
  assert.equal(await status(), "P2 locked — P1 choose and lock in");
  await press("KeyF");
  assert.equal(await status(), "Both players locked in — press Enter to start");

  await press("Enter");
  assert.deepEqual(await texts("#select"), []);
  assert.deepEqual(await texts("#band .name"), ["P1 TOXIC", "P2 MAGMA"]);
  assert.deepEqual(await texts("#tally p"), ["Round 1", "P1 0 - 0 P2", "Versus"]);
  assert.equal((await strikeToTheEnd("KeyD", "KeyF")).winner, 0);
  assert.deepEqual(await texts(".verdict :is(h2, p)"), [
    "P1 WINS",
    "Press R for rematch · Press Enter for player select",
  ]);
  assert.deepEqual(await texts("#tally p"), ["Round 1", "P1 1 - 0 P2", "Round Over"]);
  assert.deepEqual(await texts("#announcer[role=status]"), ["P1 WINS. P1 1, P2 0."]);

  const rematch = await press("KeyR");
  assert.deepEqual([fighters(rematch), healths(rematch), gap(rematch)], [["TOXIC", "MAGMA"], [100, 100], 10]);
  assert.deepEqual(await texts("#tally p"), ["Round 2", "P1 1 - 0 P2", "Versus"]);
  await strikeToTheEnd("ArrowLeft", "KeyK");
  assert.deepEqual(await texts(".verdict h2"), ["P2 WINS"]);

  await press("Enter");
  assert.deepEqual(await texts("#tally p"), ["Round 1", "P1 0 - 0 P2", "Player Select"]);
  assert.equal(await status(), "Choose your fighters");
});

test("in a round", async (t) => {
  const { page, press, hold, texts, startRound, stepGame, setGameState } = await play(t, "alien-fighter");

  await t.test("each key does its move for its own side, and the HUD counts the cooldowns down", async () => {
    const keys = [
      ["KeyW", "KeyF", "KeyG", "KeyH", "KeyT"],
      ["ArrowUp", "KeyK", "KeyL", "Semicolon", "KeyO"],
    ];
    const ready = ["Strike ready", "Dash ready", "Blast ready", "Shield ready"];
    for (const side of [0, 1]) {
      await startRound("alien-fighter");
      for (const code of keys[side]) await press(code);
      const { players, projectiles } = await stepGame(2);
      assert.ok(players[side].y > 0 && players[side].shield > 0);
      assert.deepEqual(projectiles.map((blast) => blast.owner), [side]);
      const shown = (await texts(".cooldowns li")).map((text) => text.replace(/\s+/, " "));
      assert.deepEqual(shown.splice(4 - side * 4, 4), ready);
      assert.match(shown.shift(), /^Strike 0\.[3-5]$/);
      assert.deepEqual(shown, ["Dash 1.9", "Blast 3.8", "Shield 5.5"]);
    }
  });

  await t.test("a held key strikes once, though the keyboard repeats it", async () => {
    await startRound("alien-fighter");
    await setGameState({ players: [{ x: 9 }, { x: 11 }] });
    await page.keyboard.down("KeyF");
    await stepGame(60);
    assert.deepEqual(healths(await hold("KeyF", 60)), [100, 86]);
  });

  await t.test("two strikes on one tick both land, and two falls are a draw", async () => {
    await startRound("alien-fighter");
    await setGameState(FACE_TO_FACE);
    assert.deepEqual(healths(await press("KeyF", "KeyK")), [82, 86]);
    await startRound("alien-fighter");
    await setGameState({ players: [{ x: -1, health: 5 }, { x: 1, health: 5 }] });
    assert.equal((await press("KeyF", "KeyK")).winner, "draw");
    assert.deepEqual(await texts(".verdict h2, #rounds-won"), ["P1 0 - 0 P2", "DRAW"]);
  });

  await t.test("fighters on the same spot are knocked apart", async () => {
    await startRound("alien-fighter");
    await setGameState({ players: [{ x: 0 }, { x: 0 }] });
    await press("KeyF");
    assert.ok(gap(await stepGame(20)) > 0.5);
  });

  await t.test("a shield cuts a strike to a quarter", async () => {
    await startRound("alien-fighter");
    await setGameState(FACE_TO_FACE);
    await press("KeyO");
    assertNear((await press("KeyF")).players[1].health, 96.5, 0);
  });

  await t.test("the same keys give the same hash, with a pause among them or without", async () => {
    const hashes = [];
    for (const interruption of [[], ["Escape", "Escape"]]) {
      await startRound("alien-fighter");
      await hold("KeyD", 70);
      for (const code of interruption) await page.keyboard.press(code).then(() => stepGame(0));
      await press("KeyF", "Semicolon");
      hashes.push((await stepGame(60)).hash);
    }
    assert.equal(hashes[0], hashes[1]);
  });
});
