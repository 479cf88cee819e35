// Joins the JavaScript to the Rust. `site` is what Rust may call, and `app` is what each part's script is handed.
import * as messages from "#messages";
import { Shell } from "#bindings/web";
import { HOSTED, hostedFiles } from "./characters/hosted.js";
import { useCharacters } from "./events/files.js";
import { measureArena } from "./page/arena.js";
import { addBinding } from "./page/bindings.js";
import * as effects from "./page/effects.js";
import { find } from "./page/elements.js";
import { moveFocus, pressFocused } from "./page/focus.js";
import { hintTemplates, showHint } from "./page/hints.js";
import { startPicture } from "./page/picture.js";
import { delayAnswer, letClickThrough } from "./page/question.js";
import { writerFor } from "./page/writer.js";
import { fetchPart, opened, preload } from "./parts.js";
import { showCrash } from "./problem.js";
import { mixer, setVolumes, unlockSound, updateSound } from "./sound/speakers.js";
import * as records from "./store/records.js";

/** @typedef {import("#bindings/web").Status} Status */
/** @typedef {import("./parts.js").Opened} Opened */

export class App extends EventTarget {
  shell = Shell;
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
   * Downloads a part if it is not there yet, and tells whether it has arrived.
   * @param {keyof Opened} part
   */
  async load(part) {
    const hasArrived = await fetchPart(part, this);
    Shell.takePart(part, hasArrived);
    return hasArrived;
  }

  /**
   * Loads a part, and gives what its script has opened. It gives nothing if that fails.
   * @template {keyof Opened} Name
   * @param {Name} part
   */
  async use(part) {
    return (await this.load(part)) ? opened[part] : undefined;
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
  app.onOpening("share", async () => ((await app.use("clips")) ?? { offer: showNoClips }).offer());
  const showNoClips = () => (find("#clip").textContent = messages.clips_not_downloaded());

  return {
    ...records,
    ...effects,
    ...{ addBinding, hintTemplates, letClickThrough, measureArena, moveFocus, pressFocused, showHint, startPicture, writerFor },
    ...{ mixer, setVolumes, unlockSound, updateSound },
    loadPart: (part) => queueMicrotask(() => app.load(part)),
    network: () => /** @type {Opened["online"]} */ (opened.online),
    speak: (...voice) => opened.look?.speak(...voice),
    crashed: showCrash,
    // Listeners run once the shell is free again, so that they may ask things of it.
    statusChanged: (status) => queueMicrotask(() => ((app.status = status), app.dispatchEvent(new Event("status")))),

    openDialog(id) {
      if (id === "question") delayAnswer();
      find(`#${id}`).showModal();
      // A browser keeps a dialog where it was last scrolled to.
      find(`#${id}`).scrollTop = 0;
      queueMicrotask(() => app.dispatchEvent(new Event(`open ${id}`)));
    },

    async loadCharacters(game) {
      const defaults = HOSTED[game ?? ""] ?? [];
      const hasHosted = defaults.length > 0 && (await hostedFiles()).some((file) => defaults.includes(file));
      if (opened.characters || hasHosted || (game && records.readRecord("cast").seats)) (await useCharacters(app))?.loadCast();
    },
  };
}
