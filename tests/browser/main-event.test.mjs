// What Main Event needs a browser for. `crates/page/shell/tests/shell/main_event.rs` has the rest.
import assert from "node:assert/strict";
import test from "node:test";
import { fingersOn } from "./support/fingers.mjs";
import { drop } from "./support/models.mjs";
import { assertSameGame, meet, startRooms, startRound, visit } from "./support/online.mjs";
import { personGlb } from "./support/people.mjs";
import { linkTo, PHONE, play } from "./support/play.mjs";
import { pictureAfter } from "./support/webgl.mjs";

const ANNOUNCEMENT = 210;
const doing = ({ players: [own] }) => own.move ?? own.action;

test("it leads the home page, and is downloaded only when it is opened", async (t) => {
  const requests = [];
  const beforeLoad = (page) => page.on("request", (request) => requests.push(request.url()));
  const { page, texts } = await play(t, "alien-fighter", { beforeLoad });
  assert.deepEqual(requests.filter((url) => /main.event/.test(url)), []);
  await page.$eval(linkTo("home"), (button) => button.click());
  assert.deepEqual(await texts("#games strong"), ["MAIN EVENT", "ALIEN FIGHTER", "MODEL DUEL", "TRUMP VS BIDEN"]);
  await page.dblclick(linkTo("main-event"));
  await page.waitForSelector("#fighters");
  assert.deepEqual(await texts("#fighters h3"), ["CYAN", "MAGMA"]);
});

test("a download that fails says so at home, and works at the next try", async (t) => {
  const beforeLoad = (page) => page.route("**/main_event*.wasm", (route) => route.abort());
  const { page, texts, getGameState } = await play(t, "alien-fighter", { beforeLoad, allowedErrors: [/ERR_FAILED|fetch/] });
  await page.$eval(linkTo("main-event"), (link) => link.click());
  await page.waitForSelector("#notice[open]");
  assert.match(`${await texts("#notice p")}`, /could not be downloaded/);
  assert.equal((await getGameState()).game, null);
  await page.unrouteAll();
  await page.reload();
  await page.click(linkTo("main-event"));
  await page.waitForSelector("#fighters");
});

test("a mouse chooses a fighter, reads its moves and starts a match with the computer", async (t) => {
  const { page, stepGame, texts } = await play(t, "main-event", { viewport: { width: 960, height: 540 } });
  const click = (selector) => page.click(selector).then(() => stepGame(2));
  await click("[data-action='pick p1 3']");
  await click("#fighters >> text=Moves");
  const moves = await texts("#move-rows b");
  assert.deepEqual([moves.includes("Dark Orb"), moves.includes("Crucible")], [true, false]);
  await click("#move-list label >> text=MAGMA");
  assert.ok((await texts("#move-rows b")).includes("Crucible"));
  await click("#move-list >> text=Done");
  await click("#fighters >> text=Fight the computer");
  const { phase, players } = await stepGame(ANNOUNCEMENT + 400);
  assert.deepEqual([phase, players[0].fighter], ["playing", "VOID"]);
  assert.ok(players[0].health < players[0].maxHealth);
});

test("whoever has done every lesson is offered level 1, and after beating it level 1.5", async (t) => {
  const { page, stepGame, setGameState, texts, reload } = await play(t, "main-event", { query: "&mode=lesson", viewport: { width: 960, height: 540 } });
  await page.$$eval("#lessons button", (lessons) => {
    localStorage.setItem("ringside.progress", JSON.stringify({ version: 1, ...Object.fromEntries(lessons.map((it) => [it.dataset.key, true])) }));
  });
  await reload();
  await stepGame(1);
  await page.click("#graduated button");
  await setGameState({ phase: "playing", fighting: true, score: [1, 0], players: [{}, { health: 0 }] });
  await stepGame(260);
  await page.dblclick("#next-level");
  assert.equal((await stepGame(ANNOUNCEMENT)).phase, "playing");
  assert.deepEqual(await texts("#mode-line"), ["Computer level 1.5"]);
});

test("the next level follows the opponent just beaten, whatever the address says", async (t) => {
  const { page, stepGame, setGameState, texts } = await play(t, "main-event", { query: "&p2=1", viewport: { width: 960, height: 540 } });
  for (const next of [1.5, 2]) {
    await setGameState({ phase: "playing", fighting: true, score: [1, 0], players: [{}, { health: 0 }] });
    await stepGame(260);
    await page.evaluate(() => history.replaceState(null, "", "?game=main-event&p2=5"));
    assert.deepEqual(await texts("#next-level"), [`Level ${next}`]);
    await page.click("#next-level");
    await stepGame(2);
  }
});

