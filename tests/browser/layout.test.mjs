// Every screen at every size.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { offerImport } from "./support/data.mjs";
import { ALIENS, assertNone, dialog, faultsAtEverySize, faultsOfEveryScreen, hostNoCharacters, initScripts, move, SCREENS, SHAPES } from "./support/every-screen.mjs";
import { drop, riggedGlb } from "./support/models.mjs";
import { startRooms, visit } from "./support/online.mjs";
import { personGlb } from "./support/people.mjs";
import { play } from "./support/play.mjs";

test("nothing is cut off, overlaps, is out of reach or covers a fighter", async (t) => {
  const { page, texts, connectGamepad, push } = await play(t, "main-event", { initScripts, beforeLoad: hostNoCharacters });

  // `languages.long.mjs` has the sizes between these.
  for (const shape of SHAPES.filter(([width]) => [320, 390, 640, 780, 1280].includes(width))) {
    await t.test(shape.join(" "), async () => {
      const faults = await faultsOfEveryScreen(page, shape);
      await move(page, SCREENS.select);
      assert.deepEqual(await texts("#select h2 + p, .card[aria-pressed=true] :is(em, span)"), [
        "Pick a fighter for each side, then lock in and start the match.",
        ...["Balanced duelist", "Fast cooldowns and steady pressure", "Heavy hitter", "Stronger strikes and harder blast hits"],
      ]);
      assertNone(faults);
    });
  }

  await t.test("player select with two pads", async () => {
    await move(page, SCREENS.select);
    const pads = [await connectGamepad(0), await connectGamepad(1)];
    async function usePads() {
      for (const pad of pads) await push(pad, "leftStick");
      assert.equal(await page.getAttribute("body", "data-device"), "pad");
      // The longest that a side can be held by.
      await move(page, [["write", ".holder", "Keys · Pad 2"]]);
      await page.$eval("#swap-pads", (button) => (button.hidden = false));
    }
    assertNone(await faultsAtEverySize(page, "select with pads", usePads));
  });

  await t.test("the character screen with a model", async () => {
    await drop(page, { "hero.glb": riggedGlb() });
    await page.waitForSelector("#character-facts:has-text('2 clips')");
    assertNone(await faultsAtEverySize(page, "character form"));
  });

  await t.test("the character screen with a humanoid, and its joint editor", async () => {
    await drop(page, { "person.glb": personGlb() });
    await page.waitForSelector("#joints-open");
    assertNone(await faultsAtEverySize(page, "humanoid form"));
    await page.click("#joints-open");
    await page.waitForSelector("#joint-board circle");
    const outside = [];
    async function findJointsOutside() {
      const board = await page.locator("#joint-board").boundingBox();
      assert.deepEqual(board, await page.locator("#characters .arena").boundingBox());
      const dots = await page.$$eval("#joint-board circle", (all) => all.map((dot) => [dot.cx.baseVal.value, dot.cy.baseVal.value]));
      outside.push(...dots.filter(([x, y]) => !(x > 0 && x < board.width && y > 0 && y < board.height)).map((dot) => `a joint is off the board at ${dot}`));
    }
    assertNone([...(await faultsAtEverySize(page, "joint editor", findJointsOutside)), ...outside]);
  });
});

test("nor do the boards, an account or an import's plan", async (t) => {
  const { url } = await startRooms(t);
  const entries = [1, 2].map((rank) => ({ rank, id: rank, name: "W".repeat(16), rating: 1850, wins: 120, losses: 98, replay: 1 }));
  const beforeLoad = (page) => page.route("**/api/boards/*", (route) => route.fulfill({ json: { entries } }));
  const { page } = await visit(t, `${url}?clock=manual`, { initScripts, beforeLoad });
  await page.click("#home >> text=Boards");
  await page.waitForSelector("#boards tbody");
  const faults = await faultsAtEverySize(page, "boards");
  await page.click("#boards nav >> text=You");
  await page.waitForSelector("#boards code");
  faults.push(...(await faultsAtEverySize(page, "account")));
  await offerImport(page, { bytes: readFileSync(new URL("../releases/eaaa006/export.ringside", import.meta.url)) });
  assertNone([...faults, ...(await faultsAtEverySize(page, "import"))]);
});

test("the reason why a key is refused shows wherever the controls are scrolled to", async (t) => {
  const { page } = await play(t, null, { viewport: { width: 640, height: 360 } });
  await page.click("#home >> text=Controls");
  await page.locator("#controls .binding", { hasText: /^J$/ }).last().click();
  await page.keyboard.press("ControlLeft");
  const { y, height } = await page.locator("#controls-help", { hasText: "Ctrl" }).boundingBox();
  assert.ok(y > 0 && y + height < 360, `it is at ${y}`);
});

test("each check can fail", async (t) => {
  const { page } = await play(t, null, { initScripts, viewport: { width: 640, height: 360 } });
  const round = [["use", "touch"], ["begin", `${ALIENS}&p2=1`]];
  const BREAKAGES = [
    [round, "#tally { translate: 0 -20px }", /#round is cut off/],
    [SCREENS.select, ".card strong { font-size: 30px }", /"MAGMA" is cut off/],
    [SCREENS.select, "#select .panel { max-height: 200px }", /has to be scrolled/],
    [round, "#round { font-size: 11px }", /#round has text under 12 px/],
    [round, ".touch-set > b { margin: 0 }", /"Strike" overlaps b "Jump"/],
    [round, "#band { padding-right: 0 }", /#pause-button overlaps/],
    [round, "#round { translate: 0 12px }", /#round overlaps #rounds-won/],
    [round, "#pause-button { translate: 40px }", /#pause-button is out of reach/],
    [round, "#pause-button { pointer-events: none }", /#pause-button is out of reach/],
    [round, ".touch { position: fixed; inset: 55% 22% auto }", /"Strike" covers a fighter/],
    [round, ".arena { translate: 300px }", /a fighter is out of the window/],
    [dialog("characters"), "#characters { width: 80% }", /covers the preview/],
    [[["go", ""], ["showModal", "share"]], "#share input { font-size: 15px }", /has text under 16 px/],
  ];
  for (const [moves, rule, fault] of BREAKAGES) {
    await move(page, moves);
    const faultsWith = (rule) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(rule.replace(/( *[;}])/g, " !important$1"));
      document.adoptedStyleSheets = [sheet];
      return (window.stepGame(0), window.layoutFaults().join("\n"));
    };
    assert.match(await page.evaluate(faultsWith, rule), fault);
    assert.equal(await page.evaluate(faultsWith, ""), "");
  }
});
