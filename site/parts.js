// The parts of the page that load on use. `crates/browser/web/src/parts.rs` registers their Rust.
import { download, instantiate } from "#bindings/web_parts";

/** @typedef {import("#bindings/web").PartName} PartName */

/**
 * What each part's script gives when it is opened.
 * @typedef {object} Opened
 * @property {undefined} solo
 * @property {undefined} fighterFiles
 * @property {void} mainEvent
 * @property {undefined} mainEventSolo
 * @property {import("#bindings/web").Network} online
 * @property {import("./characters.js").Characters} characters
 * @property {ReturnType<typeof import("./clips.js").open>} clips
 * @property {Awaited<ReturnType<typeof import("./data.js").open>>} data
 * @property {void} community
 * @property {void} maker
 * @property {ReturnType<typeof import("./ghosts.js").open>} ghosts
 * @property {ReturnType<typeof import("./look.js").open>} look
 */

/** @type {Record<PartName, { code?: string, script?: string, styles?: string }>} */
const FILES = {
  solo: { code: "solo.wasm", styles: "solo.css" },
  mainEvent: { code: "main_event.wasm", script: "main-event.js", styles: "main-event.css" },
  mainEventSolo: { code: "main_event_solo.wasm" },
  look: { code: "look.wasm", script: "look.js" },
  fighterFiles: { code: "fighter_files.wasm" },
  online: { code: "online.wasm", script: "online.js", styles: "online.css" },
  characters: { code: "characters.wasm", script: "characters.js", styles: "characters.css" },
  clips: { code: "clips.wasm", script: "clips.js" },
  data: { script: "data.js", styles: "data.css" },
  community: { script: "community.js", styles: "community.css" },
  ghosts: { code: "ghosts.wasm", script: "ghosts.js", styles: "ghosts.css" },
  maker: { code: "fighter_files.wasm", script: "maker.js", styles: "maker.css" },
};

/** @type {Partial<Opened>} */
export const opened = {};
/** @type {Map<PartName, Promise<unknown>>} */
const loading = new Map();

/**
 * Downloads a part, and tells whether that worked. After a failure, the next call tries again.
 * @param {PartName} part
 * @param {import("./app.js").App} app
 * @returns {Promise<boolean>}
 */
export async function fetchPart(part, app) {
  const { code } = FILES[part];
  // On the manual clock, a script may seat Main Event's computer as soon as the game is there.
  const computer = part === "mainEvent" && new URLSearchParams(location.search).has("clock") && app.load("mainEventSolo");
  const outcomes = await Promise.allSettled([loadScripts(part, app), code && instantiate(code), computer]);
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) console.warn(failure.reason);
  return !failure;
}

/**
 * Adds a part's styles to the page, and calls its script's `open`.
 * @param {PartName} part
 * @param {import("./app.js").App} app
 */
export function loadScripts(part, app) {
  const { script, styles } = FILES[part];
  async function load() {
    const [module] = await Promise.all([script && import(new URL(script, import.meta.url).href), styles && addStyles(styles)]);
    opened[part] = await module?.open(app);
  }
  const result = loading.get(part) ?? load();
  loading.set(part, result);
  result.catch(() => loading.delete(part));
  return result;
}

/** @param {PartName} part Its downloads start now, so that they do not wait for the shell to ask. */
export function preload(part) {
  const { code, script, styles } = FILES[part];
  if (code) download(code);
  if (script) addLink({ rel: "modulepreload", href: script });
  if (styles) addLink({ rel: "preload", href: styles, as: "style" });
}

/** Starts to download what the address needs, and gives the parts that must be there before the first frame. */
export function preloadForAddress() {
  const query = new URLSearchParams(location.search);
  const has = (/** @type {string[]} */ ...names) => names.some((name) => query.has(name) || location.hash.startsWith(`#${name}=`));
  /** @type {PartName[]} */
  const first = [];
  // On the manual clock, a script may seat the computer or open a mode in its next call.
  if (has("mode", "clock", "replay", "ghost")) first.push("solo");
  if (query.get("game") === "main-event" || has("fighter", "ghost")) first.push("mainEvent");
  if (first.includes("solo") && first.includes("mainEvent")) first.push("mainEventSolo");
  if (has("clock") && first.includes("mainEvent")) first.push("look");
  if (has("fighter")) first.push("fighterFiles");
  if (has("ghost")) first.push("ghosts");
  first.forEach(preload);
  if (has("online", "room")) preload("online");
  return first;
}

/** @param {string} href */
function addStyles(href) {
  return new Promise((onload, reject) => {
    const link = addLink({ rel: "stylesheet", href, onload, onerror: () => reject(link.remove()) });
  });
}

/** @param {Partial<HTMLLinkElement>} properties */
function addLink(properties) {
  return document.head.appendChild(Object.assign(document.createElement("link"), properties));
}
