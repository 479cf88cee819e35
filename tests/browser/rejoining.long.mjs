// A match outlasts a closed tab, a reload and a frozen page, and ends as one whole replay.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { layCable } from "./support/cable.mjs";
import * as online from "./support/online.mjs";

const { SOCKET_ERRORS, assertPlaying, assertSameGame, beatDown, giveUp, meet, openRoom, startRooms, storedRound, visit } = online;
const LIMIT = { timeout: 180_000 };

const seatOf = ({ page }) => page.getAttribute("body", "data-seat");

test("a match with a reload and a closed tab in it is one whole replay on both sides", LIMIT, async (t) => {
  const { p1, p2: first } = await meet(t, (await startRooms(t)).url, { game: "model-duel" });
  await beatDown(p1, 0, 99);
  await p1.reload();
  await assertPlaying(p1, first);
  const p2 = await first.reopen();
  await p2.until((state) => state.players[1].health < 100);
  await assertPlaying(p1, p2);
  assert.equal(await seatOf(p2), "p2");
  await beatDown(p2, 1);
  for (const { page } of [p1, p2]) await page.waitForSelector("#model-duel [data-action=share-replay]");
  const round = await storedRound(t, p1);
  assert.equal(round.winner, 1);
  assert.deepEqual(await storedRound(t, p2), { ...round, online: { ...round.online, side: 1 } });
});

test("a win by forfeit has its result in the replay, and can be shared", LIMIT, async (t) => {
  const { p1, p2 } = await meet(t, (await startRooms(t)).url, { game: "model-duel" });
  await beatDown(p2, 1, 99);
  await giveUp(p2);
  await p1.page.click("#room >> text=Share your last match");
  assert.match(await p1.page.inputValue("#share input[type=text]"), /#replay=/);
  const { winner, forfeited } = await storedRound(t, p1);
  assert.deepEqual([winner, forfeited], [0, true]);
});

test("a closed tab has its rated match back, by the link and by Quick match", LIMIT, async (t) => {
  const { url } = await startRooms(t);
  const one = await visit(t, `${url}?game=main-event&quick`);
  let other = await visit(t, `${url}?game=main-event&quick`);
  await online.strikeRatedBlow(one, other);
  const seat = await seatOf(other);
  for (const address of [other.page.url(), `${url}?game=main-event&quick`]) {
    other = await other.reopen(address);
    await other.until(({ players }) => players.some((it) => it.health < it.maxHealth));
    await assertSameGame(one, other);
    assert.equal(await seatOf(other), seat);
  }
});

test("a tournament's champion who presses Enter stays, and sees the result", LIMIT, async (t) => {
  const { p1: host, p2, link } = await meet(t, (await startRooms(t)).url, { game: "alien-fighter" });
  await openRoom(host);
  await host.page.click('#room >> text="Tournament"');
  await host.page.click("#question-yes");
  await host.page.waitForSelector(".bracket", { state: "attached" });
  await openRoom(host);
  await host.page.$eval("#room", (room) => (room.scrollTop = room.scrollHeight));
  await host.page.keyboard.press("Escape");
  await assertPlaying(host, p2);
  await online.startRound(host, p2);
  const side = Number((await seatOf(host)) === "p2");
  await beatDown(host, side);
  await host.shows("#alien-fighter .verdict h2", /YOU WIN/i);
  assert.doesNotMatch(await host.page.innerText("#alien-fighter .verdict"), /Press R/);
  assert.ok(!(await host.page.locator("#alien-fighter .verdict button:visible").allInnerTexts()).includes(""));
  await p2.shows("#alien-fighter .verdict h2", /Guest 1 WINS/i);

  await host.shows("#room[open] #room-news", "Guest 1 is the champion");
  assert.equal(await host.page.$eval("#room", (room) => room.scrollTop), 0);
  for (const key of ["Enter", "Space"]) await host.page.keyboard.press(key);
  assert.deepEqual([host.page.url(), await host.page.isVisible("#room-news")], [link, true]);
});

test("a match with 150 ms of latency goes on after one page was frozen for 10 s", LIMIT, async (t) => {
  const server = await startRooms(t);
  const cable = await layCable(t, server.url, 75);
  const { p1, p2 } = await meet(t, server.url, { game: "model-duel", guestUrl: cable.url, allowedErrors: SOCKET_ERRORS });
  await beatDown(p1, 0, 99);
  assert.ok(Number((await p1.page.textContent("#room-readout")).match(/^\d+/)) >= 150);

  // The debugger stops every timer and handler of the page, and gives it no warning.
  const debugging = await p2.page.context().newCDPSession(p2.page);
  await debugging.send("Debugger.enable");
  await debugging.send("Debugger.pause");
  await Promise.all([sleep(10_000), p1.shows("#room-notice", /No word from Guest 2/)]);
  await debugging.send("Debugger.disable");
  await assertPlaying(p1, p2);
  await assertSameGame(p1, p2);
  await beatDown(p1, 0);
  for (const { page } of [p1, p2]) await page.waitForSelector("#model-duel [data-action=share-replay]");
  const rounds = await Promise.all([p1, p2].map((player) => storedRound(t, player)));
  assert.deepEqual(rounds.map(({ winner, hash }) => [winner, hash]), Array(2).fill([0, rounds[0].hash]));
});
