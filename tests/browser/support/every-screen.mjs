// The way to every screen, and its faults at each size. With RINGSIDE_PICTURES set to a folder, it also saves a picture of each.
import assert from "node:assert/strict";
import { installLayoutChecks, watchFighters } from "./layout.mjs";
import { nextFrame } from "./play.mjs";

const PHONES = [[320, 568], [360, 560], [390, 750], [640, 360], [780, 290], [800, 450]];
const DESKS = [[800, 450], [960, 540], [1280, 720], [1920, 1080]];
export const SHAPES = [...PHONES.map((size) => [...size, "touch"]), ...DESKS.map((size) => [...size, "mouse"])];
const PICTURES = process.env.RINGSIDE_PICTURES;
/** A prize adds a button to Main Event's player select. */
const winPrize = () => (localStorage["ringside.progress"] ??= '{"version":1,"arcade":true}');
export const initScripts = [watchFighters, installLayoutChecks, installMoves, winPrize];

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

export const ALIENS = "game=alien-fighter";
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
export const dialog = (id) => [["go", ""], ["act", `open ${id}`]];

/** Each screen, and the moves that reach it from the one before. */
export const SCREENS = {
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
  ghosts: [["go", `${MAIN}&mode=ghosts`]],
  "daily fight": [["go", `${MAIN}&mode=daily`]],
  survival: [["go", `${MAIN}&mode=survival`]],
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

/** These screens are drawn a moment later. */
const AWAITED = { "share": "#clip-stretch", "ghosts": "#ghosts nav", "daily fight": "#ghosts ol", "survival": "#ghosts .small" };

export const move = (page, moves) => page.evaluate((moves) => moves.forEach(([name, ...values]) => window.moves[name](...values)), moves);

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

export async function faultsAtEverySize(page, screen, prepare = () => {}) {
  const faults = [];
  for (const shape of SHAPES) {
    await resize(page, shape).then(prepare);
    faults.push(...(await faultsOf(page, screen, shape)));
  }
  return faults;
}

/** The checks know the outlines of the built-in figures only. */
export const hostNoCharacters = (page) => page.route("**/characters/manifest.json", (route) => route.fulfill({ json: [] }));

export const assertNone = (faults) => assert.ok(faults.length === 0, faults.join("\n"));

/** `more` runs in the page on each screen, and gives further faults. */
export async function faultsOfEveryScreen(page, shape, more = () => []) {
  await resize(page, shape);
  const faults = [];
  for (const [screen, moves] of Object.entries(SCREENS)) {
    await move(page, [...moves, ["use", shape[2]]]);
    if (AWAITED[screen]) await page.waitForFunction((selector) => (window.stepGame(0), document.querySelector(selector)), AWAITED[screen], { polling: 20 });
    faults.push(...(await faultsOf(page, screen, shape)), ...(await page.evaluate(more)).map((fault) => `${screen}: ${fault}`));
    await page.$$eval("#data, #notice, #question, #ending", (dialogs) => dialogs.forEach((dialog) => dialog.close()));
  }
  return faults;
}
