// Gathers all that the browser keeps.
import { bytesOf } from "./library.js";

/** With these, someone else could pass for the player. */
export const SECRETS = ["identity", "rooms"];

/**
 * @param {typeof import("./records.js")} records
 * @param {import("./library.js").Library} library
 * @param {boolean} withSecrets
 * @returns {Promise<import("./archive.js").Archive & { leftOut: string[] }>} With the names of the characters whose files are unreadable.
 */
export async function gather({ listRecords, readRecord }, library, withSecrets) {
  const [characters, leftOut] = [/** @type {import("./archive.js").Character[]} */ ([]), /** @type {string[]} */ ([])];
  for (const entry of (await library.refresh()).entries.values()) {
    try {
      const files = library.isHosted(entry.id) ? [] : await bytesOf(await library.filesOf(entry));
      characters.push({ ...entry, files: files.map(({ name, bytes }) => ({ name, blob: new Blob([bytes]) })) });
    } catch {
      leftOut.push(entry.name);
    }
  }
  const names = listRecords("").filter((name) => withSecrets || !SECRETS.includes(name));
  return { records: Object.fromEntries(names.map((name) => [name, readRecord(name)])), characters, leftOut };
}
