// The way in, the room's screen, and where the room server is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/accessibility.mjs";
import { layCable } from "./support/cable.mjs";
import { SITE } from "./support/harness.mjs";
import { drop, riggedGlb } from "./support/models.mjs";
import { SOCKET_ERRORS, assertPlaying, meet, startRooms, visit } from "./support/online.mjs";
import { PHONE, nextFrame } from "./support/play.mjs";
import { serveFolder } from "./support/static-server.mjs";
import { afterPages } from "./support/teardown.mjs";
import { pictureAfter } from "./support/webgl.mjs";

const LIMIT = { timeout: 180_000 };

/** Options for a page whose `rooms.json` has been edited to name `server`. */
const pointedAt = (server) => ({
  beforeLoad: (page) => page.route("**/rooms.json", (route) => route.fulfill({ json: { server } })),
  allowedErrors: SOCKET_ERRORS,
});

test("online code is downloaded only for Play online, which gives a link and its QR code", LIMIT, async (t) => {
  const [server, requests] = [await startRooms(t), []];
  const { page, link } = await visit(t, server.url, {
    context: { permissions: ["clipboard-read"] },
    beforeLoad: (page) => page.on("request", (request) => requests.push(request.url())),
  });
  const onlineFiles = () => requests.filter((url) => /\/online/.test(url));
  assert.deepEqual(onlineFiles(), []);

  await page.click("#home >> text=Play online");
  const address = await link();
  assert.equal(onlineFiles().length, 3);
  assert.match(address, /\/\?game=main-event&room=[0-9a-f]{24}$/);
  assert.equal(await page.inputValue("#room-link"), address);
  // The first row of a QR code opens with the seven squares of a finder, four in from the edge.
  const finder = [4, 5, 6, 7, 8, 9, 10].map((x) => `M${x} 4h1v1h-1z`).join("");
  assert.ok((await page.getAttribute("#room-code path", "d")).startsWith(finder));

  await page.waitForSelector("#room-copy:focus");
  await page.keyboard.press("Enter");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), address);

  await page.keyboard.press("Escape");
  await page.waitForSelector("#pause[open]");
  await page.keyboard.press("Escape");
  await page.click("text=Play Model Duel instead");
  await page.waitForURL(address.replace("main-event", "model-duel"));
  await page.click("#room >> text=Leave");
  await page.click("#games a");
  await nextFrame(page);
  assert.equal(await page.locator("dialog[open], [inert], [data-during]:visible").count(), 0);
  assert.equal(await page.textContent("#pause-title"), "Paused");
});

test("names stay text, and a pad alone sets the delay and plays P2", LIMIT, async (t) => {
  const server = await startRooms(t);
  const p1 = await visit(t, `${server.url}?online`);
  await p1.page.fill("#room-name", "<img src=x>&amp;");
  const p2 = await visit(t, await p1.link());
  await assertPlaying(p1, p2);
  const shown = await p2.page.$eval("#band .name", (name) => getComputedStyle(name, "::after").content);
  assert.equal(shown, '"<img src=x>&amp;"');

  const pad = await p2.connectGamepad();
  async function push(...buttons) {
    for (const button of buttons) {
      await pad.hold(button).then(() => nextFrame(p2.page));
      await pad.release(button).then(() => nextFrame(p2.page));
    }
  }
  await push("back", "down", "a");
  await p2.page.waitForSelector("#room[open]");
  await push("down", "down", "down");
  for (let steps = 0; steps < 3; steps += 1) await push("right");
  await push("left", "a", "a");
  const ticks = parseInt(await p2.page.textContent("#room-delay b"));
  assert.ok(ticks >= 4);
  assert.equal(await p2.page.getAttribute("#room-delay .switch", "aria-pressed"), "false");
  await p2.shows("#room-readout", new RegExp(`delay\\s${ticks}`));
  // No menu stops the match.
  await assertPlaying(p1, p2);
  await push("b", "b", "x");
  await p1.until((state) => state.players[1].locked && !state.players[0].locked);

  await p1.page.close({ runBeforeUnload: true });
  await p2.shows("#room[open] #room-news", "<img src=x>&amp; lost the connection");
  assert.equal(await p2.page.locator("img[src=x]").count(), 0);
});

test("a guest's own character takes the guest's side", LIMIT, async (t) => {
  const { p2: { page } } = await meet(t, (await startRooms(t)).url, { game: "model-duel" });
  await drop(page, { "hero.glb": riggedGlb() });
  await page.waitForSelector("#character-facts:has-text('2 clips')");
  await page.click("[data-action=fight]");
  await page.waitForSelector("body[data-characters=ready]", { state: "attached" });
  const [picture, yellowColumns] = [await pictureAfter(page, 0), []];
  for (let at = 0; at < picture.length; at += 4) {
    const [red, green, blue] = picture.slice(at, at + 3);
    if (red > 90 && green > red * 0.85 && blue < red * 0.45) yellowColumns.push((at / 4) % 160);
  }
  assert.ok(yellowColumns.length > 3 && yellowColumns.every((column) => column > 80), `${yellowColumns}`);
});

test("every screen is accessible, and a phone plays by touch", LIMIT, async (t) => {
  const server = await startRooms(t);
  const cable = await layCable(t, server.url);
  const phone = await visit(t, `${server.url}?online`, PHONE);
  const link = await phone.link();
  await assertAccessible(phone.page);

  const desk = await visit(t, link.replace(server.url, cable.url), { viewport: { width: 960, height: 540 }, allowedErrors: SOCKET_ERRORS });
  await assertPlaying(phone, desk);
  await assertAccessible(desk.page);
  await phone.page.tap('[data-action="card 2"]');
  await phone.page.tap(".lock >> visible=true");
  await desk.page.click(".lock >> visible=true");
  await phone.page.tap("#begin");
  const { players } = await desk.until((state) => state.phase === "playing");
  assert.equal(players[0].fighter, "TOXIC");
  await phone.page.tap('[data-hold="p1.shield"]');
  await desk.until((state) => state.players[0].cooldowns.shield > 0);

  cable.cut();
  await phone.shows("#room-notice", "No word");
  await assertAccessible(phone.page);
  await desk.page.close();
  await phone.page.goto(link.slice(0, -1));
  await phone.ending();
  await assertAccessible(phone.page);
});

test("a static site says that it has no room server, or uses the one that it names", LIMIT, async (t) => {
  const [site, rooms] = [await serveFolder(SITE), await startRooms(t)];
  afterPages(t, site.stop);
  const alone = await visit(t, `${site.url}?game=model-duel&online`);
  assert.match((await alone.ending())[1], /has no room server/);
  await alone.page.click("text=Play on this device");
  await alone.until((state) => state.game === "model-duel" && state.tick > 10);

  const cable = await layCable(t, rooms.url);
  cable.cut();
  const cutOff = await visit(t, `${site.url}?online`, pointedAt(cable.url));
  assert.equal((await cutOff.ending())[0], "No connection");

  await meet(t, site.url, pointedAt(rooms.url));
  assert.equal(await rooms.metric("connections"), 2);
});
