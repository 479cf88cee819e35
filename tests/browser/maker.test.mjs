// The Fighter Maker and the gallery, by touch. `crates/rules/maker/tests/` has what needs no browser.
import assert from "node:assert/strict";
import test from "node:test";
import { anotherTab } from "./support/data.mjs";
import { JUDGING, makerAt, openMaker, rosterFile } from "./support/maker.mjs";
import { startRooms } from "./support/online.mjs";

const NAME = "<img src=x>&lt;";

test("from home to a changed fighter's link takes few presses, and the receiver judges it again", JUDGING, async (t) => {
  const { url } = await startRooms(t);
  const { page, presses, tap, tab, pickMove } = await openMaker(t, url, "");
  await tap("Make a fighter", "#home");
  await tap("CYAN");
  await tap("Beak");
  await pickMove("Star Bolt", "Sidekick");
  await tab("Words");
  await page.getByLabel("Name").fill(NAME);
  await tab("Share");
  await tap("Send the link");
  assert.ok(presses.length <= 12, `${presses}`);

  const friend = await openMaker(t, await page.inputValue("#maker-link"), "");
  await friend.until((state) => state.players?.[0].fighter === NAME);
  await friend.sealed("fair", "#guest-seal");
  for (const each of [page, friend.page]) assert.equal(await each.locator("img[src=x]").count(), 0);
});

test("edits outlast a try-out, Back, a reload and another tab, and can still be undone", async (t) => {
  const { page, tap, tab, pickMove, showFile, until } = await openMaker(t, (await startRooms(t)).url);
  await page.locator("#maker .tile", { hasText: "VOLT" }).dblclick();
  const original = await showFile();
  await pickMove("Thunderclap", "Swooper");
  await tap("Tune");
  await page.getByLabel("Power").fill("2");
  for (const comeBack of [() => page.tap("#to-maker"), () => page.goBack(), () => page.reload()]) {
    await tap("Dummy");
    await until((state) => state.players?.[0].fighter === "VOLT 2" && state.fighting);
    await comeBack();
    assert.equal(await page.getByLabel("Power").inputValue(), "2");
  }

  await tap("Timeline");
  const before = await page.locator(".handle.box.hit").boundingBox();
  await page.locator(".handle.corner.hit").last().press("ArrowRight");
  assert.notEqual((await page.locator(".handle.box.hit").boundingBox()).width, before.width);
  await page.locator(".handle.limb").first().press("ArrowUp");
  assert.match(await showFile(), /Swooper[^]*poses: \[\(/);

  const other = makerAt(await anotherTab(page, page.url()));
  for (let step = 0; step < 4; step += 1) await other.tap("Undo");
  await page.bringToFront();
  await page.waitForFunction((text) => document.querySelector("#maker-text").value === text, original);
  await tab("Body");
  await tap("Your fighters");
  assert.equal(await page.locator("#maker .tile", { hasText: /VOLT \d/ }).count(), 1);
});

test("a mistake is marked at its line, a problem can be watched, and Make it fair lists its change", JUDGING, async (t) => {
  const { page, tap, tab, showFile, sealed, until } = await openMaker(t, (await startRooms(t)).url);
  const saved = `\ufeff${rosterFile("CYAN").replaceAll("\n", "\r\n")}`;
  await page.setInputFiles("#fighter-file", { name: "cyan.ron", mimeType: "text/plain", buffer: Buffer.from(saved, "utf16le") });
  const text = await showFile();
  assert.equal(text.trim(), rosterFile("CYAN").trim());
  await page.fill("#maker-text", text.replace("health: 1000", "health: lots"));
  await page.reload();
  assert.match(await page.textContent(".mistake"), /line 8/i);

  await page.fill("#maker-text", text.replace("ticks: (22, 3, 16)", "ticks: (9, 3, 16)"));
  await sealed("unfair");
  await tab("Fair");
  await tap("Watch");
  await until((state) => state.players[1].health < state.players[1].maxHealth);
  await tap("Make it fair");
  await sealed("fair");
  assert.match(await page.textContent(".changes"), /^\s*Axe kick.*9.*18\.?\s*$/);
});

test("a published fighter is found, fought, liked and remixed, and its name stays text", JUDGING, async (t) => {
  const { url } = await startRooms(t);
  const maker = await openMaker(t, url);
  await maker.tap("MAGMA");
  await maker.tab("Words");
  await maker.page.getByLabel("Name").fill(NAME);
  await maker.tab("Share");
  await maker.tap("Publish");
  await maker.shows(".news", "It is in the gallery.");
  const link = await maker.page.inputValue("#maker-link");
  assert.match(link, /\/f\/\d+$/);
  assert.equal((await fetch(`${link.replace("/f/", "/api/fighters/")}/portrait`)).headers.get("content-type"), "image/jpeg");

  const { page, tap, shows, until } = await openMaker(t, url);
  await tap("Gallery");
  await shows("#maker .tile >> nth=12");
  await page.getByLabel("Search").fill("<img");
  await page.waitForFunction(() => document.querySelectorAll("#maker .tile").length === 1);
  await page.goto(link);
  await tap("Like it. Likes: 0");
  await page.getByLabel("Likes: 1").waitFor();
  await tap("Fight it");
  await until((state) => state.players?.[1].fighter === NAME);
  await page.goBack();
  await tap("Remix");
  await tap("Words", "#maker > nav");
  await shows("#maker p", NAME);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});
