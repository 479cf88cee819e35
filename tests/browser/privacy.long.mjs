// By default nobody learns another player's network address, and the services beside the server keep none.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { startCoturn } from "./support/coturn.mjs";
import { freePort } from "./support/free-port.mjs";
import { startNginx } from "./support/nginx.mjs";
import { agreeToDirect, assertPlaying, meet, openRoom, startRooms, visit } from "./support/online.mjs";

const LIMIT = { timeout: 180_000 };
const run = promisify(execFile);

/** Collects as text all that a page receives, over HTTP from the API and over its sockets. */
function listen(heard) {
  return (page) => {
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload.toString("latin1"))));
    page.on("response", (response) => /\/api\//.test(response.url()) && response.text().then((text) => heard.push(text), () => {}));
  };
}

test("no page receives an address until both players agree, and friends are remembered", LIMIT, async (t) => {
  const { url } = await startRooms(t);
  const heard = [];
  const options = { direct: true, viewport: { width: 960, height: 600 }, beforeLoad: listen(heard) };
  const { p1, p2, link } = await meet(t, url, { ...options, agree: false });
  const addresses = () => heard.join().match(/\d+\.\d+\.\d+\.\d+|candidate|\.local/g) ?? [];
  const watcher = await visit(t, link, options);
  await assertPlaying(p1, p2, watcher);
  assert.deepEqual(addresses(), []);
  await agreeToDirect(p1);
  await p2.shows("#room-line", "Connect directly?");
  await assertPlaying(p1, p2);
  assert.deepEqual(addresses(), []);
  for (const { page } of [p1, p2, watcher]) assert.equal(await page.evaluate(() => window.peers.length), 0);

  await agreeToDirect(p2);
  for (const { shows } of [p1, p2]) await shows("#room-readout", "direct");
  assert.ok(addresses().includes("127.0.0.1"));

  const maker = await p2.reopen(`${url}?game=model-duel&online`);
  const friend = await p1.reopen(await maker.link());
  for (const { shows } of [maker, friend]) await shows("#room-readout", "direct");
  const again = await maker.reopen(`${url}?game=model-duel&online`);
  await assertPlaying(again, await visit(t, await again.link(), options));
  assert.equal(await again.page.evaluate(() => window.peers.length), 0);
});

test("a person whom the host removes stays out", LIMIT, async (t) => {
  const { p1: host, link } = await meet(t, (await startRooms(t)).url);
  const watcher = await visit(t, link);
  await openRoom(host);
  await host.page.click("#room-people li:has-text('Guest 3') >> text=Remove");
  await host.page.click("#question-yes");
  const ending = await watcher.ending();
  assert.deepEqual(await (await watcher.reopen(link)).ending(), ending);
});

/** Runs in the page: makes a room for each of `count` players, with the hello that this page sent, and gives their TURN logins. */
function loginsOf(count) {
  const token = history.state;
  const tokenAt = window.hello.findIndex((_, start) => token.every((byte, index) => window.hello[start + index] === byte));
  const loginOf = (_, player) => new Promise((done) => {
    const socket = new WebSocket(`ws://${location.host}/rooms/${String(player).padStart(24, "0")}`);
    socket.onopen = () => socket.send(window.hello.map((byte, at) => (at === tokenAt ? byte ^ (player + 1) : byte)));
    socket.onmessage = async ({ data }) => {
      // In the welcome, each of the three strings follows a byte with its length.
      const text = data.text && String.fromCharCode(...(await data.bytes()));
      let at = (text ?? "").indexOf("turn:") - 1;
      const next = () => text.slice(at + 1, (at += 1 + text.charCodeAt(at)));
      if (at >= 0) done({ urls: next(), username: next(), credential: next() });
    };
  });
  return Promise.all(Array.from({ length: count }, loginOf));
}

