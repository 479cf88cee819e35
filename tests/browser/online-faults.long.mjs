// Connections that stall, drop or are refused.
import assert from "node:assert/strict";
import { test } from "node:test";
import { layCable } from "./support/cable.mjs";
import { SOCKET_ERRORS, assertPlaying, assertSameGame, meet, startRooms, startRound, visit } from "./support/online.mjs";
import { dropFile, fixture } from "./support/replays.mjs";

const LIMIT = { timeout: 120_000 };

/** Runs in the page. `setHidden` does what a browser does to a tab: no more frames, and timers barely run. */
function installHiding() {
  const [{ requestAnimationFrame, setInterval }, waiting] = [window, []];
  let hidden = false;
  Object.defineProperty(document, "hidden", { get: () => hidden });
  window.requestAnimationFrame = (frame) => (hidden ? waiting.push(frame) : requestAnimationFrame(frame));
  window.setInterval = (run, every) => setInterval(() => hidden || run(), every);
  window.setHidden = (isHidden) => {
    hidden = isHidden;
    document.dispatchEvent(new Event("visibilitychange"));
    if (!hidden) waiting.splice(0).forEach((frame) => requestAnimationFrame(frame));
  };
}

/** Runs in the page. `window.beats` counts the server's heartbeats, which are its only messages of one byte. */
function countBeats() {
  window.beats = 0;
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => (window.beats += data.byteLength === 1));
    }
  };
}

/** Runs in the page. `window.tamper` may change the bytes of each message that the page sends. */
function installTampering() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (bytes) {
    window.socket = this;
    send.call(this, window.tamper?.(bytes.slice()) ?? bytes);
  };
}

test("a hidden tab is shown as away, and play resumes", LIMIT, async (t) => {
  const { p1, p2 } = await meet(t, (await startRooms(t)).url, { initScripts: [countBeats], guest: { initScripts: [installHiding] } });
  await p2.page.evaluate(() => window.setHidden(true));
  await p1.shows("#room-notice", "Guest 2 is away");
  // Three more beats take longer than a silent player goes unreported.
  await p1.page.waitForFunction((beats) => window.beats >= beats + 3, await p1.page.evaluate(() => window.beats));
  assert.match(await p1.page.textContent("#room-notice"), /Guest 2 is away/);
  await p2.page.evaluate(() => window.setHidden(false));
  await assertPlaying(p1, p2);
});

test("a dropped connection shows a notice, resumes when it returns, and ends after 15 s", LIMIT, async (t) => {
  const server = await startRooms(t);
  const cable = await layCable(t, server.url);
  const { p1, p2, link } = await meet(t, server.url, { guestUrl: cable.url, allowedErrors: SOCKET_ERRORS });
  const watcher = await visit(t, link.replace(server.url, cable.url), { allowedErrors: SOCKET_ERRORS });
  await assertPlaying(watcher);

  const firstNotice = p1.page.$eval("#room-notice", (notice) => new Promise((shown) => {
    new MutationObserver(() => shown(notice.textContent)).observe(notice, { childList: true });
  }));
  await p1.getGameState();
  cable.cut();
  // The count falls to 14 after one second, so the notice has come before that.
  await Promise.all([
    firstNotice.then((text) => assert.match(text, /No word from Guest 2.* 15 s/)),
    p2.shows("#room-notice", "Reconnecting"),
    watcher.shows("#room-notice", "Reconnecting"),
  ]);
  await p1.page.keyboard.press("KeyD");
  await p1.shows("#room-notice", / (1[0-2]|\d) s/);
  cable.mend();
  await assertPlaying(p1, p2, watcher);
  await p2.until((state) => state.players[0].fighter === "MAGMA");
  await assertSameGame(p1, p2, watcher);

  cable.cut();
  await p1.shows("#room-notice", / [1-5] s/);
  await p1.shows("#room[open] #room-news", "Guest 2 lost the connection");
  assert.equal((await p2.ending())[0], "Connection lost");
  assert.equal((await watcher.ending())[0], "No connection");
});

test("malformed packets are dropped, and a player who leaves gives their seat to the next visitor", LIMIT, async (t) => {
  const server = await startRooms(t);
  const { p1, p2, link } = await meet(t, server.url, { direct: true, initScripts: [installTampering] });
  await p2.shows("#room-readout", "direct");
  await p2.page.evaluate(() => {
    const [RELAY, SIGNAL, ANSWER, CANDIDATE, { channel }] = [2, 3, 1, 2, window.peers.at(-1)];
    for (const junk of ["text", new Uint8Array(0), new Uint8Array(9000), new Uint8Array(40).fill(255)]) channel.send(junk);
    window.socket.send(Uint8Array.of(RELAY, 3, 255, 255, 255));
    for (const kind of [ANSWER, CANDIDATE]) for (const text of "7{") window.socket.send(Uint8Array.of(SIGNAL, kind, 1, text.charCodeAt(0)));
  });
  await assertPlaying(p1, p2);
  assert.equal(await server.metric("connections"), 2);

  await startRound(p1, p2);
  await p2.page.keyboard.press("Escape");
  await p2.page.click('#pause [data-action="go"]');
  await p2.page.click("#question-yes");
  await p1.shows("#room[open] #room-news", "Guest 2 left the match.");
  assert.equal((await p2.getGameState()).game, null);
  await assertPlaying(p1, await visit(t, link));
});

