// Quick match, the daily run and the boards. `crates/server/ladder/tests/` has the server's side.
import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible } from "./support/accessibility.mjs";
import { startNginx } from "./support/nginx.mjs";
import { assertSameGame, giveUp, startRooms, strikeRatedBlow, visit } from "./support/online.mjs";
import { startPostgresql } from "./support/postgresql.mjs";

const LIMIT = { timeout: 180_000 };

test("two strangers are paired, fight through a reload, and see their new ratings, on two servers with one PostgreSQL", LIMIT, async (t) => {
  const options = ["--database", await startPostgresql(t), "--trust-proxy", "127.0.0.1"];
  const url = await startNginx(t, [(await startRooms(t, options)).url, (await startRooms(t, options)).url]);
  const noWebRtc = "window.RTCPeerConnection = class { constructor() { console.error('a stranger was offered an address') } }";
  const one = await visit(t, url, { initScripts: [noWebRtc] });
  await one.page.dblclick("#quick-match");
  await one.shows("#community-line", /Nobody else is about/);
  const other = await visit(t, `${url}?game=main-event&quick`, { initScripts: [noWebRtc] });
  await strikeRatedBlow(one, other);
  const preview = await (await fetch(`${url}f/1`)).text();
  assert.ok(preview.includes(`"${url}api/fighters/1/portrait"`), preview);
  await one.page.keyboard.press("Escape");
  await one.shows("#pause", "The match goes on meanwhile.");
  assert.equal(await one.page.isVisible("#room-goes-on"), true);
  await one.page.keyboard.press("Escape");
  const address = one.page.url();
  await other.reload();
  await other.until(({ players }) => players.some((it) => it.health < it.maxHealth));
  await assertSameGame(one, other);

  await giveUp(other);
  await one.shows("#rated", /You won\s+1662 \+162\s+By forfeit/i);
  await one.shows("#rated .keep-code code", /^[0-9a-f-]{39}$/);
  await one.page.click("text=I have kept it");
  await one.page.selectOption("#rated select", "stalling");
  await one.shows("#rated", "Reported to the host.");
  const stranger = await visit(t, address);
  await stranger.shows("#rated", /won by forfeit/);
  await stranger.page.close();

  await one.page.click("text=Find another match");
  await other.page.click("#quick-match");
  await strikeRatedBlow(one, other);
  await giveUp(other);
  await one.shows("#rated", /You won\s+16[7-9]\d/i);
  assert.doesNotMatch(await one.page.textContent("#rated"), /Reported|recovery code/);
  await one.page.keyboard.press("Escape");
  await one.shows("#community-line", "You won");
  await other.page.click("#home >> text=Boards");
  await other.shows("#boards tbody", /16[7-9]\d\?? \(2–0\)[^]*12\d\d\?? \(0–2\)/);
  assert.deepEqual(await other.page.locator("#boards [aria-current=true]").allInnerTexts().then((all) => all.map((it) => it.split(/\s/)[0])), ["Ratings", "2"]);
  const names = await other.page.locator("#boards tbody bdi").allTextContents();
  await other.page.click("#boards >> text=Watch");
  await other.page.waitForSelector("body[data-mode=replay]", { state: "attached" });
  assert.equal(names.length, 2);
  for (const name of names) await other.page.waitForSelector(`#gauges .name[data-player="${name}"]`);
});

test("whoever walks out at select rates nobody and waits, while the other goes on searching", LIMIT, async (t) => {
  const { url } = await startRooms(t);
  const search = () => visit(t, `${url}?game=main-event&quick`, { allowedErrors: [/429/] });
  const [one, leaver] = [await search(), await search()];
  for (const { shows } of [one, leaver]) await shows("#room-notice", /s to choose/);
  await giveUp(leaver);
  await one.shows("#community-line", /That match never began\. Looking for an opponent/);
  await leaver.page.click("#quick-match");
  await leaver.shows("#community-line", /\d+ s/);
  assert.deepEqual((await (await fetch(`${url}api/boards/main-event`)).json()).entries, []);
});

test("the search outlasts a reload and an outage, and ends with Cancel or on leaving Main Event", LIMIT, async (t) => {
  const server = await startRooms(t);
  const { page, shows, reload } = await visit(t, `${server.url}?game=main-event&quick`, { allowedErrors: [/Failed to load resource/] });
  const isQueued = () => shows("#community-line", /Nobody else is about/);
  const leavesQueue = (leave) => Promise.all([page.waitForRequest((request) => request.method() === "DELETE"), leave()]);
  await isQueued();
  await page.$eval('[data-action="go &mode=training"]', (training) => training.click());
  await reload();
  await isQueued();
  await page.context().setOffline(true);
  await shows("#community-line", "Trying again");
  await page.context().setOffline(false);
  await isQueued();
  await leavesQueue(() => page.$eval('#pause [data-action="go"]', (home) => home.click()));

  await page.click("#quick-match");
  await isQueued();
  await leavesQueue(() => page.click("#community-line >> text=Cancel"));
  await reload();
  await page.waitForSelector("#quick-match:enabled", { state: "attached" });
  assert.equal(await page.textContent("#community-line"), "");
});

test("home's buttons are in their places before the code for quick match arrives", async (t) => {
  const { url } = await startRooms(t);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const beforeLoad = (page) => page.route("**/community.*", (route) => released.then(() => route.continue()));
  const { page } = await visit(t, url, { beforeLoad });
  const places = () => page.$$eval("#home :is(a, button)", (all) => all.map((one) => one.getBoundingClientRect().toJSON()));

  await page.waitForSelector("#quick-match:disabled");
  const before = await places();
  release();
  await page.waitForSelector("#quick-match:enabled");
  assert.deepEqual(await places(), before);
});

test("a daily run reaches the board under a name that stays text, and a stepped one is not sent", LIMIT, async (t) => {
  const { url } = await startRooms(t);
  const { page, shows, stepGame } = await visit(t, `${url}?game=trump-vs-biden&mode=daily`);
  await shows("#community-line", /Move or throw to begin/);
  await page.keyboard.press("Space");
  await stepGame(20_000);
  await shows("#community-line", /not sent/);
  await page.keyboard.press("KeyR");
  await shows("#community-line", /Move or throw to begin/);
  await page.keyboard.press("Space");
  await page.waitForSelector("#community-line:has-text('at rank 1')", { timeout: 120_000 });
  assert.match(await page.textContent("#community-line"), /Your best of the day is \d+/);

  await page.click("#community-line >> text=Keep your recovery code");
  await page.fill("#boards [name=name]", "<img src=x>");
  await page.click("text=Rename");
  await shows("#boards h3", /^<img src=x>$/);
  await assertAccessible(page);
  await page.click("#boards nav >> text=Daily run");
  await shows("#boards tbody", /^1\s*<img src=x>/);
  await page.click("#boards >> text=Watch");
  await page.waitForSelector("body[data-mode=replay]", { state: "attached" });
});
