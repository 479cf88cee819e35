// Requests to the server's API, as this browser's player there.
import * as messages from "#messages";
import { changeIdentity, identityAt, playAs, playerAt } from "../store/identities.js";


export class Refusal extends Error {
  /**
   * @param {string} sentence
   * @param {number} status 0 if the answer, if any, was not the server's own.
   * @param {number} [waitSeconds] Before another try is worth making.
   */
  constructor(sentence, status, waitSeconds = 0) {
    super(sentence);
    this.status = status;
    this.waitSeconds = waitSeconds;
  }

  /** The same request may work later. */
  get mayPass() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

export class Server {
  address;
  #records;
  /** @type {Promise<void> | undefined} */
  #making;

  /**
   * @param {string} address
   * @param {typeof import("../store/records.js")} records
   */
  constructor(address, records) {
    this.address = address;
    this.#records = records;
  }

  get identity() {
    return identityAt(this.#records, this.address);
  }

  /** @param {import("../store/identities.js").Identity} changes */
  changeIdentity(changes) {
    changeIdentity(this.#records, this.address, changes);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @param {string} [secret]
   */
  async fetch(method, path, body, secret) {
    const headers = { ...(body && { "content-type": "application/json" }), ...(secret && { authorization: `Bearer ${secret}` }) };
    // Leaving the queue must get through as the tab closes.
    const request = { method, headers, body: JSON.stringify(body), keepalive: method === "DELETE" };
    const response = await fetch(`${this.address}api/${path}`, request).catch(() => {
      throw new Refusal(messages.boards_server_could_not(), 0);
    });
    if (response.ok) return response;
    // A proxy in front of the server answers with a page of its own.
    const isOurs = response.headers.get("content-type")?.startsWith("text/plain") && ![502, 504].includes(response.status);
    const sentence = isOurs && (await response.text());
    if (!sentence) throw new Refusal(response.status >= 500 ? messages.boards_server_down() : messages.boards_server_could_not(), 0);
    const [seconds, { language }] = [Number(response.headers.get("retry-after")) || 0, globalThis];
    throw new Refusal(language?.refusal(response.headers.get("refusal-code"), seconds) ?? language?.say(sentence) ?? sentence, response.status, seconds);
  }

  /**
   * @param {string} path
   * @param {string} [secret]
   * @returns {Promise<any>}
   */
  async read(path, secret) {
    return jsonOf(await this.fetch("GET", path, undefined, secret));
  }

  /**
   * A request as this browser's player, who is made on first need.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  async asPlayer(method, path, body) {
    if (!playerAt(this.#records, this.address)) await this.makePlayer();
    const response = await this.fetch(method, path, body, this.identity.secret).catch((refusal) => {
      throw refusal.status === 401 ? new Refusal(messages.boards_server_does_not(), 401) : refusal;
    });
    return response.headers.get("content-type") ? jsonOf(response) : undefined;
  }

  /** @param {"others" | "forgotten"} [shelf] Where any present player is kept. */
  makePlayer(shelf) {
    this.#making ??= this.fetch("POST", "players")
      .then(jsonOf)
      .then(({ id, secret }) => playAs(this.#records, this.address, { id, secret }, shelf))
      .finally(() => (this.#making = undefined));
    return this.#making;
  }

  /** @param {string} typed A recovery code, with any dashes or spaces that a keyboard or a mail program has put in it. */
  async recover(typed) {
    const digits = typed.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    if (!/^[0-9a-f]{32}$/.test(digits)) throw new Refusal(messages.boards_recovery_code_32(), 400);
    const secret = digits.replace(/....(?!$)/g, "$&-");
    playAs(this.#records, this.address, { id: (await this.read("me", secret)).id, secret, isNoted: true });
  }

  /** Tries the secrets that the server had stopped knowing, and tells whether it knows any again. */
  async findForgotten() {
    const tries = (this.identity.forgotten ?? []).map((secret) => this.read("me", secret).then(() => [secret], () => []));
    const [found, { others = [], forgotten = [] }] = [(await Promise.all(tries)).flat(), this.identity];
    if (found.length > 0) this.changeIdentity({ others: [...others, ...found], forgotten: forgotten.filter((it) => !found.includes(it)) });
    return found.length > 0;
  }
}

/**
 * A hotel's or a school's network may answer with a page of its own.
 * @param {Response} response
 */
function jsonOf(response) {
  return response.json().catch(() => Promise.reject(new Refusal(messages.boards_server_could_not(), 0)));
}
