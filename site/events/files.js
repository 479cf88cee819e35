// Files that the player drops on the page or browses for.
import * as messages from "#messages";
import { Shell } from "#bindings/web";
import { around, find } from "../page/elements.js";
import { on } from "./listen.js";

/** Mail and chat programs add these to a name, as in `duel.replay (1).bin`. */
const ADDED_ENDINGS = ["bin", "txt", "zip", "dat", "download"];
const KINDS_BY_ENDING = new Map([["replay", "replay"], ["ringside", "data"]]);

/** @param {import("../app.js").App} app */
export function listenForFiles(app) {
  // Without this the browser opens the file in place of the page.
  on("dragover", (event) => event.preventDefault());
  on("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) take(app, event.dataTransfer);
  });
  on("change", (event) => {
    const input = around(event, "[data-file]");
    if (!input) return;
    take(app, input, input.dataset.file);
    // So that choosing the same file again is a change too.
    input.value = "";
  });
  app.onOpening("characters", async () => (await useCharacters(app))?.openScreen());
  find("#data-export").onclick = async () => (await useData(app))?.exportData();
}

/**
 * @param {import("../app.js").App} app
 * @param {DataTransfer | HTMLInputElement} source It is emptied as soon as its event is over.
 * @param {string} [kind] An input says which it takes. For a drop it goes by the name.
 */
async function take(app, source, kind) {
  const files = [...(source.files ?? [])];
  if (files.length === 0) return;
  const endings = files[0].name.toLowerCase().split(".").slice(1).map((part) => part.split(/[ (]/)[0]);
  const ending = endings.filter((ending) => !ADDED_ENDINGS.includes(ending)).pop();
  kind ??= KINDS_BY_ENDING.get(ending ?? "");
  if (kind === "replay") return openReplay(files[0]);
  if (kind === "data") {
    Shell.act("open", "data");
    return (await useData(app))?.importData(files[0]);
  }
  Shell.act("open", "characters");
  const folders = ("items" in source ? [...source.items] : []).filter(({ kind }) => kind === "file").map((item) => item.webkitGetAsEntry());
  (await useCharacters(app))?.importDropped(files.map((file, index) => (folders[index]?.isDirectory ? folders[index] : file)));
}

/** @param {File} file */
function openReplay(file) {
  // One byte past the limit is enough to refuse a file of any size.
  file.slice(0, Shell.largestReplay + 1).arrayBuffer().then((bytes) => Shell.watch(new Uint8Array(bytes)), () => Shell.notify(messages.page_file_could_not()));
}

/** @param {import("../app.js").App} app */
export async function useCharacters(app) {
  return (await app.use("characters")) ?? void (find("#character-status").textContent = messages.screen_not_downloaded());
}

/** @param {import("../app.js").App} app */
async function useData(app) {
  const data = (await app.use("characters")) && (await app.use("data"));
  return data ?? void Shell.notify(messages.screen_not_downloaded());
}
