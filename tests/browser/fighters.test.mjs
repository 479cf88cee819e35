// A fighter that does not come with the game. `crates/page/shell/tests/shell/own_fighters.rs` has what needs no browser.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test, { after } from "node:test";
import { linkToEditedCyan } from "./support/maker.mjs";
import { play } from "./support/play.mjs";
import { rerunNatively } from "./support/replays.mjs";

const folder = mkdtempSync(join(tmpdir(), "ringside-fighter-"));
after(() => rmSync(folder, { recursive: true }));

const watchRequests = (urls) => (page) => page.on("request", (request) => urls.push(request.url()));

test("an edited CYAN comes by its link and fights the computer, and the replay plays in another browser", async (t) => {
  const { page, stepGame, texts, until } = await play(t, "main-event", { query: linkToEditedCyan(), viewport: { width: 960, height: 540 } });
  await stepGame(1);
  assert.deepEqual(await texts("#fighters h3"), ["<i>NOVA", "MAGMA"]);
  await page.click("#fighters >> text=Fight the computer");
  const [own] = (await stepGame(2)).players;
  assert.deepEqual([own.fighter, own.maxHealth], ["<i>NOVA", 1111]);
  assert.equal(await page.evaluate(() => window.getReplay()), null);
  await until((state) => state.gameOver, () => page.keyboard.press("KeyH").then(() => stepGame(100)));
  const replay = await page.evaluate(() => window.getReplay());

  writeFileSync(join(folder, "match.replay"), Buffer.from(replay, "base64url"));
  const { ticks, hash } = await rerunNatively(join(folder, "match.replay"));
  const other = await play(t, null, { query: `#replay=${replay}` });
  await other.page.waitForFunction(() => window.stepGame(0).players?.[0]?.fighter === "<i>NOVA");
  assert.equal((await other.stepGame(ticks)).hash, hash);
});

test("a kept fighter is at select after a reload without its link", async (t) => {
  const { page, stepGame } = await play(t, "main-event", { query: linkToEditedCyan(), viewport: { width: 960, height: 540 } });
  await stepGame(1);
  await page.dblclick("#keep-fighter");
  await page.goto(new URL("?game=main-event&clock=manual", page.url()).href);
  await page.waitForFunction(() => window.stepGame?.(0) && document.querySelector("#fighters .faces").textContent.includes("<i>NOVA"));
});

test("a link that was cut short says so, and the roster can still be played", async (t) => {
  const { texts, stepGame } = await play(t, "main-event", { query: linkToEditedCyan().slice(0, 900) });
  assert.equal((await stepGame(1)).players[0].fighter, "CYAN");
  assert.match(`${await texts("#notice p")}`, /cut short/);
});

test("the roster plays without the reader of fighters' files", async (t) => {
  const urls = [];
  await (await play(t, "main-event", { query: "&p2=3", beforeLoad: watchRequests(urls) })).stepGame(300);
  assert.deepEqual([/main_event/, /fighter_files/].map((name) => urls.some((url) => name.test(url))), [true, false]);
});
