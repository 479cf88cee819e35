// The fighters that the player has kept or made. Each is one record: its link, its name, and the Maker's way back.

/** @typedef {typeof import("./records.js")} Records */
/** @typedef {[at: number, length: number, text: string]} Patch Replaces `length` characters from `at`. */

export const PREFIX = "fighter.";
/** Of each list of patches, in characters. Most edits take a few dozen. */
const LONGEST_HISTORY = 40_000;

/**
 * @param {string} from
 * @param {string} to
 * @returns {Patch}
 */
function patchBetween(from, to) {
  const most = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < most && from[head] === to[head]) head += 1;
  while (head + tail < most && from.at(-1 - tail) === to.at(-1 - tail)) tail += 1;
  return [head, from.length - head - tail, to.slice(head, to.length - tail)];
}

/** @type {(text: string, patch: Patch) => string} */
const patched = (text, [at, length, added]) => text.slice(0, at) + added + text.slice(at + length);

/** @param {Patch[]} patches The newest last. */
function shortened(patches) {
  while (patches.length > 1 && JSON.stringify(patches).length > LONGEST_HISTORY) patches.shift();
  return patches;
}

/** It reads its record afresh each time, since another tab may have changed it. */
export class OwnFighter {
  #records;

  /**
   * @param {Records} records
   * @param {string} id Its record's name, without the prefix.
   */
  constructor(records, id) {
    this.#records = records;
    this.id = id;
  }

  /**
   * The one that was changed last comes first.
   * @param {Records} records
   */
  static all(records) {
    const all = records.listRecords(PREFIX).map((name) => new OwnFighter(records, name.slice(PREFIX.length)));
    return all.filter(({ link }) => link).sort((one, other) => (other.record.changedAt ?? 0) - (one.record.changedAt ?? 0));
  }

  /** @param {Records} records It is stored once something is written. */
  static blank(records) {
    return new OwnFighter(records, `made-${crypto.getRandomValues(new Uint32Array(1))}`);
  }

  get record() {
    return this.#records.readRecord(PREFIX + this.id);
  }

  /** @returns {string} It is empty if the fighter has been deleted. */
  get link() {
    return typeof this.record.link === "string" ? this.record.link : "";
  }

  /** @returns {string} */
  get name() {
    return this.record.name ?? this.id.replace(/-[^-]*$/, "");
  }

  /** @param {Record<string, unknown>} fields They are stored together, or not at all. */
  write(fields) {
    this.#records.writeFields(PREFIX + this.id, fields);
  }

  /**
   * @param {{ link: string, text: string, fighter: { name: string } }} draft
   * @param {string} [before] The text that Undo brings back.
   * @param {boolean} [amends] It takes the place of the last step, which also started from `before`.
   */
  save({ link, text, fighter }, before, amends = false) {
    const undo = (this.record.undo ?? []).slice(0, amends ? -1 : undefined);
    if (before !== undefined) undo.push(patchBetween(text, before));
    this.write({ link, name: fighter.name, changedAt: Date.now(), undo: shortened(undo), redo: [] });
    this.#records.askToPersist();
  }

  /** @param {"undo" | "redo"} way */
  can(way) {
    return this.record[way]?.length > 0;
  }

  /**
   * Goes a step back or forward from `text`, and gives what `read` makes of the result.
   * @template {{ link: string, text: string, fighter: { name: string } }} Draft
   * @param {"undo" | "redo"} way
   * @param {string} text
   * @param {(text: string) => Draft} read
   */
  step(way, text, read) {
    const [steps, other] = [[...this.record[way]], way === "undo" ? "redo" : "undo"];
    const draft = read(patched(text, steps.pop()));
    const back = shortened([...(this.record[other] ?? []), patchBetween(draft.text, text)]);
    this.write({ link: draft.link, name: draft.fighter.name, [way]: steps, [other]: back });
    return draft;
  }

  remove() {
    this.#records.removeRecord(PREFIX + this.id);
  }
}
