// The Fighter Maker and the gallery. The address says which of their screens is open.
import markup from "#screens/maker";
import * as messages from "#messages";
import instantiate from "#bindings/workshop";
import { Editor } from "./maker/editor.js";
import { Gallery, GalleryFighter } from "./maker/gallery.js";
import { findServer } from "./maker/publishing.js";
import { goTo, setScreen, watchAddress } from "./maker/screen.js";
import { Start, adoptCharacters, takeDroppedFiles } from "./maker/start.js";
import { app, element, join } from "./page.js";
import { OwnFighter } from "./store/fighters.js";

/** @param {import("./app.js").App} given */
export async function open(given) {
  const loading = [given.load("fighterFiles"), given.load("look"), instantiate({ module_or_path: fetch("workshop_bg.wasm") })];
  if (!(await Promise.all(loading)).every(Boolean)) throw new Error(messages.screen_not_downloaded());
  join(given, markup);
  await findServer();
  adoptCharacters();
  takeDroppedFiles();
  watchAddress(route);
  addEventListener("language", route);
  element("to-maker").onclick = () => goTo(lastQuery);
}

/** The rest of the address of the screen that was last open. */
let lastQuery = "";

function route() {
  const query = new URLSearchParams(location.search);
  const [name, gallery] = [query.get("draft"), query.get("gallery")];
  const isOpen = app.status.mode === "maker";
  // A try-out keeps the Maker's address.
  element("to-maker").hidden = isOpen || query.get("mode") !== "maker";
  if (!isOpen) return setScreen(undefined);
  lastQuery = name ? `&draft=${encodeURIComponent(name)}` : gallery ? `&gallery=${encodeURIComponent(gallery)}` : "";
  const own = name === null ? undefined : new OwnFighter(app.records, name);
  const editor = own && Editor.of(own);
  setScreen(editor ?? (gallery === null ? new Start() : /^\d+$/.test(gallery) ? new GalleryFighter(gallery) : new Gallery()));
}
