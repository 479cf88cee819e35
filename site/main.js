// Loads the game and, if it cannot run, tells the player why.
import instantiate, { start } from "#bindings/web";

import { prepareCommunity } from "./community/loader.js";
import { preloadMainEvent } from "./main-event/loader.js";
import { keepSite } from "./offline/page.js";
import { preloadOnline } from "./online/loader.js";
import { preloadSolo } from "./solo-loader.js";

const LOAD_FAILED = "The game could not be downloaded. Check your connection, then reload the page.";
const UNSUPPORTED = "This browser cannot run the game. Try a recent version of Chrome, Edge, Firefox or Safari.";
const CRASHED = "The game ran into a problem and stopped. Reload the page to play again.";

/** @param {string} message */
function showProblem(message) {
  const text = document.getElementById("problem-text");
  if (text) text.textContent = message;
  document.getElementById("problem")?.removeAttribute("hidden");
  document.body.dataset.screen = "problem";
}

/** @param {unknown} error */
function isCrash(error) {
  return error instanceof WebAssembly.RuntimeError;
}

async function launch() {
  if (typeof WebAssembly === "undefined") return showProblem(UNSUPPORTED);

  preloadOnline();
  const openCommunity = prepareCommunity();
  const isMainEvent = preloadMainEvent();
  const hasSoloAddress = preloadSolo();
  try {
    // A default fetch matches the page's preload, so the file is downloaded once.
    await instantiate({ module_or_path: fetch("web_bg.wasm") });
  } catch (error) {
    console.warn(error);
    return showProblem(LOAD_FAILED);
  }

  addEventListener("error", (event) => isCrash(event.error) && showProblem(CRASHED));
  addEventListener("unhandledrejection", (event) => isCrash(event.reason) && showProblem(CRASHED));

  try {
    await start(hasSoloAddress, isMainEvent);
    keepSite();
    openCommunity();
  } catch (error) {
    // Only a plain Error is written for players; any other kind is a bug.
    if (error instanceof Error && error.name === "Error") return showProblem(error.message);
    showProblem(CRASHED);
    throw error;
  }
}

launch();
