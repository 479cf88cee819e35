// Ghosts, the record, the daily fight, survival and open rooms. `crates/rules/ghosts/tests/` has how ghosts play.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { axeViolations, smallTargets } from "./support/accessibility.mjs";
import { act, agreeToImport, closeMenus, exportData, offerImport } from "./support/data.mjs";
import { startRooms, visit } from "./support/online.mjs";
import { play } from "./support/play.mjs";
import { RINGSIDE } from "./support/ringside-server.mjs";

const LIMIT = { timeout: 120_000 };
const viewport = { width: 800, height: 450 };
const FIXTURE = readFileSync(new URL("../../crates/rules/ghosts/tests/fixtures/1.ghost", import.meta.url), "utf8").trim();

const press = (page, name) => page.locator("#ghosts").getByRole("button", { name }).first().click();
/** Under the manual clock, a screen opens at the next step. */
const sees = (page, pattern) => page.waitForFunction((source) => (window.stepGame(0), new RegExp(source, "i").test(document.querySelector("#ghosts[open]")?.innerText ?? "")), pattern.source, { polling: 30 });
const fights = (page) => page.waitForFunction(() => window.stepGame(0).phase === "playing", null, { polling: 30 });
const stored = (page, name) => page.evaluate((name) => JSON.parse(localStorage[`ringside.${name}`] ?? "{}"), name);

/** Runs in the page: P1 sweeps whenever it is near, and jumps straight after, until the match ends. */
function sweepAndJump() {
  const hold = (code, ticks) => ["keydown", "keyup"].map((type) => (dispatchEvent(new KeyboardEvent(type, { code })), type === "keydown" && window.stepGame(ticks)))[0];
  for (let state = window.stepGame(1); !state.gameOver; state = window.getGameState()) {
    const ahead = state.players[1].x - state.players[0].x;
    if (Math.abs(ahead) > 2) hold(ahead > 0 ? "KeyD" : "KeyA", 12);
    else {
      dispatchEvent(new KeyboardEvent("keydown", { code: "KeyS" }));
      hold("KeyG", 4);
      dispatchEvent(new KeyboardEvent("keyup", { code: "KeyS" }));
      hold("KeyW", 56);
      window.stepGame(30);
    }
  }
  window.stepGame(60);
  return window.getReplay();
}

test("your ghost grows from your matches, names your habit, is the one that the command learns, and outlasts its replays and a move", LIMIT, async (t) => {
  const { page, press: pressKeys, stepGame } = await play(t, "main-event", { viewport, query: "&p2=1" });
  const folder = mkdtempSync(join(tmpdir(), "ringside-"));
  t.after(() => rmSync(folder, { recursive: true }));
  await pressKeys("KeyF").then(() => pressKeys("Enter"));
  for (const name of ["1", "2", "3"]) {
    writeFileSync(join(folder, name), Buffer.from(await page.evaluate(sweepAndJump), "base64url"));
    if (name !== "3") await pressKeys("KeyR");
  }
  await page.waitForFunction(() => Object.keys(JSON.parse(localStorage["ringside.record"] ?? "{}")).length === 4);
  await act(page, "go game=main-event&mode=ghosts");
  await sees(page, /Learnt from 3 matches[^]*Sweep[^]*A jump, \d+ times in \d+/);
  assert.deepEqual([...(await axeViolations(page)), ...(await smallTargets(page))], []);
  const text = execFileSync(RINGSIDE, ["ghost", "1", "2", "3", "--side", "1"], { cwd: folder, encoding: "utf8" }).trim();
  assert.equal((await stored(page, "ghost.own-CYAN")).text, text);

  await press(page, "Watch moment 1");
  await page.waitForFunction(() => window.stepGame(0).tick > 100 && document.body.dataset.mode === "replay");
  await page.click("#ghosts-of-replay");
  await sees(page, /Ghost CYAN[^]*Ghost MAGMA/);
  await page.locator("#ghosts").getByRole("button", { name: "Keep" }).last().click();
  await sees(page, /Delete/);
  await act(page, "go");
  await act(page, "open replays");
  await page.click("#clear-replays");
  await page.click("#question-yes");
  await closeMenus(page);
  const file = await exportData(page);

  const other = await play(t, null, { viewport });
  if (typeof (await offerImport(other.page, file)) !== "string") await agreeToImport(other.page);
  await act(other.page, "go game=main-event&mode=ghosts");
  await sees(other.page, /Learnt from 3 matches/);
  await press(other.page, "Your record").then(() => sees(other.page, /Everyone\s+\d\/3/));
  await press(other.page, "Opponents").then(() => sees(other.page, /Ghost MAGMA[^]*The Turtle/));
  await press(other.page, "Your ghost").then(() => sees(other.page, /Learnt from 3/));
  await press(other.page, "Fight");
  await other.page.waitForURL((url) => url.hash === `#ghost=${text}`);
  await stepGame(0);
});

test("a link seats its ghost, and a cut one gets a message", async (t) => {
  const { page, press: pressKeys, stepGame, texts } = await play(t, "main-event", { viewport, query: `#ghost=${FIXTURE}` });
  await page.click("#about-ghost");
  await sees(page, /Star Bolt/);
  await press(page, "Done");
  await pressKeys("KeyD").then(() => pressKeys("KeyF")).then(() => pressKeys("Enter"));
  const { players } = await stepGame(900);
  assert.ok(players[0].fighter === "MAGMA" && players[1].fighter === "CYAN" && players[0].health < players[0].maxHealth);
  assert.match((await texts("#mode-line"))[0], /This is a ghost/);
  await page.evaluate((text) => (location.hash = `ghost=${text}`), FIXTURE.slice(0, 200));
  await page.locator("#notice[open]", { hasText: "cut short" }).waitFor();
});

