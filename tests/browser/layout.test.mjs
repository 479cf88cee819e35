// Every screen at every size. With RINGSIDE_PICTURES set to a folder, it also saves a picture of each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { offerImport } from "./support/data.mjs";
import { installLayoutChecks, watchFighters } from "./support/layout.mjs";
import { drop, riggedGlb } from "./support/models.mjs";
import { beatDown, meet, startRooms, startRound, visit } from "./support/online.mjs";
import { personGlb } from "./support/people.mjs";
import { nextFrame, play } from "./support/play.mjs";

const PHONES = [[320, 568], [360, 560], [390, 750], [640, 360], [780, 290], [800, 450]];
const DESKS = [[800, 450], [960, 540], [1280, 720], [1920, 1080]];
const SHAPES = [...PHONES.map((size) => [...size, "touch"]), ...DESKS.map((size) => [...size, "mouse"])];
const PICTURES = process.env.RINGSIDE_PICTURES;
/** A prize adds a button to Main Event's player select. */
const winPrize = () => (localStorage["ringside.progress"] ??= '{"version":1,"arcade":true}');
const initScripts = [watchFighters, installLayoutChecks, installMoves, winPrize];

/** Runs in the page: `window.moves` are what the screens below are reached by. */
function installMoves() {
  const act = (action) => {
    const button = Object.assign(document.createElement("button"), { hidden: true });
    button.dataset.action = action;
    document.body.appendChild(button).click();
    button.remove();
    // Leaving an arcade run asks first.
    if (action !== "yes" && document.getElementById("question").open) act("yes");
    window.stepGame(0);
  };
  const patch = (state, ticks = 0) => (window.setGameState(state), window.stepGame(ticks));
  window.moves = {
    act,
    patch,
    step: (ticks) => window.stepGame(ticks),
    keys(...codes) {
      for (const code of codes) {
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
        window.stepGame(1);
      }
    },
    go: (query) => act(`go ${query}`),
    begin: (query) => (act(`go ${query}`), patch({ phase: "playing" }, 70)),
    /** Holds the fighters in their places until the camera has settled. */
    place(...players) {
      for (let turn = 0; turn < 6; turn += 1) patch({ players: players.map((player) => ({ ...player, health: 100, vy: 0 })) }, 8);
      patch({ players });
    },
    knockOut: () => patch({ players: [{ health: 0 }] }, 150),
    follow(isOn) {
      const box = document.querySelector("[name=follow]");
      if (box.checked !== isOn) box.click();
    },
    showModal: (id) => document.getElementById(id).showModal(),
    write: (selector, text) => document.querySelectorAll(selector).forEach((element) => (element.textContent = text)),
    /** The page takes the device from the last press. */
    use(pointerType) {
      for (const type of ["pointerdown", "pointercancel"]) document.body.dispatchEvent(new PointerEvent(type, { pointerType, bubbles: true }));
    },
  };
}

const ALIENS = "game=alien-fighter";
const MAIN = "game=main-event";
const DUEL = "game=model-duel";
const TRUMP = "game=trump-vs-biden";
/** The tops of the two duels' jumps. */
const [ALIEN_JUMP, DUEL_JUMP] = [2.16, 2.88];
const ENDING = "As long as the longest ending. ".repeat(7);
const QUESTION = "Delete this character? Its files may be nowhere else.";

