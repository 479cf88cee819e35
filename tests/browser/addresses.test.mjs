import assert from "node:assert/strict";
import test from "node:test";
import { openGame } from "./support/harness.mjs";
import { GAMES, linkTo, PHONE, play } from "./support/play.mjs";
import { skipDrawing } from "./support/webgl.mjs";

test("an unknown game shows home, where each game is one press away and Back returns", async (t) => {
  const { page, texts, getGameState } = await play(t, "pong");
  assert.equal((await getGameState()).game, null);
  assert.deepEqual(await texts("#games strong"), ["MAIN EVENT", "ALIEN FIGHTER", "MODEL DUEL", "TRUMP VS BIDEN"]);
  for (const [index, phase] of ["select", "playing", "ready"].entries()) {
    await page.locator("#games a").nth(index + 1).click();
    const state = await getGameState();
    assert.deepEqual([state.game, state.phase], [GAMES[index], phase]);
    assert.equal(new URL(page.url()).searchParams.get("game"), GAMES[index]);
    await page.goBack();
    await page.locator("#home").waitFor();
  }
});

test("an address with escapes in it means the same", async (t) => {
  const { getGameState } = await openGame(t, "?%67ame=model%2Dduel&seed=%34%32&clock=manual&from=a%26b+c", { initScripts: [skipDrawing] });
  const { game, seed } = await getGameState();
  assert.deepEqual([game, seed], ["model-duel", 42]);
});

test("without a seed each visit has a fresh one", async (t) => {
  const { getGameState, reload } = await openGame(t, "?game=model-duel&clock=manual", { initScripts: [skipDrawing] });
  const first = await getGameState();
  await reload();
  assert.notEqual((await getGameState()).seed, first.seed);
});

test("safeTop keeps the HUD and the menus below a portal's bar", async (t) => {
  const { page, startRound, press } = await play(t, null, { ...PHONE, query: "&safeTop=80" });
  const assertBelow = async (selector) => assert.ok((await page.locator(selector).boundingBox()).y >= 80, selector);
  for (const [index, hud] of ["#band", "#bars", "#standing"].entries()) {
    await startRound(GAMES[index]);
    await assertBelow(hud);
    await assertBelow("#pause-button");
  }
  await press("Escape");
  await page.click("#pause >> text=Controls");
  await assertBelow("#controls");
});

test("the site works from a sub-folder, in a frame, and asks for nothing outside it", async (t) => {
  const folder = "/portal/games/ringside/";
  const { page } = await play(t, null);
  const { origin } = new URL(page.url());
  await page.goto("about:blank");
  const outside = [];
  await page.route("**", async (route) => {
    const url = route.request().url();
    if (url === `${origin}/portal/`) {
      const body = `<link rel="icon" href="data:,"><iframe src="games/ringside/?clock=manual" width="440" height="240"></iframe>`;
      return route.fulfill({ contentType: "text/html", body });
    }
    if (url.startsWith(origin + folder)) return route.fulfill({ response: await route.fetch({ url: url.replace(folder, "/") }) });
    outside.push(url);
    return route.abort();
  });
  await page.goto(`${origin}/portal/`);
  const [, frame] = page.frames();
  await frame.click(linkTo("model-duel"));
  await page.keyboard.press("Space");
  assert.ok((await frame.evaluate(() => window.stepGame(3))).players[0].y > 0);
  assert.equal(await frame.evaluate(() => location.pathname), folder);
  await frame.waitForSelector("body[data-characters=ready]", { state: "attached" });
  assert.deepEqual(outside, []);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
