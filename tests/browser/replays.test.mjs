import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { installFakeDisplay, runFrames } from "./support/display.mjs";
import { openGame } from "./support/harness.mjs";
import { GAMES, PHONE, assertNear, healths } from "./support/play.mjs";
import { dropFile, fixture, fixturePath, fragmentOf, rerunNatively, saveFile } from "./support/replays.mjs";
import { checkScreens, playAlone } from "./support/solo.mjs";
import { skipDrawing } from "./support/webgl.mjs";

const WINDOW = { viewport: { width: 800, height: 450 } };
const REAL_CLOCK = { realClock: true, initScripts: [installFakeDisplay] };

const watch = (t, name, options) => playAlone(t, null, { ...WINDOW, query: fragmentOf(fixture(name)), ...options });
const position = ({ page, stepGame }) => stepGame(0).then(() => page.inputValue("#timeline")).then(Number);
const seek = ({ page, stepGame }, frame) => page.fill("#timeline", `${frame}`).then(() => stepGame(0));

/** Runs in the page. Steps to the very tick on which the round ends, if that comes within `ticks`. */
function stepUnlessOver(ticks) {
  let state = window.getGameState();
  for (let tick = 0; tick < ticks && !state.gameOver; tick += 1) state = window.stepGame(1);
  return state;
}

/** The same, with frames of a display. They are shorter than a tick, so none is skipped. */
function runUnlessOver(frames) {
  let state = window.getGameState();
  for (let frame = 0; frame < frames && !state.gameOver; frame += 1) state = window.runFrames(75, 1 / 75);
  return state;
}

/** Saves the round that has just ended in `end`, and re-runs the file natively. */
async function assertSameNatively({ page, stepGame }, start, end) {
  await page.locator(".watch:visible").press("Enter");
  await stepGame(0);
  const { game, winner, score, hash } = end;
  assert.equal(end.gameOver, true);
  assert.deepEqual(await rerunNatively(await saveFile(page)), { game, ticks: end.tick - start.tick, winner, score, hash });
}

test("a round played with real keys, saved and re-run natively, gives the same hash", async (t) => {
  const game = await playAlone(t, null, WINDOW);
  const { page, startRound, fight, until, press, hold, goTo, choose } = game;
  const pass = () => page.evaluate(stepUnlessOver, 12);

  for (const id of ["alien-fighter", "model-duel"]) {
    await t.test(id, async () => assertSameNatively(game, await startRound(id), await fight({ pass })));
  }

  await t.test("trump-vs-biden", async () => {
    const start = await startRound("trump-vs-biden");
    for (const code of ["KeyA", "Space", "KeyD", "Space"]) await hold(code, 20);
    await assertSameNatively(game, start, await until((state) => state.gameOver, () => page.evaluate(stepUnlessOver, 600)));
  });

  await t.test("against the computer, after a rematch", async () => {
    await goTo("alien-fighter");
    await press("KeyC");
    await fight({ pass });
    const start = await press("KeyR");
    assert.equal(start.round, 2);
    await assertSameNatively(game, start, await fight({ pass }));
  });

  await t.test("with another replay watched in the middle", async () => {
    const start = await startRound("model-duel");
    await fight({ pass, turns: 6 });
    for (const name of ["alien-fighter", "trump-vs-biden"]) {
      await dropFile(page, fixture(name));
      await page.waitForFunction((name) => window.getGameState().game === name, name);
    }
    assert.equal((await choose("Close")).paused, true);
    await choose("Resume");
    await assertSameNatively(game, start, await fight({ pass }));
  });
});

test("so does one on the real clock, with a pause and a change of game speed in it", async (t) => {
  const game = await playAlone(t, "alien-fighter", { ...WINDOW, ...REAL_CLOCK });
  const { page, press, fight, getGameState } = game;
  const pass = () => page.evaluate(runUnlessOver, 20);
  await runFrames(page, 60, 0.1);
  const start = await press("KeyC");
  const atPause = await fight({ pass, turns: 8 });

  for (const code of ["KeyD", "Escape"]) await page.keyboard.down(code);
  assert.equal((await runFrames(page, 60, 1)).tick, atPause.tick);
  await page.locator("#pause").getByText("Settings", { exact: true }).press("Enter");
  await page.locator("[name=speed]").press("Home");
  for (const code of ["KeyD", "Escape"]) await page.keyboard.up(code);
  for (const code of ["Escape", "Escape"]) await page.keyboard.press(code);
  assertNear((await pass()).tick - atPause.tick, 8, 1);

  await fight({ pass });
  await assertSameNatively(game, start, await getGameState());
});

test("a patched round is marked as not recordable, unless it can be replayed", async (t) => {
  const game = await playAlone(t, "model-duel", WINDOW);
  const { page, setGameState, stepGame, press, storedRounds, text } = game;
  await stepGame(30);
  await setGameState({ players: [{ health: 10 }] });
  assert.equal((await stepGame(600)).winner, 1);
  assert.equal(await text(".watch"), "Not recordable");
  assert.deepEqual(await storedRounds(), []);

  await press("KeyR");
  const start = await setGameState({ seed: 99 });
  await assertSameNatively(game, start, await page.evaluate(stepUnlessOver, 6000));
});

