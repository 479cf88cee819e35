// From the link to the rematch, by each route.
import assert from "node:assert/strict";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { test } from "node:test";
import { layCable } from "./support/cable.mjs";
import { startNginx } from "./support/nginx.mjs";
import * as online from "./support/online.mjs";

const { SOCKET_ERRORS, assertPlaying, assertSameGame, beatDown, meet, playToRematch, startRooms, storedRound, visit } = online;
const LIMIT = { timeout: 180_000 };

test("the relay carries the match, with rollbacks", LIMIT, async (t) => {
  const server = await startRooms(t);
  const room = await meet(t, server.url, { guestUrl: (await layCable(t, server.url, 40)).url });
  const { p1, p2 } = room;
  const watcher = await playToRematch(t, room);

  await p1.shows("#room-readout", /\d+\sms\srelay/);
  assert.ok(Number((await p1.page.textContent("#room-readout")).match(/^\d+/)) >= 80);
  assert.ok(Number(await p1.page.getAttribute("#room-readout", "data-rollbacks")) > 0);
  const round = await storedRound(t, p1);
  assert.equal(round.online.side, 0);
  assert.deepEqual(await storedRound(t, p2), { ...round, online: { ...round.online, side: 1 } });

  for (const page of [p1, watcher]) await assert.rejects(page.setGameState({ round: 9 }), /online/);
  await watcher.page.keyboard.down("KeyD");
  await assertSameGame(p1, p2, watcher);
  assert.deepEqual((await watcher.getGameState()).players.map((player) => player.x), [-5, 5]);
});

test("play moves to WebRTC, and back to the relay when that fails", LIMIT, async (t) => {
  const server = await startRooms(t);
  const room = await meet(t, server.url, { direct: true });
  const { p1, p2 } = room;
  for (const player of [p1, p2]) await player.shows("#room-readout", "direct");
  const describe = () => {
    const { connection, channel } = window.peers.at(-1);
    return [channel.ordered, channel.maxRetransmits, connection.getConfiguration().iceServers];
  };
  assert.deepEqual(await p1.page.evaluate(describe), [false, 0, []]);

  const before = await server.metric("messages_passed_total");
  await assertPlaying(p1, p2);
  assert.ok((await server.metric("messages_passed_total")) - before < 10, "the relay still carries the match");
  await playToRematch(t, room);

  await p2.page.evaluate(() => window.peers.at(-1).connection.close());
  for (const player of [p1, p2]) await player.shows("#room-readout", "relay");
  await assertPlaying(p1, p2);
});

test("nginx before two servers brings everyone in a room to the same one", LIMIT, async (t) => {
  const servers = [await startRooms(t), await startRooms(t)];
  const url = await startNginx(t, servers.map((server) => server.url));
  const counts = (name) => Promise.all(servers.map((server) => server.metric(name)));

  const room = await meet(t, url, { allowedErrors: SOCKET_ERRORS });
  await playToRematch(t, room, { allowedErrors: SOCKET_ERRORS });
  assert.deepEqual((await counts("connections")).sort(), [0, 3]);
  assert.equal((await fetch(`${url}metrics`)).status, 404);

  // Forty other rooms all falling to one server has a chance of one in 500,000,000,000.
  await room.p1.page.evaluate(async () => {
    for (let number = 0; number < 40; number += 1) {
      const socket = new WebSocket(`ws://${location.host}/rooms/${String(number).padStart(24, "0")}`);
      socket.onopen = () => socket.send("no hello");
      await new Promise((closed) => (socket.onclose = closed));
    }
  });
  const [one, other] = await counts('connections_closed_total{reason="bad_message"}');
  assert.ok(one > 0 && other > 0 && one + other === 40, `${one} and ${other}`);

  // With one server down, its rooms must fail to connect, and not reach the other server.
  servers[0].stop();
  while (await fetch(`${servers[0].url}health`).catch(() => {}));
  const reached = await room.p1.page.evaluate(async () => {
    let opened = 0;
    for (let number = 0; number < 40; number += 1) {
      const socket = new WebSocket(`ws://${location.host}/rooms/${String(number).padStart(24, "0")}`);
      socket.onopen = () => socket.send(`no hello ${(opened += 1)}`);
      await new Promise((closed) => (socket.onclose = closed));
    }
    return opened;
  });
  assert.equal(reached, other);
});

test("an unreachable STUN server does not hold up the match", LIMIT, async (t) => {
  const silent = createSocket("udp4");
  await once(silent.bind(0, "127.0.0.1"), "listening");
  t.after(() => silent.close());
  const asked = once(silent, "message");
  const server = await startRooms(t, ["--ice", `stun:127.0.0.1:${silent.address().port}`]);

  const { p1, p2 } = await meet(t, server.url);
  await Promise.all([p1, p2].map(online.agreeToDirect));
  await asked;
  assert.equal(await p1.page.evaluate(() => window.peers[0].connection.iceGatheringState), "gathering");
  await p1.shows("#room-readout", "relay");
});

test("Model Duel is for two, tells each their own result, and needs no WebRTC", LIMIT, async (t) => {
  const server = await startRooms(t);
  const options = { initScripts: ["delete window.RTCPeerConnection"] };
  const p1 = await visit(t, `${server.url}?game=model-duel&online`, options);
  const link = await p1.link();
  const p2 = await visit(t, link, options);
  await p2.shows("#room-notice", /Fight in [123]/);
  await p2.page.keyboard.down("KeyA");
  const walking = await p2.until((state) => state.players[1].vx < 0);
  assert.ok(walking.tick > 180, `P2 set off at tick ${walking.tick}`);
  await p2.page.keyboard.up("KeyA");
  await assertPlaying(p1, p2);
  // The room knows its game.
  const watcher = await visit(t, link.replace("game=model-duel&", ""));
  const { tick } = await p1.getGameState();
  await p1.until((state) => state.tick > tick + 90);
  assert.equal((await p1.getGameState()).players[0].health, 100, "the standard enemy is playing P2");

  await beatDown(p2, 1);
  await p1.shows("#duel-result", "DEFEATED");
  await p2.shows("#duel-result", "YOU WIN!");
  await watcher.shows("#duel-result", /^GUEST 2 WINS$/i);
  await watcher.shows("#room-readout", "You are watching");
  assert.deepEqual(await p1.page.locator("#bars b").allTextContents(), ["P1", "P2 ★1"]);
  assert.deepEqual(await watcher.page.locator("#bars b").allTextContents(), ["P1", "P2 ★1"]);
  await p2.page.keyboard.press("KeyR");
  for (const page of [p1, p2, watcher]) await page.until((state) => state.phase === "playing");
});
