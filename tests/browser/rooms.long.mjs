// A room over a whole night: turns, a tournament, reloads, emotes and characters. `crates/server/rooms/tests/` has the server's side.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { assertAccessible } from "./support/accessibility.mjs";
import { startCoturn } from "./support/coturn.mjs";
import { drop, riggedGlb } from "./support/models.mjs";
import { assertPlaying, assertSameGame, beatDown, meet, openRoom, pressInRoom, startRooms, startRound, visit } from "./support/online.mjs";
import { pictureAfter } from "./support/webgl.mjs";

const LIMIT = { timeout: 240_000 };

const sits = ({ page }, seat) => page.waitForSelector(`body[data-seat=${seat}]:is([data-room=playing], [data-room=watching])`, { state: "attached" });
const named = (name) => ({ initScripts: [`localStorage["ringside.online"] ??= ${JSON.stringify(JSON.stringify({ version: 1, name }))}`] });

test("winner stays while people come and go, and then a tournament has a champion", LIMIT, async (t) => {
  const { p1: host, p2: second, link } = await meet(t, (await startRooms(t)).url, { game: "model-duel", guest: named("<img src=x>") });
  const third = await visit(t, link, named("=1+1"));
  await pressInRoom(host, ">> text=Winner stays");
  await third.shows("#room-line", "3 here · Next to play");
  await pressInRoom(host, '>> text="Nice!"');
  await second.shows("#room-emotes", "Guest 1: Nice!");

  await beatDown(second, 1);
  await Promise.all([sits(third, "p1"), sits(second, "p2"), sits(host, "watcher")]);
  await assertPlaying(host, second, third);
  await assertSameGame(second, third, host);

  const fourth = await visit(t, link, named("'; --"));
  await fourth.shows("#room-line", "Number 2 in the queue");
  await host.page.$eval('#pause [data-action="go"]', (home) => home.click());
  await host.page.click("#question-yes");
  await host.page.close();
  await fourth.shows("#room-line", "3 here · Next to play");
  await openRoom(fourth);
  await fourth.shows("#room-people", /<img src=x> Playing · Host · ★1[^]*=1\+1 Playing[^]*'; -- \(you\)/);
  assert.equal(await fourth.page.locator("img[src=x], #room-formats").count(), 0);

  await pressInRoom(second, '>> text="Tournament"', true);
  await fourth.page.waitForSelector(".bracket", { state: "attached" });
  await openRoom(second);
  await assertAccessible(second.page);
  for (const left of [1, 0]) {
    await second.page.waitForSelector("body:is([data-room=playing], [data-room=watching])", { state: "attached" });
    await pressInRoom(second, "#room-matches button:has-text('wins') >> nth=0", true);
    await second.page.waitForFunction((left) => document.querySelectorAll(".bracket [data-lost]").length === 2 - left, left);
  }
  const headlines = [second, third, fourth].map(({ page }) => page.locator("#room[open] #room-news", { hasText: "is the champion" }).textContent());
  assert.equal(new Set(await Promise.all(headlines)).size, 1);
});

test("a reload in mid-round resumes with the same hash, for either player and in all three duels", LIMIT, async (t) => {
  const { url } = await startRooms(t);
  for (const game of ["main-event", "alien-fighter", "model-duel"]) {
    const { p1, p2, link } = await meet(t, url, { game, direct: game === "alien-fighter" });
    if (game !== "model-duel") {
      for (const { page } of [p1, p2]) await page.keyboard.press("KeyF");
      await p1.until((state) => state.players.every((player) => player.locked));
      await p1.page.keyboard.press("Enter");
    }
    await beatDown(p1, 0, (await p1.until((state) => state.phase === "playing")).players[1].health - 1);
    const watcher = await visit(t, link);
    for (const reloaded of [p2, p1]) {
      const before = await p1.getGameState();
      await reloaded.reload();
      const { players, phase } = await reloaded.until((state) => state.tick > before.tick);
      assert.ok(phase === "playing" && players[1].health <= before.players[1].health, game);
      await assertPlaying(p1, p2, watcher);
      await assertSameGame(p1, p2, watcher);
    }
    for (const { page } of [p1, p2, watcher]) await page.close();
  }
});

/** The share of the picture's width at which the yellow test figure stands, if it shows. */
async function yellowAt({ page }) {
  const [picture, columns] = [await pictureAfter(page, 0), []];
  for (let at = 0; at < picture.length; at += 4) {
    const [red, green, blue] = picture.slice(at, at + 3);
    if (red > 90 && green > red * 0.85 && blue < red * 0.45) columns.push((at / 4) % 160);
  }
  return columns.length > 3 ? columns.reduce((sum, column) => sum + column) / columns.length / 160 : undefined;
}

async function bringAndOffer({ page }) {
  await drop(page, { "hero.glb": riggedGlb() });
  await page.waitForSelector("#character-facts:has-text('2 clips')");
  await page.click("#characters [data-action=fight]");
  await pressInRoom({ page }, ">> text=Show my character");
  await page.click("#room >> text=Done");
}

test("a friend and a watcher see your character once they accept it, and keep nothing", LIMIT, async (t) => {
  const { p1: friend, p2: owner, link } = await meet(t, (await startRooms(t)).url, { game: "model-duel" });
  const watcher = await visit(t, link);
  await bringAndOffer(owner);
  for (const other of [friend, watcher]) {
    await other.page.waitForSelector("#room-line:has-text('See Guest 2’s character')", { state: "attached" });
    assert.equal(await yellowAt(other), undefined);
    await pressInRoom(other, ">> text=See hero");
    await other.page.click("#room >> text=Done");
    while ((await yellowAt(other)) === undefined) await assertPlaying(other);
    assert.ok((await yellowAt(other)) > 0.5);
  }
  await assertSameGame(friend, owner, watcher);

  await pressInRoom(owner, ">> text=Show my character");
  while ((await yellowAt(friend)) !== undefined) await assertPlaying(friend);
  await friend.page.$eval('#pause [data-action="open characters"]', (button) => button.click());
  assert.equal(await friend.page.locator("#characters option", { hasText: "hero" }).count(), 0);
});

test("an offer can be declined, is never over the fight, and its answer outlasts a reload", LIMIT, async (t) => {
  const { p1: friend, p2: owner, link } = await meet(t, (await startRooms(t)).url, { game: "main-event", viewport: { width: 800, height: 450 } });
  const [watcher, other] = [await visit(t, link), await visit(t, link)];
  await drop(owner.page, { "hero.glb": riggedGlb() });
  await owner.page.waitForSelector("#character-facts:has-text('2 clips')");
  await owner.page.click("#characters [data-action=fight]");
  await owner.page.click("text=Show your character");
  await watcher.page.click("#room-line >> text=character");
  await other.page.click("#room-line [aria-label='No thanks']");
  for (const { page, reload, shows } of [watcher, other]) {
    await reload();
    await shows("#room-line", "4 here");
    assert.doesNotMatch(await page.textContent("#room-line"), /character/);
  }
  await friend.shows("#room-line", "See Guest 2’s character");
  await startRound(friend, owner);
  await friend.page.waitForSelector("#room-line", { state: "hidden" });
});

/** Runs in the page: whatever the worker has baked, `window.forged` is sent in its place. */
function forgeCharacters() {
  window.Worker = class extends Worker {
    set onmessage(listener) {
      super.onmessage = ({ data }) => listener({ data: data.baked ? { baked: Uint8Array.from(window.forged) } : data });
    }
  };
}

test("a hostile character from a peer costs only itself", LIMIT, async (t) => {
  const { p1: friend, p2: owner } = await meet(t, (await startRooms(t)).url, { game: "model-duel", guest: { initScripts: [forgeCharacters] } });
  await pressInRoom(friend, ">> text=Accept all characters");
  const files = [
    [deflateSync(Buffer.alloc(100_000_000)), "it unpacks to over 12 MB"],
    [deflateSync(Buffer.alloc(4000, 0xff)), "it is damaged"],
    [deflateSync(Buffer.alloc(13_000_000)), "it unpacks to over 12 MB"],
    [Buffer.from("<script>"), "it is damaged"],
  ];
  for (const [index, [bytes, problem]] of files.entries()) {
    await owner.page.evaluate((bytes) => (window.forged = bytes), [...bytes]);
    await (index === 0 ? bringAndOffer(owner) : pressInRoom(owner, ">> text=Show my character"));
    await friend.shows("#room-people", `Their character is not shown: ${problem}`);
    await assertPlaying(friend, owner);
    await pressInRoom(owner, ">> text=Show my character");
  }
});

/** Runs in the page. */
function throughTurnOnly() {
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super({ ...configuration, iceTransportPolicy: "relay" });
    }
  };
}

test("a match goes through a real coturn", LIMIT, async (t) => {
  const server = await startRooms(t, await startCoturn(t));
  const { p1, p2 } = await meet(t, server.url, { game: "model-duel", direct: true, initScripts: [throughTurnOnly] });
  for (const player of [p1, p2]) await player.shows("#room-readout", "direct");
  const used = await p1.page.evaluate(async () => {
    const stats = await window.peers.at(-1).connection.getStats();
    const pair = stats.get([...stats.values()].find(({ type }) => type === "transport").selectedCandidatePairId);
    return [pair.localCandidateId, pair.remoteCandidateId].map((id) => stats.get(id).candidateType);
  });
  assert.deepEqual(used, ["relay", "relay"]);
  server.stop();
  await beatDown(p1, 0);
  assert.equal((await p2.until((state) => state.gameOver)).winner, 0);
});
