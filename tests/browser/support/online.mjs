// Pages that meet in a room of a real server, on the real clock.
import assert from "node:assert/strict";
import { openGame } from "./harness.mjs";
import { startRingside } from "./ringside-server.mjs";
import { skipDrawing } from "./webgl.mjs";

/** What the browser logs by itself when a connection is cut or refused. */
export const SOCKET_ERRORS = [/WebSocket connection to/];

/** Starts a server with these options for the test `t`. */
export async function startRooms(t, options = []) {
  const server = await startRingside(["--log", "off", ...options]);
  t.after(server.stop);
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
  const game = await openGame(t, url, {
    // Only a page with this permission learns its loopback address, and announces no name on the local network.
    context: { permissions: ["microphone"] },
    ...options,
    initScripts: [...(draw ? [] : [skipDrawing]), `(${fenceWebRtc})(${direct})`, ...initScripts],
  });
  const { page } = game;

  /** Waits until `isSo(state)`, which runs in the page, and gives the state. */
  async function until(isSo) {
    const found = await page.waitForFunction(`(state => (${isSo})(state) && state)(getGameState())`, null, { polling: 20 });
    return found.jsonValue();
  }

  const shows = (selector, hasText) => page.locator(selector, { hasText }).waitFor();

  async function link() {
    await page.waitForURL(/[?&]room=[0-9a-f]{24}/);
    return page.url();
  }

  /** Waits for the end of the visit, and gives its title and text. */
  async function ending() {
    await page.waitForSelector("#room-ended[open]");
    return page.locator("#room-ended :is(h2, p)").allInnerTexts();
  }

  return { ...game, until, shows, link, ending };
}

/** Two pages in a match that is running. The guest may come by another address, `guestUrl`. */
export async function meet(t, url, { game = "alien-fighter", guestUrl = url, guest = {}, ...options } = {}) {
  const p1 = await visit(t, `${url}?game=${game}&online`, options);
  const link = await p1.link();
  const p2 = await visit(t, link.replace(url, guestUrl), { ...options, ...guest });
  await assertPlaying(p1, p2);
  return { p1, p2, link };
}

/** Each page runs further than it could by guessing alone, and has no notice up. */
export async function assertPlaying(...pages) {
  const goesOn = async ({ getGameState, until, page }) => {
    await until(`(state) => state.tick > ${(await getGameState()).tick + 30}`);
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
      const [gap, isDone] = [players[1 - side].x - players[side].x, gameOver || (health > 0 && players[1 - side].health <= health)];
      hold("KeyD", !isDone && gap > 1);
      hold("KeyA", !isDone && gap < -1);
      const key = game === "model-duel" ? "KeyJ" : "KeyF";
      if (!isDone && Math.abs(gap) < 2) for (const isHeld of [true, false]) hold(key, isHeld);
      if (isDone) done(clearInterval(timer));
    }, 30);
  });
}

export const beatDown = (player, side, health = 0) => player.page.evaluate(attack, [side, health]);

/** With no key held, guesses are right, so every page has the same hash for a tick. */
export async function assertSameGame(...pages) {
  const from = (await pages[0].getGameState()).tick + 40;
  const collect = ([from, to]) =>
    new Promise((done) => {
      const hashes = {};
      (function look() {
        const { tick, hash } = window.getGameState();
        if (tick >= from) hashes[tick] = hash;
        if (tick < to) requestAnimationFrame(look);
        else done(hashes);
      })();
    });
  const [first, ...others] = await Promise.all(pages.map(({ page }) => page.evaluate(collect, [from, from + 90])));
  for (const hashes of others) {
    const common = Object.keys(hashes).filter((tick) => tick in first);
    assert.notEqual(common.length, 0, "the pages showed no tick in common");
    for (const tick of common) assert.equal(hashes[tick], first[tick], `tick ${tick}`);
  }
}

/** Select, a round that P2 wins with a watcher coming in half-way, and the rematch. Gives the watcher. */
export async function playToRematch(t, { p1, p2, link }) {
  await p2.page.keyboard.press("KeyD");
  await p1.until((state) => state.players[1].fighter === "TOXIC");
  await p2.page.keyboard.press("ArrowLeft");
  await p1.until((state) => state.players[1].fighter === "MAGMA");
  await startRound(p1, p2);
  await beatDown(p1, 0, 99);
  await beatDown(p2, 1, 70);

  const watcher = await visit(t, link);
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