test("a reload keeps the seat before the match, and a copy of the tab takes it over", LIMIT, async (t) => {
  const server = await startRooms(t);
  const p1 = await visit(t, `${server.url}?game=alien-fighter&online`);
  const link = await p1.link();
  await p1.reload();
  await p1.shows("#room-status", "Send this link");
  const p2 = await visit(t, link);
  await assertPlaying(p1, p2);
  const token = await p1.page.evaluate(() => [...history.state]);
  const copy = await visit(t, link, { initScripts: [`history.replaceState(Uint8Array.of(${token}), "")`] });
  assert.equal((await p1.ending())[0], "Open elsewhere");
  await assertPlaying(copy, p2);
  await p1.page.click("text=New room");
  await p1.page.waitForSelector("#room[open] #room-link");
  assert.notEqual(await p1.link(), link);
});

test("a full, expired or unknown room, a busy server and a different version each have their message", LIMIT, async (t) => {
  async function title(url, options) {
    const { page, ending } = await visit(t, url, options);
    // Nine pages on the real clock would starve each other.
    return (await ending().finally(() => page.close()))[0];
  }
  const small = await startRooms(t, ["--max-watchers", "0", "--max-rooms", "1"]);
  const { link } = await meet(t, small.url);
  assert.equal(await title(link), "Room full");
  assert.equal(await title(`${small.url}?online`), "Server busy");
  assert.equal(await title(`${small.url}?room=${"0".repeat(24)}`), "Room not found");
  assert.equal(await title(link.slice(0, -3)), "Room not found");
  assert.equal(await title(`${small.url}?game=trump-vs-biden&online`), "A game for one");
  const anotherProtocol = () => (window.tamper = (hello) => hello.with(0, hello[0] ^ 1));
  assert.equal(await title(link, { initScripts: [installTampering, anotherProtocol] }), "Different version");

  const impatient = await startRooms(t, ["--room-idle", "1"]);
  const maker = await visit(t, `${impatient.url}?online`);
  assert.equal((await maker.ending())[0], "Room expired");
  assert.equal(await title(await maker.link()), "Room expired");
});

test("a server that stops says so, and a direct match does without it", LIMIT, async (t) => {
  const server = await startRooms(t);
  const { p1, p2, link } = await meet(t, server.url, { direct: true });
  const watcher = await visit(t, link);
  await assertPlaying(watcher);
  for (const player of [p1, p2]) await player.shows("#room-readout", "direct");
  server.stop();
  assert.equal((await watcher.ending())[0], "Server stopping");
  await assertPlaying(p1, p2);
  await assertPlaying(p1, p2);
});

test("a room outlasts its maker's closed tab and a change of game, under one link", LIMIT, async (t) => {
  const first = await visit(t, `${(await startRooms(t)).url}?online`);
  const link = await first.link();
  await first.page.click("text=Play Model Duel instead");
  await first.until((state) => state.game === "model-duel");
  await first.page.close();

  const maker = await visit(t, link);
  await maker.page.waitForSelector("#room[open] #room-link");
  const friend = await visit(t, link);
  await assertPlaying(maker, friend);
  const seats = await Promise.all([maker, friend].map(({ page }) => page.getAttribute("body", "data-seat")));
  assert.deepEqual([seats.sort(), (await friend.getGameState()).game], [["p1", "p2"], "model-duel"]);
});

test("Back, Home and a dropped replay each ask before they end a match", LIMIT, async (t) => {
  const p1 = await visit(t, (await startRooms(t)).url);
  await p1.page.click("text=Play online");
  const link = await p1.link();
  const p2 = await visit(t, link);
  await assertPlaying(p1, p2);
  await startRound(p1, p2);
  const back = () => p1.page.evaluate(() => history.back());
  const home = () => p1.page.$eval('#pause [data-action="go"]', (button) => button.click());
  for (const leave of [back, home, () => dropFile(p1.page, fixture("model-duel"))]) {
    await leave();
    await p1.shows("#question p", "Leave the match?");
    await p1.page.keyboard.press("Enter");
    await assertPlaying(p1, p2);
    assert.equal(p1.page.url(), link);
  }
  await back();
  await p1.page.click("#question-yes");
  await p1.until((state) => state.game === null);
  await p2.shows("#room[open] #room-news", "Guest 1 left the match.");
});

test("a page that is cut off opens no socket until the server answers again", LIMIT, async (t) => {
  const server = await startRooms(t);
  const cable = await layCable(t, server.url);
  const { p1, p2 } = await meet(t, server.url, { guestUrl: cable.url, allowedErrors: SOCKET_ERRORS });
  let sockets = 0;
  p2.page.on("websocket", () => (sockets += 1));
  cable.cut();
  await p1.shows("#room-notice", / [1-9] s/);
  cable.mend();
  await assertPlaying(p1, p2);
  assert.equal(sockets, 1);
});