const duelCorners = (name) => ({
  [`${name}, near corners`]: [["place", { x: -11, y: 0, z: 11 }, { x: 11, y: DUEL_JUMP, z: 11 }]],
  [`${name}, far corners`]: [["place", { x: -11, y: DUEL_JUMP, z: -11 }, { x: 11, y: 0, z: -11 }]],
  [`${name}, near and far`]: [["place", { x: 11, y: 0, z: 11 }, { x: 11, y: DUEL_JUMP, z: -11 }]],
  [`${name}, behind the cube`]: [["place", { x: 0, y: 0, z: 0.5 }, { x: 2.5, y: DUEL_JUMP, z: 0 }]],
});
const alienCorners = (name) => ({
  [`${name}, at the ends`]: [["place", { x: -11, y: 0 }, { x: 11, y: ALIEN_JUMP }]],
  [`${name}, in a corner`]: [["place", { x: 9, y: ALIEN_JUMP }, { x: 11, y: 0 }]],
});
const ringCorners = (name) => ({
  [`${name}, far apart`]: [["place", { x: -3.6, y: 0 }, { x: 3.6, y: 2.4 }]],
  [`${name}, in a corner`]: [["place", { x: 6.5, y: 2.4 }, { x: 7.5, y: 0 }]],
});
const FIGHT = ["patch", { phase: "playing", fighting: true }, 70];
const dialog = (id) => [["go", ""], ["act", `open ${id}`]];

/** Each screen, and the moves that reach it from the one before. */
const SCREENS = {
  home: [["go", ""], ["write", "#games b", "12500"]],
  select: [["go", `${ALIENS}&p2=0`]],
  "select, locked": [["patch", { players: [{ fighter: "MAGMA", locked: true }, { fighter: "TOXIC", locked: true }] }, 30]],
  "two people": [["begin", `${ALIENS}&p2=0`]],
  ...alienCorners("two people"),
  "two people, result": [["knockOut"]],
  "against the computer": [["begin", `${ALIENS}&p2=1`]],
  ...alienCorners("against the computer"),
  "arcade select": [["go", `${ALIENS}&mode=arcade`]],
  arcade: [["patch", { phase: "playing" }, 70]],
  "arcade result": [["knockOut"]],
  "training select": [["go", `${ALIENS}&mode=training`]],
  training: [["patch", { phase: "playing" }, 70]],
  ...alienCorners("training"),
  "training result": [["act", "refill"], ["knockOut"]],
  "main select": [["go", `${MAIN}&p2=0`]],
  "main select, locked": [["patch", { players: [{ fighter: "QUARTZ", locked: true }, { fighter: "VOID", locked: true }] }, 30]],
  "match options": [["act", "open match-options"], ["act", "option 1"], ["act", "option 3"]],
  "main select, with options": [["act", "close"], ["step", 5]],
  "move list": [["act", "open move-list"]],
  "main, two people": [["go", `${MAIN}&p2=0`], FIGHT],
  ...ringCorners("main, two people"),
  "main result": [["patch", { score: [0, 1], players: [{ health: 0 }] }, 300]],
  "main, against the computer": [["go", `${MAIN}&p2=1`], FIGHT],
  ...ringCorners("main, against the computer"),
  "main arcade select": [["go", `${MAIN}&mode=arcade`]],
  "main arcade": [FIGHT],
  "main training": [["go", `${MAIN}&mode=training`], FIGHT],
  ...ringCorners("main training"),
  "training options": [["act", "open dummy-options"]],
  lesson: [["go", `${MAIN}&mode=lesson&number=9`], ["step", 40]],
  "lesson, after a mistake": [["step", 450]],
  trial: [["go", `${MAIN}&mode=trial&number=18`], ["step", 40]],
  learn: [["act", "open learn"]],
  versus: [["go", `${MAIN}&p2=4`], ["keys", "KeyF", "Enter"], ["step", 40]],
  "main, recorded result": [["step", 9000]],
  coach: [["act", "coach"]],
  drill: [["act", "drill 0"], ["step", 40]],
  "main viewer": [["go", ""], ["act", "open replays"], ["act", "watch 0"], ["act", "seek 215"], ["step", 1]],
  ending: [["go", `${MAIN}&mode=arcade`], ["write", "#ending b", "QUARTZ"], ["write", "#ending p", ENDING], ["showModal", "ending"]],
  duel: [["follow", false], ["go", DUEL]],
  ...duelCorners("duel"),
  "duel result": [["knockOut"]],
  following: [["follow", true], ["go", DUEL]],
  ...duelCorners("following"),
  "following result": [["knockOut"]],
  "duel arcade": [["go", `${DUEL}&mode=arcade`]],
  "duel training": [["go", `${DUEL}&mode=training`]],
  ...duelCorners("duel training"),
  "duel training result": [["act", "refill"], ["knockOut"]],
  title: [["go", TRUMP]],
  run: [["patch", { phase: "playing" }, 70]],
  "run, at the edge": [["patch", { players: [{ x: 9.5 }] }]],
  "game over": [["knockOut"]],
  pause: [["go", DUEL], ["act", "open pause"]],
  modes: [["go", ALIENS], ["act", "open modes"]],
  replays: [["go", DUEL], ["step", 1500], ...dialog("replays")],
  viewer: [["act", "watch 0"]],
  "viewer result": [["act", "seek 99999"]],
  share: [["act", "share-replay"]],
  settings: dialog("settings"),
  controls: dialog("controls"),
  characters: dialog("characters"),
  data: [["go", ""], ["showModal", "data"]],
  notice: [["write", "#notice p", "That file is not a replay, or it was made by a newer release."], ["showModal", "notice"]],
  question: [["write", "#question-text", QUESTION], ["write", "#question-yes", "Delete"], ["showModal", "question"]],
};