/** Runs in the page: connects the players in pairs through TURN alone, and counts those whose channel opens. */
async function connectThroughTurn(logins) {
  const peers = logins.map((login) => new RTCPeerConnection({ iceServers: [login], iceTransportPolicy: "relay" }));
  const channels = peers.map((peer) => peer.createDataChannel("", { negotiated: true, id: 0 }));
  async function describe(peer) {
    await peer.setLocalDescription();
    while (peer.iceGatheringState !== "complete") await new Promise((done) => (peer.onicegatheringstatechange = done));
    return peer.localDescription;
  }
  await Promise.all(peers.filter((_, index) => index % 2 === 0).map(async (caller, pair) => {
    await peers[2 * pair + 1].setRemoteDescription(await describe(caller));
    await caller.setRemoteDescription(await describe(peers[2 * pair + 1]));
  }));
  const open = () => channels.filter((channel) => channel.readyState === "open").length;
  for (let turn = 0; turn < 300 && open() < peers.length; turn += 1) await new Promise((done) => setTimeout(done, 100));
  return open();
}

function keepHello() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (bytes) {
    window.hello ??= bytes.slice();
    send.call(this, bytes);
  };
}

test("fifty players are connected through one coturn at once", LIMIT, async (t) => {
  const { url } = await startRooms(t, await startCoturn(t));
  const { page, link } = await visit(t, `${url}?online`, { direct: true, initScripts: [keepHello] });
  await link();
  await page.waitForSelector("#room[open] #room-link");
  assert.equal(await page.evaluate(connectThroughTurn, await page.evaluate(loginsOf, 50)), 50);
});

test("coturn lets nobody reach a private address that is written as IPv6", LIMIT, async (t) => {
  const [, url] = await startCoturn(t, "::1");
  async function isForbidden(peer) {
    const options = ["-p", url.split(":").at(-1), "-u", "player", "-W", "THE-SECRET", "-x", "-c", "-n", "1", "-e", peer, "::1"];
    const { stdout } = await run("turnutils_uclient", options, { timeout: 5000 }).catch((failure) => failure);
    return stdout.includes("Forbidden IP");
  }
  assert.deepEqual(await Promise.all(["::ffff:127.0.0.1", "::1"].map(isForbidden)), [true, false]);
});

test("nginx's lines for a public server send port 80 to HTTPS, also over IPv6", LIMIT, async (t) => {
  const [folder, plain, secure] = [mkdtempSync(join(tmpdir(), "ringside-")), await freePort(), await freePort()];
  t.after(() => rmSync(folder, { recursive: true }));
  const newKey = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "privkey.pem"];
  await run("openssl", ["req", "-x509", ...newKey, "-subj", "/CN=localhost", "-out", "fullchain.pem"], { cwd: folder });
  const moreChanges = {
    "#public ": "",
    "/etc/letsencrypt/live/play.example.com": folder,
    "listen 80;": `listen 127.0.0.1:${plain};`,
    "[::]:80;": `[::1]:${plain};`,
    "listen 443 ": `listen 127.0.0.1:${secure} `,
    "[::]:443 ": `[::1]:${secure} `,
  };
  const { url } = await startRooms(t);
  await startNginx(t, [url, (await startRooms(t)).url], { moreChanges });
  for (const host of ["127.0.0.1", "[::1]"]) {
    const { status, headers } = await fetch(`http://${host}:${plain}/?game=main-event`, { redirect: "manual" });
    assert.deepEqual([status, headers.get("location")], [301, `https://${host}/?game=main-event`]);
    const [answer] = await once(get(`https://${host}:${secure}/health`, { rejectUnauthorized: false }), "response");
    assert.equal(answer.resume().statusCode, 200);
  }
});

test("behind nginx a stranger gets no metrics, and no log has an address or a room", LIMIT, async (t) => {
  const servers = [await startRooms(t), await startRooms(t)];
  const log = [];
  const url = await startNginx(t, servers.map((server) => server.url), { log });
  const answer = await fetch(`${url}metrics`);
  assert.deepEqual([answer.status, /ringside_/.test(await answer.text())], [404, false]);
  for (const server of servers) {
    server.stop();
    while (await fetch(`${server.url}health`).catch(() => {}));
  }
  assert.equal((await fetch(`${url}rooms/${"a".repeat(24)}`)).status, 502);
  await fetch(`${url}health`);
  assert.doesNotMatch(log.join(), /client:|aaaa/);
});
