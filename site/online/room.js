// The room as its screen knows it. `crates/rules/net/src/roster.rs` defines the messages.
import { app } from "../page.js";
import { CharacterExchange } from "./character-exchange.js";
import { clearEmotes, showEmote } from "./emotes.js";
import { followFighters } from "./own-fighter.js";
import { showRoom } from "./room-screen.js";

/**
 * @typedef {{ name: string, bytes: number, mark: number }} Offer
 * @typedef {{ id: number, name: string }} Entrant
 * @typedef {Entrant & { isConnected: boolean, sitsOut: boolean, wins: number, character: Offer | null, isWanted: boolean, fighter: Brought | null }} Person
 * @typedef {{ name: string, isFair: boolean | null }} Brought
 * @typedef {{ number: number, players: (number | null)[], started: boolean }} OpenMatch
 * @typedef {{ half: string, round: number, places: ("undecided" | "bye" | { taken: Entrant })[], winner: number | null }} BracketMatch
 */

/**
 * @typedef {object} Roster
 * @property {string} format
 * @property {string} allowed Which made fighters may play.
 * @property {boolean} listed On the server's home page.
 * @property {boolean} relayed It has been listed, so nobody connects directly.
 * @property {number} host
 * @property {Person[]} people In the order of the queue.
 * @property {OpenMatch[]} matches
 * @property {BracketMatch[]} bracket
 * @property {Entrant | null} champion
 * @property {Record<string, string> | null} news
 */

/** @typedef {{ isNameRefused?: boolean, friendship?: string | null, trusts?: boolean, isTrusted?: boolean }} Own */

export class Room {
  /** @type {Roster | undefined} */
  roster;
  you = 0;
  /** @type {Own} */
  own = {};
  /** The number of the match that this page plays or watches. */
  watching = 0;
  /** @type {Uint8Array<ArrayBuffer> | undefined} */
  token;
  /** @type {import("./connections.js").Socket | undefined} */
  socket;
  #friends;

  /** @param {import("../store/friends.js").Friends} friends */
  constructor(friends) {
    this.#friends = friends;
    this.characters = new CharacterExchange(this);
    app.watch(["room"], () => app.status.room || this.#forget());
    addEventListener("language", () => this.refresh());
    app.addEventListener("cast", () => this.refresh());
  }

  get me() {
    return this.person(this.you);
  }

  /** @param {number | null} id */
  person(id) {
    return this.roster?.people.find((person) => person.id === id);
  }

  /** @param {import("./connections.js").Socket} socket */
  listenTo(socket) {
    if (socket.url !== this.socket?.url) this.#forget();
    socket.onText = (text) => {
      const { roster, emote } = JSON.parse(text);
      if (emote && !this.isOn("mutesEmotes")) showEmote(this.person(emote.from)?.name ?? "", emote.emote);
      if (!roster) return;
      // The server takes no command before it has answered the hello.
      [this.socket, this.roster, this.you, this.watching, this.own] = [socket, roster.room, roster.you, roster.watching, roster.own];
      const { friendship, trusts } = this.own;
      if (friendship && this.#friends.has(friendship) !== trusts) this.send({ trust: trusts ? null : friendship });
      this.refresh();
    };
    return socket;
  }

  /** @param {object} command */
  send(command) {
    this.socket?.send(JSON.stringify(command));
  }

  /** @param {boolean} isTrusted Whether to connect directly with the present opponent, now and whenever they meet again. */
  trust(isTrusted) {
    const { friendship } = this.own;
    if (!friendship) return;
    this.#friends.set(friendship, isTrusted);
    this.send({ trust: isTrusted ? friendship : null });
  }

  /** @param {"mutesEmotes" | "acceptsCharacters"} preference */
  isOn(preference) {
    return app.records.readRecord("online")[preference] === true;
  }

  /** @param {Parameters<Room["isOn"]>[0]} preference */
  toggle(preference) {
    app.records.writeField("online", preference, !this.isOn(preference));
    this.refresh();
  }

  refresh() {
    if (this.roster) this.characters.follow();
    if (this.roster) followFighters(this);
    showRoom(this);
  }

  #forget() {
    [this.roster, this.own] = [undefined, {}];
    this.characters.reset();
    clearEmotes();
    this.refresh();
  }
}
