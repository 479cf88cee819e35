// What this browser keeps about the rooms of one server: its own key, and whom it has agreed to connect with directly.

const RECORD = "rooms";

export class Friends {
  #records;
  #server;

  /**
   * @param {typeof import("./records.js")} records
   * @param {string} server Each has its own key, so that one server cannot pass for this browser at another.
   */
  constructor(records, server) {
    this.#records = records;
    this.#server = server;
  }

  /** 16 bytes in hex, made on first need. */
  get key() {
    if (!/^[0-9a-f]{32}$/.test(this.#stored.key)) {
      const bytes = crypto.getRandomValues(new Uint8Array(16));
      this.#change({ key: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") });
    }
    return this.#stored.key;
  }

  /** @param {string} friendship */
  has(friendship) {
    return this.#all.includes(friendship);
  }

  /**
   * @param {string} friendship
   * @param {boolean} isFriend
   */
  set(friendship, isFriend) {
    this.#change({ friends: [...this.#all.filter((other) => other !== friendship), ...(isFriend ? [friendship] : [])] });
  }

  /** @returns {{ key: string, friends?: string[] }} */
  get #stored() {
    return { ...this.#records.readRecord(RECORD)[this.#server] };
  }

  get #all() {
    return [this.#stored.friends ?? []].flat();
  }

  /** @param {object} changes */
  #change(changes) {
    this.#records.writeField(RECORD, this.#server, { ...this.#stored, ...changes });
  }
}
