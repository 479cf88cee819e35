// The player's characters, in IndexedDB. Each has an entry under its id, and its files' bytes under `files:ID`.
import * as messages from "#messages";
import { createStore, delMany, get, getMany, keys, setMany, update } from "idb-keyval";
import { migrateCharacter } from "./migrations.js";

const VERSION = 2;
const FILES = "files:";
/** Tells the other tabs that something has changed. */
const CHANNEL = "ringside.characters";

/** @typedef {import("../importer.js").Job["files"]} Files */

/**
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} id A hosted character's is the name of its file.
 * @property {string} name
 * @property {string} [pick] Which of the models among the files.
 * @property {import("../importer.js").Choices} [choices] None until the player changes the importer's guess.
 * @property {import("../importer.js").Corrections} [corrections] To its skeleton.
 * @property {Record<string, Pick<Entry, "choices" | "corrections">>} [otherPicks] The work on each model that is not picked.
 * @property {Files} [files] Only in an entry whose files storage has refused.
 */

export class Library {
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** Is called when another tab has changed a character, after the entries have been read again. */
  onChangeElsewhere = () => {};
  #hosted;
  #noteUnsaved;
  #channel = new BroadcastChannel(CHANNEL);
  #isRetrying = false;
  /**
   * The entries that storage has refused, by id.
   * @type {Map<string, Entry>}
   */
  #unstored = new Map();
  /** @type {import("idb-keyval").UseStore | undefined} */
  #store;

  /**
   * @param {Map<string, string>} hosted The name to show for each of the site's own files.
   * @param {typeof import("./unsaved.js").noteUnsaved} noteUnsaved The page's own.
   */
  constructor(hosted, noteUnsaved) {
    this.#hosted = hosted;
    this.#noteUnsaved = noteUnsaved;
    this.#channel.onmessage = () => this.refresh().then(() => this.onChangeElsewhere());
  }

  /** Whether anything is only in memory. */
  get isUnstored() {
    return this.#unstored.size > 0;
  }

  /** Reads the entries again, since another tab may have changed them. */
  async refresh() {
    /** @type {Entry[]} */
    const found = [...this.#hosted].map(([id, name]) => ({ version: VERSION, id, name }));
    try {
      const ids = (await keys(this.#open())).filter((key) => !String(key).startsWith(FILES));
      for (const entry of await getMany(ids, this.#open())) {
        // Whatever this release cannot read stays in the store untouched.
        const readable = entry?.version === VERSION ? entry : await migrateCharacter(entry, this.#hosted.get(entry?.id), this.#replace);
        if (readable) found.push(readable);
      }
    } catch {
      // Storage is blocked, so there is only what this visit has brought.
    }
    // An entry for a file that the site no longer has is left out. Ids of imported characters begin with the time.
    const shown = [...found, ...this.#unstored.values()].filter(({ id }) => this.isHosted(id) || /^\d/.test(id));
    this.entries = new Map(shown.map((entry) => [entry.id, entry]));
    return this;
  }

  /** @param {string} id */
  isHosted(id) {
    return this.#hosted.has(id);
  }

  /** Ids sort by age, and so does the store. */
  static newId() {
    return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;
  }

  /**
   * `wanted`, numbered if another character has it.
   * @param {string} wanted
   * @param {string} id
   */
  unusedName(wanted, id) {
    const taken = new Set([...this.entries.values()].filter((entry) => entry.id !== id).map(({ name }) => name));
    let name = wanted;
    for (let number = 2; taken.has(name); number += 1) name = `${wanted} ${number}`;
    return name;
  }

  /**
   * @param {Entry} entry
   * @returns {Promise<Files>}
   */
  async filesOf({ id, name, files }) {
    if (files) return files;
    /** @type {{ name: string, bytes: ArrayBuffer }[] | undefined} */
    const stored = await get(FILES + id, this.#open());
    if (!stored) throw new Error(messages.data_files_no_longer({ name }));
    return stored.map(({ name, bytes }) => ({ name, blob: new Blob([bytes]) }));
  }

  /**
   * Copies the files' bytes. A `File` only points at the disk, where the player may move or change it.
   * @param {Omit<Entry, "version">} given
   * @param {Files} files
   */
  async add(given, files) {
    const [entry, copies] = [{ ...given, version: VERSION }, await bytesOf(files)];
    const inMemory = { ...entry, files: copies.map(({ name, bytes }) => ({ name, blob: new Blob([bytes]) })) };
    this.entries.set(entry.id, inMemory);
    const isStored = await this.#write(inMemory, () => setMany([[entry.id, entry], [FILES + entry.id, copies]], this.#open()));
    if (isStored) this.entries.set(entry.id, entry);
  }

  /**
   * Changes an entry as it is stored now, so that what another tab has changed stays.
   * @param {Entry} entry
   * @param {(entry: Entry) => Partial<Entry>} changes
   */
  async change(entry, changes) {
    const known = { ...entry };
    this.entries.set(entry.id, Object.assign(entry, changes(entry)));
    // What is stored lacks its files or an earlier change, so the whole entry must be written.
    if (this.#unstored.has(entry.id)) return void (this.#unstored.set(entry.id, entry), await this.#retry());
    // A hosted character has no entry until its first change. An imported one without an entry has been deleted.
    const apply = (/** @type {any} */ stored = this.isHosted(entry.id) && known) => stored && { ...stored, ...changes(stored) };
    await this.#write(entry, () => update(entry.id, apply, this.#open()));
  }

  /** @param {string} id */
  async remove(id) {
    this.entries.delete(id);
    this.#unstored.delete(id);
    await this.#write(undefined, () => delMany([id, FILES + id], this.#open()));
    await this.#retry();
  }

  #retry = async () => {
    if (this.#isRetrying) return;
    this.#isRetrying = true;
    for (const held of [...this.#unstored.values()]) {
      const { files, ...entry } = held;
      const before = JSON.stringify(entry);
      await this.#write(held, async () => {
        /** @type {[string, unknown][]} */
        const copies = files ? [[FILES + entry.id, await bytesOf(files)]] : [];
        if (this.#unstored.has(entry.id)) await setMany([[entry.id, { ...entry, version: VERSION }], ...copies], this.#open());
        if (JSON.stringify({ ...held, files: undefined }) !== before) throw new Error(messages.data_been_changed_meanwhile());
      });
    }
    this.#isRetrying = false;
  };

  /** @type {(entry: Entry, files?: Files) => Promise<void>} */
  #replace = async (entry, files) => {
    /** @type {[string, unknown][]} */
    const copies = files ? [[FILES + entry.id, await bytesOf(files)]] : [];
    await setMany([[entry.id, entry], ...copies], this.#open());
  };

  /**
   * Tells whether it worked.
   * @param {Entry | undefined} entry Kept in memory if the write fails.
   * @param {() => Promise<void>} write
   */
  async #write(entry, write) {
    const isStored = await Promise.resolve().then(write).then(() => true, () => false);
    if (entry && isStored) this.#unstored.delete(entry.id);
    else if (entry && this.entries.has(entry.id)) this.#unstored.set(entry.id, entry);
    if (isStored) this.#channel.postMessage("changed");
    this.#noteUnsaved(this.#retry, this.isUnstored);
    return isStored;
  }

  #open() {
    return (this.#store ??= createStore("ringside", "characters"));
  }
}

/** @param {Files} files */
export async function bytesOf(files) {
  const copies = [];
  for (const { name, blob } of files) {
    try {
      copies.push({ name, bytes: await blob.arrayBuffer() });
    } catch (cause) {
      throw new Error(messages.data_cannot_read_may({ name }), { cause });
    }
  }
  return copies;
}
