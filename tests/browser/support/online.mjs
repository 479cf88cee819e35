// Pages that meet in a room of a real server, on the real clock.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openGame } from "./harness.mjs";
import { rerunNatively } from "./replays.mjs";
import { startRingside } from "./ringside-server.mjs";
import { afterPages } from "./teardown.mjs";
import { skipDrawing } from "./webgl.mjs";

const PATIENCE = 30_000;

/** What the browser logs by itself when a connection is cut or refused. */
export const SOCKET_ERRORS = [/WebSocket connection to/, /Failed to load resource.*\/health\)$/];

/** Starts a server with these options for the test `t`. */
export async function startRooms(t, options = []) {
  const server = await startRingside(["--log", "off", ...options]);
  afterPages(t, server.stop);
  const metric = async (name) => {
    const lines = (await (await fetch(`${server.url}metrics`)).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`ringside_${name} `))?.split(" ")[1]);
  };
  return { ...server, metric };
}

/** Runs in the page. WebRTC may reach loopback if `isAllowed`, and nothing else either way. */
function fenceWebRtc(isAllowed) {
  const { addIceCandidate, createDataChannel } = RTCPeerConnection.prototype;
  window.peers = [];
  RTCPeerConnection.prototype.addIceCandidate = async function (candidate) {
    if (isAllowed && candidate.candidate.includes(" 127.0.0.1 ")) await addIceCandidate.call(this, candidate);
  };
  RTCPeerConnection.prototype.createDataChannel = function (...values) {
    const channel = createDataChannel.apply(this, values);
    window.peers.push({ connection: this, channel });
    return channel;
  };
}

/**
 * Opens `url`. It takes the options of `openGame`, and these:
 *
 * @param {object} [options]
 * @param {boolean} [options.direct] Let WebRTC connect. Otherwise the network blocks it.
 * @param {boolean} [options.draw] Draw the canvas.
 */
export async function visit(t, url, { direct = false, draw = false, initScripts = [], ...options } = {}) {
  const scripts = [...(draw ? [] : [skipDrawing]), `(${fenceWebRtc})(${direct})`, ...initScripts];
  const game = await openGame(t, url, {
    // Only a page with this permission learns its loopback address, and announces no name on the local network.
    context: { permissions: ["microphone"] },
    ...options,
    initScripts: scripts,
  });
  return { ...game, ...visitorAt(game.page, scripts) };
}

/** What a test does with a page that is online. */
function visitorAt(page, scripts) {
  const getGameState = () => page.evaluate(() => window.getGameState());

  /** Waits until `isSo(state)`, and gives that state. */
  async function until(isSo) {
    for (const deadline = Date.now() + PATIENCE; ; await sleep(40)) {
      const state = await getGameState();
      if (isSo(state)) return state;
      assert.ok(Date.now() < deadline, `never came about: ${isSo}\n${JSON.stringify(state)}`);
    }
  }

  const shows = (selector, hasText) => page.locator(selector, { hasText }).waitFor();

  async function link() {
    await page.waitForURL(/[?&]room=[0-9a-f]{24}/);
    return page.url();
  }

  /** Waits for the end of the visit, and gives its title and text. */
  async function ending() {
    await page.waitForSelector("#room-ended[open]");
    return page.locator("#room-ended :is(h2, p)").allTextContents();
  }

  /** Closes the tab, and opens `url` in a new one of the same browser. */
  async function reopen(url = page.url()) {
    const tab = await page.context().newPage();
    await page.close();
    for (const script of scripts) await tab.addInitScript(script);
    await tab.goto(url);
    await tab.waitForFunction(() => window.getGameState);
    return visitorAt(tab, scripts);
  }

  return { page, getGameState, until, shows, link, ending, reopen };
}

export const openRoom = ({ page }) => page.$eval("#open-room", (button) => button.click());

export async function pressInRoom({ page }, selector, isAsked) {
  await openRoom({ page });
  await page.click(`#room ${selector}`);
  if (isAsked) await page.click("#question-yes");
}

/** Presses the switch by which a player agrees to a direct connection with their opponent. */
export async function agreeToDirect({ page }) {
  await openRoom({ page });
  await page.click("#room-direct button");
  await page.click("#room >> text=Done");
}

/** Presses Home, and agrees to give the match up. */
export async function giveUp({ page }) {
  await page.$eval('#pause [data-action="go"]', (home) => home.click());
  await page.click("#question-yes");
}

