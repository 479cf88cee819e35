// Who has offered a character and who has accepted it. None is sent without both, and none is stored.
import * as messages from "#messages";
import { app } from "../page.js";
import { keepForTab, readForTab } from "../store/tab.js";
import { Arriving, PieceSocket } from "./character-pieces.js";

/** @typedef {import("./room.js").Person} Person */
/** @typedef {import("../characters.js").Characters} Characters */
/** @typedef {{ mark: number, arriving?: Arriving, character?: import("../importer.js").Character, problem?: string }} Copy */

export class CharacterExchange {
  ownStatus = "";
  #room;
  /** @type {Characters | undefined} */
  #characters;
  /** @type {boolean | undefined} Unknown until the first roster, which remembers it over a reload. */
  #isOffering;
  /** @type {{ of: string, name: string, mark: number, bytes?: Uint8Array } | undefined} */
  #own;
  /** The player has chosen not to be asked to show their own. */
  get hasDeclinedToOffer() {
    return this.#answers[this.#room.you] === false;
  }

  /** @returns {Record<number, boolean | undefined>} The player's answer to each owner. It outlasts a reload. */
  get #answers() {
    return readForTab(`answers ${this.#room.socket?.url}`) ?? {};
  }

  /** @type {Map<number, Copy>} By owner. */
  #copies = new Map();
  /** @type {PieceSocket | undefined} */
  #pieces;
  /** @type {WeakMap<object, Record<string, string>>} What the server has last been told over a socket. */
  #told = new WeakMap();

  /** @param {import("./room.js").Room} room */
  constructor(room) {
    this.#room = room;
  }

  get canOffer() {
    return this.#characters?.own !== undefined;
  }

  get isOffering() {
    return this.#isOffering === true;
  }

  /** @param {boolean} isOffering */
  offer(isOffering) {
    [this.#isOffering, this.#own, this.ownStatus] = [isOffering, undefined, ""];
    this.#room.refresh();
  }

  /** @param {Person} owner */
  isAccepted({ id }) {
    return this.#answers[id] ?? this.#room.isOn("acceptsCharacters");
  }

  /** @param {Person} owner Whether the player has yet to answer their offer. */
  isOnOffer(owner) {
    return owner.id !== this.#room.you && owner.character !== null && !(owner.id in this.#answers) && !this.isAccepted(owner);
  }

  /**
   * @param {Person} owner
   * @param {boolean} isAccepted
   */
  accept({ id }, isAccepted) {
    keepForTab(`answers ${this.#room.socket?.url}`, { ...this.#answers, [id]: isAccepted });
    this.#room.refresh();
  }

  /** @param {Person} owner */
  statusOf({ id }) {
    const { arriving, problem } = this.#copies.get(id) ?? {};
    return problem ? messages.room_their_character_not({ problem }) : arriving && messages.room_character_arriving({ percent: Math.floor(arriving.share * 100) });
  }

  reset() {
    this.#pieces?.close();
    [this.#pieces, this.#isOffering, this.#own, this.ownStatus] = [undefined, undefined, undefined, ""];
    this.#copies.clear();
    this.#characters?.setVisitors([]);
  }

  /** Brings everything into line with the roster. */
  follow() {
    const { roster, me, you, watching, socket, token } = this.#room;
    if (!roster || !me) return;
    const owners = roster.people.filter((person) => person.id !== you && person.character && this.isAccepted(person));
    if (!this.#characters && (owners.length > 0 || document.body.dataset.characters)) {
      app.use("characters").then((characters) => (this.#characters = characters) && this.#room.refresh());
    }
    this.#isOffering ??= me.character !== null;
    this.#bakeOwn();
    this.#copies = new Map(owners.map((owner) => [owner.id, this.#copyOf(owner)]));

    const want = this.#characters ? owners.filter(({ id, isConnected }) => isConnected && this.#copies.get(id)?.arriving).map(({ id }) => id) : [];
    const { name, mark = 0, bytes } = this.#own ?? {};
    this.#tell("want", want);
    this.#tell("offer", bytes ? { name, mark, bytes: bytes.length } : null);
    const sending = bytes && me.isWanted ? { mark, bytes } : undefined;
    if ((sending || want.length > 0) && socket && token) {
      (this.#pieces ??= new PieceSocket(socket.url, token, (...piece) => this.#take(...piece))).sending = sending;
    } else {
      this.#pieces = void this.#pieces?.close();
    }
    const players = roster.matches.find(({ number }) => number === watching)?.players ?? [];
    this.#characters?.setVisitors(players.map((id) => this.#copies.get(id ?? 0)?.character));
  }

  /** @param {Person} owner */
  #copyOf({ id, character }) {
    const [offer, copy] = [/** @type {import("./room.js").Offer} */ (character), this.#copies.get(id)];
    return copy?.mark === offer.mark ? copy : { mark: offer.mark, arriving: new Arriving(offer) };
  }

  /**
   * @param {string} command
   * @param {unknown} value
   */
  #tell(command, value) {
    const socket = this.#room.socket;
    if (!socket?.isOpen || this.#told.get(socket)?.[command] === JSON.stringify(value)) return;
    this.#told.set(socket, { ...this.#told.get(socket), [command]: JSON.stringify(value) });
    this.#room.send({ [command]: value });
  }

  async #bakeOwn() {
    const entry = this.#isOffering ? this.#characters?.own : undefined;
    if (!entry) return void (this.#own = undefined);
    const of = JSON.stringify([entry.id, entry.pick, entry.choices, entry.corrections]);
    if (of === this.#own?.of) return;
    const own = (this.#own = { of, name: entry.name, mark: crypto.getRandomValues(new Uint32Array(1))[0] });
    this.ownStatus = messages.room_preparing({ name: entry.name });
    const outcome = await this.#characters?.bake(entry).catch((/** @type {Error} */ error) => error);
    if (own !== this.#own) return;
    if (outcome instanceof Error) this.ownStatus = messages.room_cannot_be_sent({ name: entry.name, cause: outcome.message });
    else [this.#own.bytes, this.ownStatus] = [outcome, messages.room_those_who_accept({ name: entry.name })];
    this.#room.refresh();
  }

  /**
   * @param {number} owner
   * @param {number} mark
   * @param {number} index
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async #take(owner, mark, index, bytes) {
    const copy = this.#copies.get(owner);
    if (copy?.mark !== mark || !copy.arriving) return;
    const file = copy.arriving.add(index, bytes);
    if (file) {
      copy.arriving = undefined;
      await this.#characters?.readBaked(file).then((character) => (copy.character = character), (error) => (copy.problem = error.message));
    }
    if (file || index % 8 === 0) this.#room.refresh();
  }
}