const move = (page, moves) => page.evaluate((moves) => moves.forEach(([name, ...values]) => window.moves[name](...values)), moves);

async function resize(page, [width, height, pointer]) {
  await page.setViewportSize({ width, height });
  await move(page, [["use", pointer]]);
  await nextFrame(page);
}

/** The faults of the screen as it is, each with its name and size. */
async function faultsOf(page, screen, [width, height, pointer]) {
  const faults = await page.evaluate(() => (window.stepGame(0), window.layoutFaults()));
  const place = `${width}x${height} ${pointer}, ${screen}`;
  if (PICTURES && new RegExp(process.env.RINGSIDE_PICTURES_OF ?? "").test(place)) {
    await page.evaluate(() => ((window.isTakingPicture = true), window.stepGame(0), window.layoutFaults()));
    await page.screenshot({ path: `${PICTURES}/${place.replaceAll(/\W+/g, "-")}.png` });
    await page.evaluate(() => (window.isTakingPicture = false));
  }
  // The entrance is a close-up, which leaves out legs and the other fighter on purpose.
  return faults.filter((fault) => screen !== "versus" || !fault.endsWith("fighter") && !fault.startsWith("a fighter")).map((fault) => `${place}: ${fault}`);
}

async function faultsAtEverySize(page, screen, prepare = () => {}) {
  const faults = [];
  for (const shape of SHAPES) {
    await resize(page, shape).then(prepare);
    faults.push(...(await faultsOf(page, screen, shape)));
  }
  return faults;
}

/** The checks know the outlines of the built-in figures only. */
const hostNoCharacters = (page) => page.route("**/characters/manifest.json", (route) => route.fulfill({ json: [] }));

const assertNone = (faults) => assert.ok(faults.length === 0, faults.join("\n"));

test("nothing is cut off, overlaps, is out of reach or covers a fighter", async (t) => {
  const { page, texts, connectGamepad, push } = await play(t, "main-event", { initScripts, beforeLoad: hostNoCharacters });

  for (const shape of SHAPES) {
    await t.test(shape.join(" "), async () => {
      await resize(page, shape);
      const faults = [];
      for (const [screen, moves] of Object.entries(SCREENS)) {
        await move(page, [...moves, ["use", shape[2]]]);
        if (screen === "share") await page.waitForSelector("#clip-stretch");
        faults.push(...(await faultsOf(page, screen, shape)));
        await page.$$eval("#data, #notice, #question, #ending", (dialogs) => dialogs.forEach((dialog) => dialog.close()));
      }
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

test("nor does anything online", { timeout: 240_000 }, async (t) => {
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