/** What `ringside replay` says of the one round that a page has stored. */
export async function storedRound(t, { page }) {
  const rounds = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("ringside.round.")));
  assert.equal(rounds.length, 1);
  const folder = mkdtempSync(join(tmpdir(), "ringside-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "round.replay"), Buffer.from(JSON.parse(rounds[0][1]).round.replay, "base64url"));
  return rerunNatively(join(folder, "round.replay"));
}

/** Takes two pages that are searching into their rated match, as far as the first blow, which `one` strikes. */
export async function strikeRatedBlow(one, other) {
  for (const { shows, page } of [one, other]) {
    await shows("#room-notice", /s to choose/);
    await page.keyboard.press("KeyF");
  }
  const { players } = await one.until((state) => state.fighting);
  const side = Number((await one.page.getAttribute("body", "data-seat")) === "p2");
  await beatDown(one, side, players[1 - side].maxHealth - 1);
  await other.until(({ players }) => players.some((it) => it.health < it.maxHealth));
}

/**
 * Two pages in a match that is running. The guest may come by another address, `guestUrl`.
 * With `direct`, both agree to a direct connection, unless `agree` is false.
 */
export async function meet(t, url, { game = "alien-fighter", guestUrl = url, guest = {}, agree = true, ...options } = {}) {
  const p1 = await visit(t, `${url}?game=${game}&online`, options);
  const link = await p1.link();
  const p2 = await visit(t, link.replace(url, guestUrl), { ...options, ...guest });
  await assertPlaying(p1, p2);
  if (options.direct && agree) await Promise.all([p1, p2].map(agreeToDirect));
  return { p1, p2, link };
}

/** Each page runs further than it could by guessing alone, and has no notice up. */
export async function assertPlaying(...pages) {
  const goesOn = async ({ getGameState, until, page }) => {
    const { tick } = await getGameState();
    await until((state) => state.tick > tick + 30);
    await page.waitForSelector("#room-notice:empty", { state: "attached" });
  };
  await Promise.all(pages.map(goesOn));
}

/** From player select into the round. Each player uses the keys that are the other's in a local game. */
export async function startRound(p1, p2) {
  await p1.page.keyboard.press("KeyK");
  await p2.page.keyboard.press("KeyF");
  await p1.until((state) => state.players.every((player) => player.locked));
  await p1.page.keyboard.press("Enter");
  await Promise.all([p1, p2].map((player) => player.until((state) => state.phase === "playing")));
}

/** Runs in the page: closes in and attacks by the keyboard, until the other side has no more than `health`. */
function attack([side, health]) {
  const send = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  const hold = (code, isHeld) => send(isHeld ? "keydown" : "keyup", code);
  return new Promise((done) => {
    const timer = setInterval(() => {
      const { game, players, gameOver } = window.getGameState();
      const [own, other] = [players[side], players[1 - side]];
      const [gap, isDone] = [other.x - own.x, gameOver || (health > 0 && other.health <= health)];
      const walks = !isDone && (Math.abs(gap) > 1.5 || own.facing * gap < 0);
      hold("KeyD", walks && gap > 0);
      hold("KeyA", walks && gap < 0);
      const keys = game === "model-duel" ? [Math.abs(gap) < 2 && "KeyJ"] : [Math.abs(gap) < 3 && "KeyF", "KeyH"];
      for (const key of isDone ? [] : keys.filter(Boolean)) for (const isHeld of [true, false]) hold(key, isHeld);
      if (isDone) done(clearInterval(timer));
    }, 30);
  });
}

export const beatDown = (player, side, health = 0) => player.page.evaluate(attack, [side, health]);

/** With no key held, guesses are right, so every page has the same hash for a tick. */
export async function assertSameGame(...pages) {
  const from = (await pages[0].getGameState()).tick + 30;
  await pages[0].until((state) => state.tick >= from);
  const seen = pages.map(() => new Map());
  const inCommon = (hashes) => [...hashes.keys()].filter((tick) => tick >= from && seen[0].has(tick));
  // Frames run several ticks at once on a busy machine, so each page is stepped through a run of them.
  const sample = ({ page }) => page.evaluate(() => Array.from({ length: 12 }, () => window.stepGame(1)));
  for (const deadline = Date.now() + PATIENCE; seen.some((hashes) => inCommon(hashes).length < 3); ) {
    assert.ok(Date.now() < deadline, "the pages showed no ticks in common");
    const runs = await Promise.all(pages.map(sample));
    runs.forEach((run, index) => run.forEach(({ tick, hash }) => seen[index].set(tick, hash)));
  }
  for (const hashes of seen) for (const tick of inCommon(hashes)) assert.equal(hashes.get(tick), seen[0].get(tick));
}

/** Select, a round that P2 wins with a watcher coming in half-way, and the rematch. Gives the watcher. */
export async function playToRematch(t, { p1, p2, link }, watcherOptions) {
  await p2.page.keyboard.press("KeyD");
  await p1.until((state) => state.players[1].fighter === "TOXIC");
  await p2.page.keyboard.press("ArrowLeft");
  await p1.until((state) => state.players[1].fighter === "MAGMA");
  await startRound(p1, p2);
  await beatDown(p1, 0, 99);
  await beatDown(p2, 1, 70);

  const watcher = await visit(t, link, watcherOptions);
  await watcher.until((state) => state.phase === "playing" && state.players[0].health <= 70);
  await p1.shows("#room-readout", /1\swatching/);
  await beatDown(p2, 1);
  for (const page of [p1, p2, watcher]) {
    const { winner, score } = await page.until((state) => state.gameOver);
    assert.deepEqual({ winner, score }, { winner: 1, score: [0, 1] });
  }
  await assertSameGame(p1, p2, watcher);

  await p1.page.keyboard.press("KeyR");
  for (const page of [p1, p2, watcher]) await page.until((state) => state.phase === "playing" && state.round === 2);
  return watcher;
}
