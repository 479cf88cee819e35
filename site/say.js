// Fills in a message. Other languages are in `globalThis.language`, since each part and each worker has its own copy of this module.

/** Hebrew, Arabic and their neighbours. */
const RIGHT_TO_LEFT = /[\u05c0-\u07ff]/;

/**
 * @param {string} template `crates/base/text/build/catalogue.rs` describes it.
 * @param {unknown[]} values
 * @returns {string}
 */
export function say(template, ...values) {
  const [plain, one, other] = template.replaceAll("\x1f", "").split("\x1e");
  const valueOf = (/** @type {string} */ mark) => `${values[mark.charCodeAt(0) - 1]}`;
  const form = one ? (valueOf(one) === "1" ? one.slice(1) : other) : plain;
  return globalThis.language?.say(template, values) ?? form.replace(/[^\t-\uffff]/g, (mark) => (RIGHT_TO_LEFT.test(valueOf(mark)) ? `\u2068${valueOf(mark)}\u2069` : valueOf(mark)));
}

/**
 * A move's name, a fighter's line or the like. One that does not come with the game stays as its author wrote it.
 * @param {string} [english]
 */
export const words = (english = "") => globalThis.language?.words(english) ?? english;

/**
 * For `crates/browser/boundary/src/language.rs`, which has the English itself.
 * @type {(template: string, values: string[], areWords: boolean) => string | undefined}
 */
export const translate = (template, values, areWords) => globalThis.language?.[areWords ? "words" : "say"](template, values);
