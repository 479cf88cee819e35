import assert from "node:assert/strict";
import test from "node:test";
import { GAMES, nextFrame, play } from "./support/play.mjs";

test("the functions on window", async (t) => {
  const game = await play(t, null);
  const { page, press, texts, menus, goTo, startRound, getGameState, setGameState, stepGame } = game;

  await t.test("the state is a plain object, with no game at home", async () => {
    assert.equal((await getGameState()).game, null);
    const { hash, players, ...rest } = await goTo("alien-fighter");
    assert.match(hash, /^[0-9a-f]+$/);
    assert.deepEqual(rest, {
      ...{ game: "alien-fighter", phase: "select", tick: 0, seed: 7, paused: false, gameOver: false, winner: null },
      ...{ round: 1, score: [0, 0], projectiles: [] },
    });
    assert.deepEqual(players[0], {
      ...{ x: -5, y: 0, z: 0, vx: 0, vy: 0, vz: 0, health: 100, fighter: "CYAN", locked: false, facing: 1, shield: 0 },
      cooldowns: { strike: 0, dash: 0, blast: 0, shield: 0 },
    });
    assert.deepEqual((await goTo("model-duel")).players[0].cooldowns, { attack: 0 });
    const { phase, combo, players: [trump] } = await goTo("trump-vs-biden");
    assert.deepEqual([phase, combo, trump.health, trump.cooldowns], ["ready", 0, 5, { throw: 0 }]);
  });

  await t.test("a state that has been through JSON and is set again changes nothing", async () => {
    for (const id of GAMES) {
      await startRound(id);
      await stepGame(95);
      await press("KeyH", "KeyK", "Space");
      const before = await stepGame(5);
      assert.deepEqual(await setGameState(JSON.parse(JSON.stringify(before))), before);
    }
  });

  await t.test("a patch merges, clamps, ignores a hash, and shows by the next frame", async () => {
    const before = await startRound("alien-fighter");
    const after = await setGameState({ hash: "0", round: 4, players: [{}, { x: 99, health: 250, cooldowns: { dash: 1 } }] });
    const { cooldowns } = before.players[1];
    assert.deepEqual(after.players, [before.players[0], { ...before.players[1], x: 11, cooldowns: { ...cooldowns, dash: 1 } }]);
    assert.ok(![before.hash, "0"].includes(after.hash));
    await nextFrame(page);
    assert.deepEqual(await texts("#round"), ["Round 4"]);
  });

  await t.test("projectiles are replaced whole, with defaults", async () => {
    await setGameState({ projectiles: [{ owner: 1 }, { owner: 1 }] });
    const { projectiles } = await setGameState({ projectiles: [{ x: 1 }] });
    assert.deepEqual(projectiles.map(({ owner, x, vx }) => [owner, x, vx]), [[0, 1, 16]]);
  });

  await t.test("a health of 0 ends the round on the next tick, and phase and gameOver agree", async () => {
    await startRound("alien-fighter");
    assert.equal((await setGameState({ players: [{ health: 0 }] })).phase, "playing");
    const { phase, gameOver, winner, score } = await stepGame();
    assert.deepEqual([phase, gameOver, winner, score], ["over", true, 1, [0, 1]]);
    assert.equal((await setGameState({ gameOver: false })).phase, "playing");
    assert.equal((await setGameState({ phase: "over" })).gameOver, true);
  });

  await t.test("a bad patch throws an Error that names the field, and changes nothing", async () => {
    const before = await startRound("alien-fighter");
    const bad = [
      [{ round: 3, lives: 2 }, /lives/],
      [{ players: [{ x: 1 }, { health: "full" }] }, /health/],
      [{ players: [{ x: NaN }] }, /\bx\b/],
      [{ players: [{ cooldowns: { kick: 1 } }] }, /kick/],
      [{ players: [{ fighter: "BOB" }] }, /fighter/],
      [{ projectiles: {} }, /projectiles/],
      [{ phase: "paused" }, /phase/],
      [{ phase: "playing", gameOver: true }, /gameOver/],
      [null, /object/],
    ];
    for (const [patch, field] of bad) {
      const message = await page.evaluate((patch) => {
        try {
          return void window.setGameState(patch);
        } catch (error) {
          return error instanceof Error && error.message;
        }
      }, patch);
      assert.match(message, field);
      assert.deepEqual(await getGameState(), before);
    }
    await assert.rejects(stepGame(-1), /ticks/);
  });

  await t.test("a key pressed and released between ticks counts for one tick", async () => {
    await startRound("alien-fighter");
    const stepped = await press("KeyD");
    assert.ok(stepped.players[0].x > -5);
    const later = await stepGame(10);
    assert.deepEqual([later.tick - stepped.tick, later.players[0].x], [10, stepped.players[0].x]);
  });

  await t.test("Escape pauses each game, and stepGame does not advance it then", async () => {
    for (const id of GAMES) {
      const { tick } = await startRound(id);
      await press("Escape");
      const required = ["Resume", "Settings", "Controls", "Home"];
      assert.deepEqual((await texts("#pause button")).filter((text) => required.includes(text)), required);
      const paused = await stepGame(600);
      assert.deepEqual([paused.paused, paused.tick], [true, tick]);
      assert.equal((await press("Escape")).tick, tick + 1);
      assert.deepEqual(await menus(), []);
    }
  });
});
