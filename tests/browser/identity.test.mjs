// A player's identity and daily runs outlast a server that fails or forgets.
import assert from "node:assert/strict";
import test from "node:test";
import { startRooms, visit } from "./support/online.mjs";

const LIMIT = { timeout: 180_000 };
const REFUSED = { allowedErrors: [/Failed to load resource/] };

async function openAccount({ page }) {
  if (!(await page.isVisible("#boards"))) await page.click("#home >> text=Boards");
  await page.click("#boards nav >> text=You");
  return page.textContent("#boards code");
}

const refuse = (page, path, answer) => page.route(`**/api/${path}`, (route) => route.fulfill({ contentType: "text/plain", ...answer }));

test("a player whom the server does not know keeps their code, and is themselves again when it does", LIMIT, async (t) => {
  const player = await visit(t, (await startRooms(t)).url, REFUSED);
  const { page, shows, reload } = player;
  const code = await openAccount(player);
  await refuse(page, "me", { status: 401, body: "No player has this code." });
  await page.click("#boards nav >> text=You");
  await shows("#boards", "This server does not know your player just now");
  assert.deepEqual(await page.locator("#boards code").allTextContents(), [code]);

  await page.unrouteAll();
  await page.click("text=Play as a new player meanwhile");
  await shows("#boards", "also played with these codes");
  assert.notEqual(await page.textContent("#boards code"), code);
  await reload();
  await page.click("#community-line >> text=See");
  await page.click("text=Play as this one");
  await shows("#boards code >> nth=0", code);
});

test("a mistyped recovery code stays in its field, and one with en dashes is taken", LIMIT, async (t) => {
  const { url } = await startRooms(t);
  const code = await openAccount(await visit(t, url));
  const other = await visit(t, url, REFUSED);
  const { page, shows } = other;
  await openAccount(other);
  for (const [typed, problem] of [[code.slice(1), /is 32 digits and letters/], ["0".repeat(32), /knows no player/]]) {
    await page.fill("#boards [name=code]", typed);
    await page.keyboard.press("Enter");
    await shows("#code-problem", problem);
    assert.equal(await page.inputValue("#boards [name=code]"), typed);
  }
  await page.fill("#boards [name=code]", ` ${code.replaceAll("-", "–").toUpperCase()}`);
  await page.keyboard.press("Enter");
  await shows("#boards code >> nth=0", code);
});

test("a proxy's own page is never shown as a message", LIMIT, async (t) => {
  const { page, shows } = await visit(t, (await startRooms(t)).url, REFUSED);
  await refuse(page, "boards/*", { status: 502, contentType: "text/html", body: "<html><h1>502 Bad Gateway</h1></html>" });
  await page.click("#home >> text=Boards");
  await shows("#boards [role=alert]", /^The server is down\.$/);
});

test("a daily run that the server cannot take is kept through Space and a reload, and then sent", LIMIT, async (t) => {
  const { url } = await startRooms(t);
  const { page, shows, reload } = await visit(t, `${url}?game=trump-vs-biden&mode=daily`, REFUSED);
  // First the server's own refusal, and from then on the page of a school's filter.
  const answers = [{ status: 503, contentType: "text/plain", body: "Not now." }, { status: 403, contentType: "text/html", body: "<p>Blocked" }];
  const answer = () => (answers.length > 1 ? answers.shift() : answers[0]);
  await page.route("**/api/boards/daily", (route) => (route.request().method() === "POST" ? route.fulfill(answer()) : route.continue()));
  await shows("#community-line", /Move or throw to begin/);
  await page.keyboard.press("Space");
  await page.waitForSelector("#community-line:has-text('This run is kept')", { timeout: 120_000 });
  await page.keyboard.press("Space");
  await shows("#community-line", /Move or throw to begin/);
  await Promise.all([page.waitForResponse((response) => response.status() === 403), reload()]);
  await page.unrouteAll();
  const sent = page.waitForResponse((response) => response.url().endsWith("boards/daily") && response.request().method() === "POST" && response.ok());
  await reload();
  await sent;
  assert.equal((await (await fetch(`${url}api/boards/daily`)).json()).entries.length, 1);
});

test("the daily run's start screen follows the date", LIMIT, async (t) => {
  const days = [{ date: "2030-01-01", seed: 1, endsIn: 1500 }, { date: "2030-01-02", seed: 2, endsIn: 86_400_000 }];
  let midnight;
  const today = () => days[Number(Date.now() >= (midnight ??= Date.now() + 1500))];
  const beforeLoad = (page) => page.route("**/api/boards/daily", (route) => route.fulfill({ json: { entries: [], ...today() } }));
  const { shows } = await visit(t, `${(await startRooms(t)).url}?game=trump-vs-biden&mode=daily`, { beforeLoad });
  await shows("#community-line", "Daily run of 2030-01-02");
});
