// Chooses the language, by the address, then the setting, then the browser. Only that one is downloaded.
import languages from "#languages";
import { readRecord, writeField } from "./store/records.js";

const ALL = [["en", "English", ""], ...languages]; // eslint-disable-line ringside/loose-text -- A language is listed under its own name.
const list = /** @type {HTMLSelectElement} */ (document.getElementById("language-list"));

let following = Promise.resolve(true);

/** @param {unknown} tag Such as `pt-PT`, for which any Portuguese will do. */
function nearest(tag) {
  return ALL.find(([code]) => code === tag) ?? ALL.find(([code]) => code.split("-")[0] === `${tag}`.toLowerCase().split("-")[0]);
}

/** It gives `false` if the language could not be downloaded. */
export function followLanguage() {
  return (following = following.then(async () => {
    const chosen = nearest(new URLSearchParams(location.search).get("lang")) ?? nearest(readRecord("settings").language);
    const [code, , file] = chosen ?? navigator.languages.map(nearest).find(Boolean) ?? ALL[0];
    const load = (/** @type {string} */ name) => import(new URL(name, import.meta.url).href);
    list.value = chosen?.[0] ?? "";
    if (code === document.documentElement.lang) return true;
    const [{ use }, pack] = await Promise.all([load("language.js"), file && load(file)]);
    await use(code, new URL(file, import.meta.url).href, pack.default);
    dispatchEvent(new Event("language"));
    return true;
  }).catch(() => false));
}

/** @param {() => void} onChoice */
export function offerLanguages(onChoice) {
  list.append(...ALL.filter(([, name]) => name).map(([lang, name]) => Object.assign(new Option(name, lang), { lang })));
  list.oninput = () => (writeField("settings", "language", list.value), onChoice());
  for (const type of ["storage", "popstate"]) addEventListener(type, followLanguage);
}
