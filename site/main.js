// Loads the game and, if it cannot run, tells the player why.
import * as messages from "#messages";
import { Shell } from "#bindings/web";
import { App, siteFor } from "./app.js";
import { followLanguage, offerLanguages } from "./choosing-language.js";
import { listenToButtons } from "./events/buttons.js";
import { listenForFiles } from "./events/files.js";
import { listenToKeys } from "./events/keys.js";
import { listenToPointers } from "./events/pointers.js";
import { listenToWindow } from "./events/window.js";
import { followLayout } from "./keyboard.js";
import { loadModule } from "./module.js";
import { keepSite } from "./offline/page.js";
import { findRoomServer } from "./online/room-server.js";
import { rehearseLayout } from "./page/arena.js";
import { removeBindings } from "./page/bindings.js";
import { find, findAll } from "./page/elements.js";
import { preparePicture, startPicture, wasLost } from "./page/picture.js";
import { fetchPart, loadScripts, preloadForAddress } from "./parts.js";
import { showCrash, showProblem } from "./problem.js";
import { Mixer } from "./sound/mixer.js";
import { migrateRecords } from "./store/migrations.js";

const PICTURE_RETURNS_WITHIN_MS = 5000;

async function launch() {
  offerLanguages(async () => {
    changeLanguage(true);
    if (!(await followLanguage())) Shell.notify(messages.language_not_downloaded());
  });
  const language = followLanguage();
  if (typeof WebAssembly === "undefined") return language.then(() => showProblem(messages.browser_unsupported()));
  const first = preloadForAddress();
  // Home's buttons take their places while the game still downloads, so that none moves under a finger later.
  const communityButtons = /** @type {HTMLButtonElement[]} */ (findAll("[data-community]"));
  const server = findRoomServer();
  server.then((address) => communityButtons.forEach((button) => (button.hidden = !address)));
  const hasModule = loadModule();
  preparePicture();
  await language;

  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showCrash());
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && showCrash());
  const app = new App(server);
  try {
    migrateRecords(app.records);
    // A failure shows below, where the part is waited for.
    if (first.includes("mainEvent")) await Promise.race([loadScripts("mainEvent", app).catch(() => {}), hasModule]);
    rehearseLayout(new URLSearchParams(location.search).get("game") ?? "home");
    if (!(await hasModule)) return showProblem(messages.download_failed());
    Shell.connect(siteFor(app), Boolean(globalThis.language));
    for (const part of first) {
      if (!(await fetchPart(part, app))) return showProblem(messages.download_failed());
      Shell.startWith(part);
    }
    if (!Shell.start(wasLost)) return showProblem(messages.no_webgl2());
  } catch (error) {
    // Only a plain Error is written for players; any other kind is a bug.
    if (error instanceof Error && error.name === "Error") return showProblem(error.message);
    showCrash();
    throw error;
  }
  run(app);
  if ((await server) && (await app.load("community"))) communityButtons.forEach((button) => (button.disabled = false));
}

/** @param {App} app */
function run(app) {
  for (const listen of [listenToButtons, listenForFiles, listenToKeys, listenToPointers, listenToWindow]) listen(app);
  const { getGameState, setGameState, stepGame, getReplay } = Shell;
  const renderSound = (/** @type {unknown} */ names, /** @type {BaseAudioContext} */ context) => Shell.renderSound(`${names}`, new Mixer(context));
  Object.assign(window, { getGameState, setGameState, stepGame, getReplay, renderSound });
  requestAnimationFrame(function frame(milliseconds) {
    const next = requestAnimationFrame(frame);
    if (Shell.advance(milliseconds)) return;
    cancelAnimationFrame(next);
    showCrash();
  });
  // These can wait until the first frame is on screen.
  setTimeout(() => (app.load("solo"), keepSite(), prepareSounds()));
  if (wasLost) setTimeout(() => startPicture() ?? Shell.notify(messages.no_webgl2()), PICTURE_RETURNS_WITHIN_MS);
  addEventListener("language", () => changeLanguage(false));
  const showsFigures = find("#show-figures");
  showsFigures.oninput = () => import(new URL("figures.js", import.meta.url).href).then(({ follow }) => follow(showsFigures, app), () => Shell.notify(messages.screen_not_downloaded()));
  followLayout(Shell);
}

/** One in each task, so that no frame waits for more than one. They are usually ready before the first press. */
function prepareSounds() {
  if (Shell.prepareSound()) setTimeout(prepareSounds);
}

/** @param {boolean} isChosen */
function changeLanguage(isChosen) {
  removeBindings();
  Shell.changeLanguage(isChosen);
}

launch();