test("a reload neither ends survival nor heals, and a double-click takes one boon", LIMIT, async (t) => {
  const { page, stepGame, setGameState, reload } = await play(t, "main-event", { viewport, query: "&mode=survival" });
  await sees(page, /Choose your fighter/);
  await page.locator("#ghosts .tile", { hasText: "VOLT" }).dblclick();
  await fights(page);
  await setGameState({ fighting: true, players: [{ health: 300 }] });
  await page.waitForFunction(() => JSON.parse(localStorage["ringside.survival.run"]).run.health < 50);
  await reload();
  await sees(page, /VOLT[^]*3\d% health/);
  await press(page, "Fight").then(() => fights(page));
  const [own] = (await stepGame(1)).players;
  assert.ok(own.fighter === "VOLT" && own.health < 0.4 * own.maxHealth);
  await setGameState({ players: [{}, { health: 0 }] }).then(() => stepGame(400));
  await sees(page, /Choose a boon/);
  await page.locator("#ghosts .boon", { hasText: "Mend" }).dblclick();
  await sees(page, /1 win[^]*8\d% health[^]*Next/);
  await press(page, "Fight").then(() => fights(page));
  await stepGame(30_000);
  await sees(page, /Your run ended with 1 win[^]*best run has 0 wins/);
});

test("the daily fight goes on after a reload, reaches the board, and gives a result to paste", LIMIT, async (t) => {
  const { url } = await startRooms(t);
  // A try that a script steps is not sent, so this one is stepped behind the page's back.
  const keepStep = () => Object.defineProperty(window, "stepGame", { get: () => window.ownStep, set(step) { window.ownStep ??= step; } });
  const { page, reload, stepGame } = await visit(t, `${url}?game=main-event&mode=daily&clock=manual`, { viewport, initScripts: [keepStep] });
  for (const label of ["Start", "Next fight", "Next fight"]) {
    await sees(page, new RegExp(`Today everyone plays[^]*${label}`));
    await press(page, label).then(() => fights(page));
    await stepGame(8000);
    await sees(page, /Lost, with/);
    if (label === "Start") await reload();
  }
  await sees(page, /rank 1/);
  await press(page, "Copy your result");
  assert.match(await page.locator("#ghosts textarea").inputValue(), /^Ringside \d{4}-\d\d-\d\d · [A-Z]+ · .+ 🟥🟥🟥 \d+ points\nhttp.*mode=daily$/u);
  await press(page, "Boards");
  await page.click("#boards [aria-label='Watch fight 3']");
  await page.waitForSelector("body[data-mode=replay]", { state: "attached" });
});

test("alone on a new server a ghost is offered, and a person who turns up still comes first", LIMIT, async (t) => {
  const { url } = await startRooms(t);
  const one = await visit(t, url, { viewport: { width: 360, height: 640 } });
  await one.page.click("#quick-match");
  await one.shows("#ghost-offer", /fight The .+, a built-in ghost/);
  assert.ok(await one.page.$$eval("#community-line button", (all) => all.every((button) => button.getBoundingClientRect().right <= innerWidth)));
  await one.page.dblclick("#ghost-offer");
  await one.page.waitForSelector("#gauges .name[data-player$='(built-in ghost)']");
  assert.match(await one.page.locator("#gauges .name").last().evaluate((name) => getComputedStyle(name, "::after").content), /built-in ghost/);
  assert.match(await one.page.textContent("#community-line"), /Looking for an opponent/);
  const other = await visit(t, `${url}?game=main-event&quick`);
  for (const { page } of [one, other]) await page.waitForURL(/room=rated-/);
});

test("an offer that is accepted and then cancelled starts no match, and a run of taps cancels nothing", LIMIT, async (t) => {
  const [{ url }, begun, held] = [await startRooms(t), [], []];
  const beforeLoad = (page) => page.on("request", (it) => it.url().endsWith("/ghost-matches") && begun.push(it)).route(/ghosts\.\w+\.wasm/, (route) => held.push(route));
  const { page, shows } = await visit(t, `${url}?game=main-event&quick`, { viewport, beforeLoad });
  await page.waitForSelector("#ghost-offer");
  await page.$$eval("#community-line button", (buttons) => buttons.map(() => new MouseEvent("click", { bubbles: true })).forEach((tap, at) => buttons[at].dispatchEvent(tap)));
  await shows("#community-line", /Looking for an opponent/);
  await page.click("#community-line >> text=Cancel", { delay: 500 });
  await page.waitForSelector("#community-line span", { state: "detached" });
  await Promise.allSettled(held.map((route) => route.continue()));
  await page.waitForSelector("#ghosts", { state: "attached" });
  await page.waitForTimeout(1500);
  assert.deepEqual([held.length, begun.length], [1, 0]);
});

test("home shows a room while its host lists it, with the name as text", LIMIT, async (t) => {
  const { url } = await startRooms(t);
  const host = await visit(t, `${url}?game=alien-fighter&online`, { viewport });
  const link = await host.link();
  await host.page.fill("#room-name", "<b>Ada</b>");
  await host.page.click("text=List this room");
  await host.page.locator("#room-direct", { hasText: "go through the server" }).waitFor({ state: "attached" });
  const guest = await visit(t, url, { viewport });
  await guest.page.click("#home-news >> text=Join the open room of <b>Ada</b>");
  assert.equal(new URL(await guest.link()).searchParams.get("room"), new URL(link).searchParams.get("room"));
  await guest.until(({ game }) => game === "alien-fighter");
});
