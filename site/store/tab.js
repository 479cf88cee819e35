// What lasts for one tab, through its reloads. Where the browser blocks that storage, it lasts until the next reload.

const PREFIX = "ringside.";

/** @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @param {string} name
 * @returns {any}
 */
export function readForTab(name) {
  try {
    return unstored.get(name) ?? JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value `undefined` removes it.
 */
export function keepForTab(name, value) {
  unstored.delete(name);
  try {
    sessionStorage.removeItem(PREFIX + name);
    if (value !== undefined) sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    unstored.set(name, value);
  }
}