test("the first press of the star gives a prize colour, and Learn opens on the chosen fighter", async (t) => {
  const won = () => (localStorage["ringside.progress"] = '{"version":1,"arcade":true}');
  const { page, stepGame } = await play(t, "main-event", { viewport: { width: 960, height: 540 }, initScripts: [won] });
  const click = (selector) => page.click(selector).then(() => stepGame(2));
  const before = await click("[data-action='pick p1 3']");
  assert.notEqual((await click("#fighters .prize")).players[0].color, before.players[0].color);
  await click("#fighters >> text=Learn");
  assert.equal(await page.inputValue("#learn select"), "VOID");
});

test("a pad has a button for each attack, the dash and the super", async (t) => {
  const { connectGamepad, push, stepGame, setGameState } = await play(t, "main-event");
  const pad = await connectGamepad(0);
  await push(pad, "leftStick");
  await setGameState({ phase: "playing", fighting: true, players: [{ x: -4, meter: 100 }] });
  const done = [];
  for (const button of ["x", "y", "a", "b", "leftTrigger", "rightTrigger"]) {
    done.push(doing(await push(pad, button)));
    await stepGame(80);
  }
  assert.deepEqual(done, ["5L", "5H", "5S", "5T", "dash", "HS"]);
});

test("on a phone, two taps reach a match, and two thumbs make a sweep", async (t) => {
  const { page, stepGame, setGameState } = await play(t, "main-event", PHONE);
  await page.locator("#fighters .lock").first().tap();
  await stepGame(2);
  await page.locator("#fighters .primary").tap();
  assert.equal((await stepGame(ANNOUNCEMENT + 2)).fighting, true);
  const { touch, tap } = await fingersOn(page);
  await (await touch("#main-event [data-stick=p1]")).slide(0, 0.9);
  assert.equal(doing(await stepGame(2)), "crouch");
  await tap("[data-hold='main.p1.heavy']");
  assert.equal(doing(await stepGame(1)), "2H");
  await setGameState({ players: [{ x: -7, meter: 50 }, { x: 0 }] });
  await stepGame(38);
  await tap("[data-hold='main.p1.ex']");
  assert.equal(doing(await stepGame(1)), "2EX");
});

test("a character of your own takes a side, and changes no rule", async (t) => {
  const { page, stepGame, startRound, press, goTo } = await play(t, "main-event", { draw: true, viewport: { width: 640, height: 360 } });
  async function fight() {
    await startRound("main-event");
    await stepGame(ANNOUNCEMENT);
    await press("KeyG");
    return [await pictureAfter(page, 9), (await stepGame(0)).players];
  }
  const [plain, players] = await fight();
  await goTo("home");
  await drop(page, { "person.glb": personGlb() });
  await page.waitForSelector("#joints-open");
  await page.keyboard.press("Escape");
  await goTo("main-event");
  await page.locator("#fighters .look").first().click();
  await page.waitForSelector("body[data-characters=ready]", { state: "attached" });
  const [dressed, samePlayers] = await fight();
  assert.notDeepEqual(dressed, plain);
  assert.deepEqual(samePlayers, players);
});

test("a link brings a friend and a watcher into the same match, with the options that P2 has chosen", { timeout: 120_000 }, async (t) => {
  const { url } = await startRooms(t);
  const { p1, p2, link } = await meet(t, url, { game: "main-event" });
  await p2.page.click("#pause-button");
  await p2.page.click("#pause >> text=Match options");
  await p2.page.click("#match-options >> text=P1's health");
  await p1.page.waitForSelector("#options-summary >> text=health 90% and 100%");
  for (const menu of ["#match-options", "#pause"]) await p2.page.click(`${menu} .primary`);
  await startRound(p1, p2);
  assert.equal((await p1.until((state) => state.fighting)).players[0].health, 900);
  await p2.until((state) => state.fighting);
  await p1.page.keyboard.press("KeyH");
  const watcher = await visit(t, link);
  for (const page of [p1, p2, watcher]) await page.until(({ players: [, other] }) => other.health < other.maxHealth);
  await assertSameGame(p1, p2, watcher);
});
