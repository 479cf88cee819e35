// Loads the game and, if it cannot run, tells the player why.
import * as messages from "#messages";
import instantiate, { start } from "#bindings/web";
import { App, siteFor } from "./app.js";
import { followLanguage, offerLanguages } from "./choosing-language.js";
import { followLayout } from "./keyboard.js";
import { keepSite } from "./offline/page.js";
import { findRoomServer } from "./online/room-server.js";
import { preloadForAddress } from "./parts.js";
import { showCrash, showProblem } from "./problem.js";
import { migrateRecords } from "./store/migrations.js";

async function launch() {
  offerLanguages(async () => {
    app.shell.changeLanguage(true);
    if (!(await followLanguage())) app.shell.notify(messages.language_not_downloaded());
  });
  const language = followLanguage();
  if (typeof WebAssembly === "undefined") return language.then(() => showProblem(messages.browser_unsupported()));
  const first = preloadForAddress();
  // Home's buttons take their places while the game still downloads, so that none moves under a finger later.
  const communityButtons = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-community]"));
  const server = findRoomServer();
  server.then((address) => communityButtons.forEach((button) => (button.hidden = !address)));
  try {
    // A default fetch matches the page's preload, so the file is downloaded once.
    await instantiate({ module_or_path: fetch("web_bg.wasm") });
  } catch (error) {
    console.warn(error);
    return language.then(() => showProblem(messages.download_failed()));
  }
  await language;

  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showCrash());
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && showCrash());
  const app = new App(server);
  try {
    migrateRecords(app.records);
    await start(siteFor(app), first);
  } catch (error) {
    // Only a plain Error is written for players; any other kind is a bug.
    if (error instanceof Error && error.name === "Error") return showProblem(error.message);
    showCrash();
    throw error;
  }
  addEventListener("language", () => app.shell.changeLanguage(false));
  const showsFigures = /** @type {HTMLInputElement} */ (document.getElementById("show-figures"));
  showsFigures.oninput = () => import(new URL("figures.js", import.meta.url).href).then(({ follow }) => follow(showsFigures, app), () => app.shell.notify(messages.screen_not_downloaded()));
  followLayout(app.shell);
  keepSite();
  if ((await server) && (await app.shell.load("community"))) communityButtons.forEach((button) => (button.disabled = false));
}

launch();
