// Every screen, and the way to it.
import assert from "node:assert/strict";
import { assertAccessible } from "./accessibility.mjs";
import { drop } from "./models.mjs";
import { personGlb } from "./people.mjs";
import { play } from "./play.mjs";

const knockOut = ({ setGameState, stepGame }) => setGameState({ players: [{ health: 0 }] }).then(() => stepGame(90));
const begin = ({ setGameState, stepGame }) => setGameState({ phase: "playing" }).then(() => stepGame(60));
const act = ({ page }, action) => page.$eval(`[data-action="${action}"]`, (button) => (button.click(), window.stepGame(0)));
const open = (game, menu) => act(game, `open ${menu}`);

/** Only a round without a patch is recorded. */
async function loseADuel(game) {
  await game.goTo("model-duel");
  assert.equal((await game.stepGame(1500)).gameOver, true);
}

async function fightComputer(game) {
  await act(game, "computer");
  await game.stepGame(40);
}

async function showEnding(game) {
  await act(game, "go game=main-event&mode=arcade");
  await game.page.$eval("#ending", (dialog) => {
    dialog.querySelectorAll("b, p").forEach((part) => (part.textContent = "CYAN"));
    dialog.showModal();
  });
}

async function showAHumanoid(game) {
  await game.goTo("home");
  await drop(game.page, { "person.glb": personGlb() });
  await game.page.locator("#joints-open").scrollIntoViewIfNeeded();
}

async function editJoints({ page }) {
  await page.$eval("#joints-open", (button) => button.click());
  await page.waitForSelector("#joint-board circle");
}

/** Each screen, and how to reach it from the one before without changing the device in use. */
const SCREENS = {
  home: (game) => game.goTo("home"),
  "Main Event's player select": (game) => game.goTo("main-event"),
  "the move list": (game) => open(game, "move-list"),
  "Main Event's round": (game) => act(game, "close").then(() => begin(game)),
  "Main Event's end": (game) => game.setGameState({ score: [0, 1], players: [{ health: 0 }] }).then(() => game.stepGame(260)),
  "lessons and trials": (game) => open(game, "learn"),
  "a lesson": (game) => act(game, "go game=main-event&mode=lesson&number=4").then(() => game.stepGame(450)),
  "the versus screen": (game) => game.goTo("main-event").then(() => fightComputer(game)),
  "the coach": (game) => game.stepGame(15_000).then(() => act(game, "coach")),
  "sharing a clip": (game) => act(game, "close").then(() => act(game, "share-replay")).then(() => game.page.waitForSelector("#clip-stretch")),
  "an arcade's ending": showEnding,
  "player select": (game) => game.page.$eval("#ending", (dialog) => dialog.close()).then(() => game.goTo("alien-fighter")),
  "Alien Fighter's round": begin,
  "Alien Fighter's end": knockOut,
  "Model Duel": (game) => game.goTo("model-duel"),
  "Model Duel's end": knockOut,
  "Trump vs Biden's title": (game) => game.goTo("trump-vs-biden"),
  "Trump vs Biden's run": begin,
  "Trump vs Biden's end": knockOut,
  pause: (game) => open(game, "pause"),
  settings: (game) => open(game, "settings"),
  controls: (game) => open(game, "controls"),
  arcade: (game) => act(game, "go game=main-event&mode=arcade").then(() => begin(game)),
  "the question before leaving": (game) => act(game, "go game=main-event&mode=training"),
  training: (game) => game.page.click("#question-yes").then(() => begin(game)),
  modes: (game) => open(game, "modes"),
  replays: (game) => loseADuel(game).then(() => open(game, "replays")),
  "the replay viewer": (game) => act(game, "watch 0"),
  "a humanoid's moves": showAHumanoid,
  "the joint editor": editJoints,
};

export async function assertEveryScreenIsAccessible(t, options) {
  const game = await play(t, null, { ...options, draw: true });
  for (const [name, reach] of Object.entries(SCREENS)) {
    await t.test(name, () => reach(game).then(() => assertAccessible(game.page)));
  }
}
