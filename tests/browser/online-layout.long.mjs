// The screens of a room at every size.
import test from "node:test";
import { ALIENS, assertNone, faultsAtEverySize, initScripts, move } from "./support/every-screen.mjs";
import { drop, riggedGlb } from "./support/models.mjs";
import { beatDown, meet, startRooms, startRound, visit } from "./support/online.mjs";

test("nothing online is cut off, overlaps, is out of reach or covers a fighter", { timeout: 240_000 }, async (t) => {
  const { url } = await startRooms(t);
  const faults = [];
  const check = async ({ page }, screen) => faults.push(...(await faultsAtEverySize(page, screen)));

  const p1 = await visit(t, `${url}?${ALIENS}&online`, { initScripts });
  const link = await p1.link();
  await p1.page.fill("#room-name", "Wilhelmina Wombat");
  await check(p1, "online waiting");
  const p2 = await visit(t, link);
  await p1.shows("#room-readout", /ms/);
  await check(p1, "online select");
  const watcher = await visit(t, link, { initScripts });
  await watcher.shows("#room-onlooker");
  await check(watcher, "online watching select");
  await startRound(p1, p2);
  await check(p1, "online playing");
  await check(watcher, "online watching");
  await beatDown(p2, 1);
  await p1.until((state) => state.gameOver);
  // The picture has made room for the result by the time that it shows.
  await p1.page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finished)));
  await check(p1, "online result");
  await move(p1.page, [["act", "open room"]]);
  await check(p1, "online room");
  await move(p1.page, [["act", "close"]]);
  await p1.page.goto(link.slice(0, -1));
  await p1.ending();
  await check(p1, "online ended");
  assertNone(faults);
});

test("nor does the offer of a character at Main Event's player select", { timeout: 120_000 }, async (t) => {
  const { p1, p2 } = await meet(t, (await startRooms(t)).url, { game: "main-event", initScripts, viewport: { width: 960, height: 540 } });
  await drop(p2.page, { "hero.glb": riggedGlb() });
  await p2.page.waitForSelector("#character-facts:has-text('2 clips')");
  await p2.page.click("#characters [data-action=fight]");
  await p2.page.click("text=Show your character");
  await p1.shows("#room-line", "character");
  assertNone(await faultsAtEverySize(p1.page, "offer"));
});