test("all rounds are listed, newest first, and outlast a reload", async (t) => {
  const game = await playAlone(t, "alien-fighter", { ...WINDOW, query: "&p1=5&p2=1" });
  const { press, stepGame, reload, choose, texts, menus, page } = game;
  await press("KeyC");
  for (let round = 1; round <= 22; round += 1) await stepGame(3000).then(() => press("KeyR"));
  await reload();
  await press("Escape");
  await choose("Replays");
  assert.deepEqual(await texts("#replay-list strong"), Array(22).fill("CYAN (computer 5) vs MAGMA (computer 1)"));

  for (const [place, round] of [[0, 22], [21, 1]]) {
    await page.locator("#replay-list button").nth(place).click();
    assert.equal((await stepGame(0)).round, round);
    assert.equal((await choose("Close")).phase, "select");
    assert.deepEqual(await menus(), ["replays"]);
  }
});

test("with nonsense in storage, or no room there, rounds are still kept", async (t) => {
  const spoil = () => {
    localStorage.setItem("ringside.replays", JSON.stringify({ rounds: [null, { replay: "<b>" }] }));
    Storage.prototype.setItem = () => window.fail();
  };
  const { stepGame, press, choose, text } = await playAlone(t, "model-duel", { ...WINDOW, initScripts: [spoil] });
  await stepGame(3000);
  await press("Escape");
  await choose("Replays");
  assert.equal(await text("#replay-list strong"), "Player vs Enemy|Unreadable|Unreadable");
  assert.match(await text("#replays-unstored"), /not saved yet/);
});

for (const name of [...GAMES, "model-duel-versus"]) {
  test(`the fixture of ${name} plays from a link to the hash that it has natively`, async (t) => {
    const native = await rerunNatively(fileURLToPath(fixturePath(name)));
    const { stepGame, stored, storedRounds, text } = await watch(t, name);
    const { game, hash } = await stepGame(native.ticks);
    assert.deepEqual({ game, hash }, { game: native.game, hash: native.hash });
    assert.doesNotMatch(await text(".screen"), /\bR\b/, "the viewer has no rematch");
    await stepGame(60);
    assert.deepEqual([await stored("scores"), await storedRounds()], [{}, []]);
  });
}

test("the timeline marks each hit, and seeks both ways", async (t) => {
  const game = await watch(t, "model-duel");
  const { page, stepGame } = game;
  const [start, early, late] = [await stepGame(0), await stepGame(100), await stepGame(200)];
  for (const [frame, state] of [[100, early], [300, late], [0, start]]) assert.deepEqual(await seek(game, frame), state);

  const length = Number(await page.getAttribute("#timeline", "max"));
  const paths = await page.$$eval("#marks path", (all) => all.map((path) => path.getAttribute("d")));
  const marks = paths.map((path) => [...path.matchAll(/M(\d+)/g)].map(([, place]) => Math.floor((place * length) / 400)));
  assert.deepEqual(marks.map((frames) => frames.length), [7, 4]);
  for (const [attacker, frames] of marks.entries()) {
    for (const frame of frames) {
      const [before, after] = [await seek(game, frame - 1), await stepGame(3)];
      assert.ok(healths(after)[1 - attacker] < healths(before)[1 - attacker], `no hit at frame ${frame}`);
    }
  }
});

test("the keyboard alone pauses, steps, seeks, changes speed and plays again", async (t) => {
  const game = await watch(t, "trump-vs-biden", REAL_CLOCK);
  const { page, text } = game;
  await runFrames(page, 60, 1);
  async function framesAfter(...codes) {
    const before = await position(game);
    for (const code of codes) await page.keyboard.press(code);
    await runFrames(page, 60, 1);
    return (await position(game)) - before;
  }
  assert.equal(await framesAfter("Space"), 0);
  assert.equal(await framesAfter("Period", "Period"), 2);
  assert.equal(await framesAfter("Comma"), -1);
  assert.equal(await framesAfter("ArrowUp", "ArrowRight", "ArrowRight", "ArrowLeft"), 60);
  assertNear(await framesAfter("Space"), 60, 1);
  await page.focus("#viewer [data-action=speed]");
  for (const frames of [30, 15, 120, 240]) assertNear(await framesAfter("Enter"), frames, 1);

  await framesAfter("ArrowUp", "End");
  assert.deepEqual([await text("#position"), await text(".freeze")], ["0:37 / 0:37", "Again"]);
  await framesAfter("Space");
  assertNear(await position(game), 240, 1);
});

