// The player's characters, kept in IndexedDB as their original files and the player's choices.
import { createStore, del, set, values } from "idb-keyval";

const VERSION = 1;

/**
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} id A hosted character's is the name of its file.
 * @property {string} name
 * @property {import("../importer.js").Job["files"]} [files] None for a hosted character.
 * @property {string} [pick] Which of the models among the files.
 * @property {import("../importer.js").Choices} [choices] None until the player changes the importer's guess.
 */

export class Library {
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** Whether the last change is only in memory. */
  isUnstored = false;
  /** @type {import("idb-keyval").UseStore | undefined} */
  #store;

  /** @param {string[]} hosted */
  static async open(hosted) {
    const library = new Library();
    for (const id of hosted) library.entries.set(id, { version: VERSION, id, name: id });
    await library.#attempt(async (store) => {
      for (const entry of await values(store)) {
        // Whatever this version cannot read stays in the store untouched.
        const isReadable = entry?.version === VERSION && (entry.files || hosted.includes(entry.id));
        if (isReadable) library.entries.set(entry.id, entry);
      }
    });
    return library;
  }

  /**
   * @param {string} name
   * @param {Entry["files"]} files
   * @returns {Entry}
   */
  static entryFor(name, files) {
    // Ids sort by age, and so does the store.
    return { version: VERSION, id: `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`, name, files };
  }

  /** @param {string} wanted */
  unusedName(wanted) {
    const taken = new Set([...this.entries.values()].map(({ name }) => name));
    let name = wanted;
    for (let number = 2; taken.has(name); number += 1) name = `${wanted} ${number}`;
    return name;
  }

  /** @param {Entry} entry */
  save(entry) {
    this.entries.set(entry.id, entry);
    return this.#attempt((store) => set(entry.id, entry, store));
  }

  /** @param {string} id */
  remove(id) {
    this.entries.delete(id);
    return this.#attempt((store) => del(id, store));
  }

  /** @param {(store: import("idb-keyval").UseStore) => Promise<void>} work */
  async #attempt(work) {
    try {
      await work((this.#store ??= createStore("ringside", "characters")));
      this.isUnstored = false;
    } catch {
      this.isUnstored = true;
    }
  }
}
