// The records in `localStorage`, each a JSON object with a version. Every read and write of one goes through here.
import { attempt } from "../attempt.js";
import { noteUnsaved, retryAll } from "./unsaved.js";

export { noteUnsaved };

const PREFIX = "ringside.";
const VERSION = 1;
/** A replay is stored only if this many characters more would fit, so that replays never crowd out the rest. */
const ROOM_FOR_THE_REST = 50_000;

/**
 * The fields that a full or blocked storage has refused, by record.
 * @type {Map<string, Record<string, unknown>>}
 */
const unstored = new Map();

/**
 * It is empty where nothing usable is stored.
 * @param {string} name
 * @returns {Record<string, any>}
 */
export function readRecord(name) {
  const stored = attempt(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? ""));
  return { ...(stored?.constructor === Object && stored), ...unstored.get(name) };
}

/**
 * Changes one field, and tells whether it was stored. The rest stays, whichever tab or release wrote it.
 * @param {string} name
 * @param {string} field
 * @param {unknown} value
 */
export function writeField(name, field, value) {
  return writeFields(name, { [field]: value });
}

/**
 * The same for several, which another tab then sees together.
 * @param {string} name
 * @param {Record<string, unknown>} fields
 */
export function writeFields(name, fields) {
  unstored.set(name, { ...unstored.get(name), ...fields });
  store(name);
  if (name === "scores" || name === "progress") askToPersist();
  return !unstored.has(name);
}

/** @param {string} name */
function store(name) {
  const text = JSON.stringify({ version: VERSION, ...readRecord(name) });
  attempt(() => {
    if (name.startsWith("round.")) localStorage.setItem(PREFIX + name, text + " ".repeat(ROOM_FOR_THE_REST));
    localStorage.setItem(PREFIX + name, text);
    unstored.delete(name);
  });
  noteUnsaved(storeAll, unstored.size > 0);
}

function storeAll() {
  [...unstored.keys()].forEach(store);
  noteUnsaved(storeAll, unstored.size > 0);
}

/**
 * The names of the records that begin with `start`.
 * @param {string} start
 */
export function listRecords(start) {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const names = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...names, ...unstored.keys()])].filter((name) => name.startsWith(start));
}

/** @param {string} name */
export function removeRecord(name) {
  unstored.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
  // After any others that are being removed with it.
  queueMicrotask(retryAll);
}

/** Asks the browser not to clear the site's data by itself, as Safari does after a week without a visit. */
export function askToPersist() {
  attempt(() => navigator.storage.persist().catch(() => {}));
}