test("a pad alone opens a replay from the list, steps, seeks and closes it", async (t) => {
  const game = await playAlone(t, "model-duel", WINDOW);
  const { connectGamepad, stepGame, nudge, focused, menus } = game;
  const pad = await connectGamepad();
  async function moveTo(name, direction) {
    for (let moves = 0; moves < 9 && !name.test(await focused()); moves += 1) await nudge(pad, direction);
    assert.match(await focused(), name);
  }
  await stepGame(3000);
  await nudge(pad, "back", "down");
  // A window this low has the pause menu in two columns.
  await moveTo(/Replays/, "right");
  await nudge(pad, "a", "down", "left", "a");
  await nudge(pad, "right", "a", "a", "up", "right");
  assert.equal(await position(game), 62);
  await nudge(pad, "down");
  await moveTo(/Close/, "right");
  assert.equal((await nudge(pad, "a")).gameOver, true);
  assert.deepEqual(await menus(), ["replays"]);
});

test("touch alone seeks and steps", async (t) => {
  const game = await watch(t, "model-duel", PHONE);
  await game.page.tap("#timeline");
  const middle = await position(game);
  assertNear(middle, 448 / 2, 3);
  await game.choose("−1 frame");
  await game.stepGame(10);
  assert.equal(await position(game), middle - 1);
});

test("taking over plays on from that frame, and the whole round can be replayed", async (t) => {
  const game = await watch(t, "alien-fighter");
  const { page, stepGame, choose, hold } = game;
  const [start, there] = [await stepGame(0), await seek(game, 30)];
  assert.equal((await choose("Take over P2")).hash, there.hash);
  assert.doesNotMatch(page.url(), /#/);
  assert.ok((await hold("KeyW", 3)).players[1].y > 0);
  const end = await page.evaluate(stepUnlessOver, 6000);
  assert.equal(end.winner, 0);
  await assertSameNatively(game, start, end);
});

test("a round that is taken over waits for the first press, and its verdict is the taker's", async (t) => {
  const { page, getGameState, setGameState, text } = await watch(t, "model-duel-versus", REAL_CLOCK);
  await runFrames(page, 60, 0.5);
  await page.getByText("Take over P2").press("Enter");
  const { tick } = await getGameState();
  assert.equal((await runFrames(page, 60, 1)).tick, tick);
  assert.equal(await text("#mode-line"), "Move or attack to take over");

  await setGameState({ players: [{ health: 0 }] });
  await page.keyboard.press("KeyA");
  await runFrames(page, 60, 0.1);
  assert.match(await text("#duel-result"), /^YOU WIN!/);
});

test("a replay is opened by a drop or by browsing, and saved or shared unchanged", async (t) => {
  const permissions = ["clipboard-read"];
  const { page, choose, stepGame, menus } = await playAlone(t, null, { ...WINDOW, context: { permissions } });
  const opened = (id) => page.waitForFunction((id) => window.getGameState().game === id, id);
  await choose("Replays");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose("Open file")]);
  await chooser.setFiles(fileURLToPath(fixturePath("model-duel")));
  await opened("model-duel");
  assert.deepEqual(await menus(), []);

  await dropFile(page, fixture("trump-vs-biden"));
  await opened("trump-vs-biden");
  assert.deepEqual(readFileSync(await saveFile(page)), fixture("trump-vs-biden"));

  await choose("Share");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, new URL(`/${fragmentOf(fixture("trump-vs-biden"))}`, page.url()).href);
  const friend = await openGame(t, link, { ...WINDOW, initScripts: [skipDrawing] });
  assert.equal((await friend.getGameState()).seed, (await stepGame(0)).seed);
  await friend.page.locator("#viewer").getByText("Close").click();
  await friend.reload();
  assert.equal((await friend.getGameState()).game, null);
});

test("a damaged replay gets a message that says what is wrong, and the page goes on", async (t) => {
  const whole = fixture("model-duel");
  const withByte = (index, byte) => Buffer.from(whole).fill(byte, index, index + 1);
  const { page, choose, text, menus } = await playAlone(t, null, WINDOW);
  async function assertRefused(cause) {
    await page.locator("#notice").waitFor();
    assert.match(await text("#notice p"), cause);
    assert.equal((await choose("OK")).game, null);
    assert.deepEqual(await menus(), []);
  }
  const damages = [
    [whole.subarray(0, 60), /truncated/],
    [withByte(40, ~whole[40]), /altered/],
    [withByte(6, 255), /newer format/],
    [withByte(7, 255), /newer rules/],
    [Buffer.from("<h1>Hello</h1>"), /not a Ringside replay/],
  ];
  for (const [bytes, cause] of damages) {
    await dropFile(page, bytes);
    await assertRefused(cause);
    await page.evaluate((fragment) => void (location.hash = fragment), fragmentOf(bytes));
    await assertRefused(cause);
  }
  await page.setInputFiles("#replay-file", { name: "long.replay", mimeType: "", buffer: Buffer.concat([whole], 4_000_001) });
  await assertRefused(/oversized/);
});

test("the viewer, the list and their messages are accessible", (t) =>
  checkScreens(t, "model-duel", {}, {
    list: async ({ stepGame, choose }) => {
      await stepGame(3000);
      for (const name of ["Pause", "Replays"]) await choose(name);
    },
    viewer: ({ page, stepGame }) => page.$eval("#replay-list button", (round) => round.click()).then(() => stepGame(60)),
    share: ({ choose }) => choose("Share"),
  }));
