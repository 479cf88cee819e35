// The whole way from a photo to a friend's replay, by touch. RINGSIDE_PHOTO names a photo to use in place of a drawn one.
import assert from "node:assert/strict";
import test from "node:test";
import { fingersOn } from "./support/fingers.mjs";
import { PHONE, openMaker } from "./support/maker.mjs";
import { assertPlaying, assertSameGame, beatDown, pressInRoom, startRooms, storedRound, visit } from "./support/online.mjs";
import { photoOfPage } from "./support/pictures.mjs";

test("a photo becomes a fair fighter, which a friend fights while another watches, and a fourth opens the replay", { timeout: 400_000 }, async (t) => {
  const { url } = await startRooms(t);
  // It settles which surprise the picture gets its moves from.
  const fixSeed = () => (crypto.getRandomValues = new Proxy(crypto.getRandomValues, { apply: (get, self, [list]) => (list.length === 1 ? list.fill(3) : get.call(self, list)) }));
  const maker = await openMaker(t, url, undefined, { initScripts: [fixSeed] });
  const { page, tap, tab } = maker;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("From a picture")]);
  await chooser.setFiles(process.env.RINGSIDE_PHOTO ?? { name: "doodle.jpg", mimeType: "image/jpeg", buffer: await photoOfPage(page) });
  await page.waitForSelector("#joints-open");
  await page.tap("#use-body");
  for (const [slot, name] of ["Boomerang", "Comet Kick", "Hot Foot"].entries()) {
    await tab("Moves");
    await page.tap(`#maker .tile >> nth=${slot}`);
    await tap(name, "#maker .cards");
  }
  await tab("Fair");
  if ((await maker.sealed("fair], #maker .seal[data-seal=unfair").then((seal) => seal.getAttribute("data-seal"))) === "unfair") await tap("Make it fair");
  await maker.sealed("fair");
  const name = await page.textContent("#maker h1 button");
  await tab("Share");
  await tap("Fight a friend");
  const link = await maker.link();
  await page.getByText(`${name} is fair`).first().waitFor({ timeout: 200_000 });

  const friend = await visit(t, link, PHONE);
  await assertPlaying(maker, friend);
  const watcher = await visit(t, link, PHONE);
  await friend.until((state) => state.players[0].fighter === name);
  for (const player of [maker, friend]) await player.page.tap("#fighters .lock:not([disabled]) >> visible=true");
  await page.tap("#fighters .primary");
  for (const each of [maker, friend, watcher]) await each.until((state) => state.fighting && state.players[0].fighter === name);
  await (await fingersOn(page)).tap('[data-hold="main.p1.special"]');
  await watcher.until((state) => state.projectiles.length > 0);
  await beatDown(maker, 0);
  await watcher.until((state) => state.gameOver);
  await page.waitForFunction(() => window.getReplay());

  const { ticks, hash } = await storedRound(t, maker);
  const fourth = await visit(t, `${url}?clock=manual#replay=${await page.evaluate(() => window.getReplay())}`, PHONE);
  await fourth.page.waitForFunction((name) => window.stepGame(0).players?.[0]?.fighter === name, name);
  assert.equal((await fourth.stepGame(ticks)).hash, hash);
});

test("a made fighter plays the final of a tournament, and whoever is out watches it", { timeout: 400_000 }, async (t) => {
  const host = await openMaker(t, (await startRooms(t)).url);
  await host.tap("CYAN", "#maker .faces-only");
  await host.pickMove("Comet Kick", "Boomerang");
  await host.sealed("fair");
  const name = await host.page.textContent("#maker h1 button");
  await host.tab("Share");
  await host.tap("Fight a friend");
  const link = await host.link();
  await host.page.getByText(`${name} is fair`).first().waitFor({ timeout: 200_000 });
  const everyone = [host, await visit(t, link, PHONE), await visit(t, link, PHONE)];
  await everyone[2].shows("#room-line", "3 here");
  await pressInRoom(host, '>> text="Tournament"', true);
  await pressInRoom(host, "#room-matches button:has-text('Guest 1 wins'), #room-matches:not(:has-text('Guest 1')) button:has-text('wins') >> nth=0", true);
  await host.page.waitForSelector(".bracket [data-lost]", { state: "attached" });

  const isIn = (state) => state.phase === "select" && state.players.some(({ fighter }) => fighter === name);
  for (const each of everyone) await each.until(isIn);
  for (const { page } of everyone) {
    // The game takes keys again only once the dialog's late event has come.
    await page.$eval("#room", (room) => room.open && new Promise((done) => (room.addEventListener("close", () => done()), room.close())));
    await page.keyboard.press("KeyF");
  }
  await host.until((state) => state.players.every(({ locked }) => locked));
  await host.page.keyboard.press("Enter");
  for (const each of everyone) await each.until((state) => state.fighting && state.players.some(({ fighter }) => fighter === name));
  await assertSameGame(...everyone);
});
