// One language's messages. Its plurals and numbers come from the browser's `Intl`.
import { translateMarkup } from "./markup.js";

/** @typedef {string | ({ count: number, other: string } & Partial<Record<Intl.LDMLPluralRule, string>>)} Message */

/**
 * `xtask/src/languages/` writes it. Each table but the last goes by the key of an English text.
 * @typedef {object} Pack
 * @property {Record<string, Message>} messages
 * @property {Record<string, string>} words
 * @property {Record<string, string>} markup The key of the message.
 * @property {Record<string, string>} refusals The same, by the server's code.
 */

const RIGHT_TO_LEFT_SCRIPTS = /Arab|Hebr|Thaa|Syrc|Nkoo|Adlm/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** An argument is a character from 1 to 8, or that plus this if it is something that was typed. */
const TYPED = 16;
/** As English writes one. */
const NUMBER = /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})(\.\d{1,3})?$/;
const MARKS = /[^\t-\x10 -\uffff]/g; // eslint-disable-line no-control-regex -- The marks are control characters.

/**
 * FNV-1a.
 * @param {string} text
 */
export function keyOf(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}

export class Translation {
  #plurals;
  #numbers;

  /**
   * @param {string} code
   * @param {string} file
   * @param {Pack} pack
   */
  constructor(code, file, pack) {
    /** @type {[code: string, file: string]} What a worker needs to load it. */
    this.source = [code, file];
    this.pack = pack;
    this.runsRightToLeft = RIGHT_TO_LEFT_SCRIPTS.test(new Intl.Locale(code).maximize().script ?? "");
    this.#plurals = new Intl.PluralRules(code);
    this.#numbers = new Intl.NumberFormat(code, { useGrouping: "min2" });
  }

  /**
   * @param {string} template In English.
   * @param {unknown[]} [values]
   */
  say(template, values = []) {
    return this.#fill(this.pack.messages[keyOf(template)], values);
  }

  /** @param {string} english */
  words(english) {
    return this.pack.words[keyOf(english)];
  }

  /**
   * @param {string | null} code The server's.
   * @param {number} seconds To wait.
   */
  refusal(code, seconds) {
    return this.#fill(this.pack.messages[this.pack.refusals[code ?? ""]], [seconds]);
  }

  /** @param {ParentNode} screens In English, and not yet in the page. */
  translate(screens) {
    translateMarkup(screens, this, undefined);
  }

  /** @type {(message: Message | undefined, values: unknown[]) => string | undefined} */
  #fill(message, values) {
    const form = typeof message === "object" ? (message[this.#plurals.select(Number(values[message.count]))] ?? message.other) : message;
    return form?.replace(MARKS, (mark) => {
      const text = `${values[(mark.charCodeAt(0) % TYPED) - 1]}`;
      if (mark.charCodeAt(0) < TYPED && NUMBER.test(text)) return this.#numbers.format(Number(text.replaceAll(",", "")));
      // Without these marks, a name or a sign would draw the words beside it into its own order.
      return text && (this.runsRightToLeft || RIGHT_TO_LEFT.test(text)) ? `\u2068${text}\u2069` : text;
    });
  }
}
