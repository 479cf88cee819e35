// Joins the JavaScript to the Rust. `site` is what Rust may call, and `app` is what each part's script is handed.
import * as messages from "#messages";
import { Shell } from "#bindings/web";
import { HOSTED, hostedFiles } from "./characters/hosted.js";
import { loadScripts, opened, preload } from "./parts.js";
import { showCrash } from "./problem.js";
import * as records from "./store/records.js";

/** @typedef {import("#bindings/web").Status} Status */
/** @typedef {import("./parts.js").Opened} Opened */

export class App extends EventTarget {
  shell = new Shell();
  /** The page's one copy, which also holds what storage has refused. */
  records = records;
  hostedFiles = hostedFiles;
  preload = preload;
  /** @type {Partial<Status>} */
  status = {};

  /** @param {Promise<string | undefined>} server The room server's address, as it was found at the start. */
  constructor(server) {
    super();
    this.server = server;
  }

  /**
   * Downloads a part if it is not there yet. It gives nothing if that fails.
   * @template {keyof Opened} Name
   * @param {Name} part
   */
  async use(part) {
    return (await this.shell.load(part)) ? opened[part] : undefined;
  }

  /**
   * Calls `listener` now, and whenever one of these fields of the status changes.
   * @param {(keyof Status)[]} fields
   * @param {() => void} listener
   */
  watch(fields, listener) {
    let seen = "";
    const compare = () => seen !== (seen = JSON.stringify(fields.map((field) => this.status[field]))) && listener();
    this.addEventListener("status", compare);
    compare();
  }

  /**
   * @param {string} id A dialog's.
   * @param {() => void} listener
   */
  onOpening(id, listener) {
    this.addEventListener(`open ${id}`, listener);
  }
}

/**
 * @param {App} app
 * @returns {import("#bindings/web").Site}
 */
export function siteFor(app) {
  const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const useCharacters = async () => (await app.use("characters")) ?? void (element("character-status").textContent = messages.screen_not_downloaded());
  async function useData() {
    const data = (await app.use("characters")) && (await app.use("data"));
    return data ?? void app.shell.notify(messages.screen_not_downloaded());
  }
  app.onOpening("characters", async () => (await useCharacters())?.openScreen());
  app.onOpening("share", async () => ((await app.use("clips")) ?? { offer: showNoClips }).offer());
  const showNoClips = () => (element("clip").textContent = messages.clips_not_downloaded());
  element("data-export").onclick = async () => (await useData())?.exportData();

  return {
    ...records,
    loadScripts: (part) => loadScripts(part, app),
    network: () => /** @type {Opened["online"]} */ (opened.online),
    speak: (...voice) => opened.look?.speak(...voice),
    crashed: showCrash,
    // Listeners run once the shell is free again, so that they may ask things of it.
    statusChanged: (status) => queueMicrotask(() => ((app.status = status), app.dispatchEvent(new Event("status")))),
    dialogOpened: (id) => queueMicrotask(() => app.dispatchEvent(new Event(`open ${id}`))),
    importData: async (file) => (await useData())?.importData(file),

    async importCharacters(source) {
      // A drop and an input are both emptied as soon as their event is over.
      const entries = "items" in source ? [...source.items].filter(({ kind }) => kind === "file") : [];
      const folders = entries.map((item) => item.webkitGetAsEntry());
      const dropped = [...(source.files ?? [])].map((file, index) => (folders[index]?.isDirectory ? folders[index] : file));
      (await useCharacters())?.importDropped(dropped);
    },

    async loadCharacters(game) {
      const defaults = HOSTED[game ?? ""] ?? [];
      const hasHosted = defaults.length > 0 && (await hostedFiles()).some((file) => defaults.includes(file));
      if (opened.characters || hasHosted || (game && records.readRecord("cast").seats)) (await useCharacters())?.loadCast();
    },
  };
}
