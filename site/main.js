// Loads the game and, if it cannot run, tells the player why.
import instantiate, { start as startLocal } from "#bindings/web";

import { keepSite } from "./offline/page.js";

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

/** @returns {Promise<() => void>} What starts the game. */
async function load() {
  const query = new URLSearchParams(location.search);
  if (query.has("online") || query.has("room")) {
    const online = await import(new URL("online.js", import.meta.url).href);
    return online.load();
  }
  // A default fetch matches the page's preload, so the file is downloaded once.
  await instantiate({ module_or_path: fetch("web_bg.wasm") });
  return startLocal;
}

async function launch() {
  if (typeof WebAssembly === "undefined") return showProblem(UNSUPPORTED);

  let start;
  try {
    start = await load();
  } catch (error) {
    console.warn(error);
    return showProblem(LOAD_FAILED);
  }

  addEventListener("error", (event) => isCrash(event.error) && showProblem(CRASHED));
  addEventListener("unhandledrejection", (event) => isCrash(event.reason) && showProblem(CRASHED));

  try {
    start();
    keepSite();
  } catch (error) {
    // Only a plain Error is written for players; any other kind is a bug.
    if (error instanceof Error && error.name === "Error") return showProblem(error.message);
    showProblem(CRASHED);
    throw error;
  }
}

launch();
