// All that any language but English needs. `choosing-language.js` downloads it, together with that language's own file.
import { translateMarkup } from "./language/markup.js";
import { Translation } from "./language/translation.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/**
 * @param {string} code
 * @param {string} file Its address.
 * @param {import("./language/translation.js").Pack} [pack] English has none.
 */
export async function use(code, file, pack) {
  await (styles ??= new Promise((onload) => document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "language.css", onload, onerror: onload }))));
  const earlier = globalThis.language;
  globalThis.language = pack && new Translation(code, file, pack);
  Object.assign(document.documentElement, { lang: code, dir: globalThis.language?.runsRightToLeft ? "rtl" : "ltr" });
  translateMarkup(document.body, globalThis.language, earlier);
}

/**
 * For a worker, which has no page.
 * @param {[code: string, file: string]} source
 */
export async function useInWorker([code, file]) {
  globalThis.language = new Translation(code, file, (await import(file)).default);
}
