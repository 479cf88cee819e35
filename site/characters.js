// Loads each game's cast and the character on show, and hands them to the shell.
import * as messages from "#messages";
import form from "#screens/character-form";
import { Cast } from "./characters/cast.js";
import { filesOf, perCharacter } from "./characters/dropped.js";
import { download, importCharacter } from "./characters/importing.js";
import { drawnIfSvg } from "./characters/pictures/svg.js";
import { Library } from "./store/library.js";
import { Screen } from "./characters/screen.js";
import { app, join } from "./page.js";

/** @typedef {import("./store/library.js").Entry} Entry */
/** @typedef {import("./importer.js").Character} Character */
/** @typedef {Parameters<typeof importCharacter>[1]} Watch */

const SIDES = [0, 1];
/** A fighter is never large enough on screen to show more. */
const LARGEST_TEXTURE = 2048;
const BAKED_TEXTURE = 512;
const LONGEST_CHECK_MS = 60_000;
/** Changes often come in a run, as from a held key, and only the last is worth working out. */
const NEXT_CHANGE_MS = 200;
/** @type {Record<string, () => string>} */
const HOSTED_NAMES = {
  "player.zip": messages.default_player,
  "enemy.zip": messages.default_enemy,
  "trump.glb": messages.default_trump,
  "biden.glb": messages.default_biden,
};

/** @param {import("./app.js").App} given */
export async function open(given) {
  const hosted = new Map((await given.hostedFiles()).map((file) => [file, HOSTED_NAMES[file]()]));
  join(given, form);
  return new Characters(await new Library(hosted, app.records.noteUnsaved).refresh());
}

export class Characters {
  #screen;
  /**
   * By id. Only hosted characters and those in use stay.
   * @type {Map<string, Promise<Character>>}
   */
  #loaded = new Map();
  /** @type {Map<string, Promise<Character | undefined>>} The bodies of a gallery's fighters that are in use, by id. */
  #borrowed = new Map();
  /** @type {string | undefined} */
  #previewed;
  /** @type {string | undefined} The Maker is about to put it on stage. */
  #offered;
  #castLoads = 0;
  /**
   * For each side, another person's character that plays it online.
   * @type {(Character | undefined)[]}
   */
  #visitors = [];

  /** @param {Library} library */
  constructor(library) {
    this.records = app.records;
    this.notify = (/** @type {string} */ message) => app.shell.notify(message);
    this.cast = new Cast(app.records);
    this.library = library;
    this.#screen = new Screen(this);
    let { seat } = app.status;
    app.watch(["seat"], () => seat !== (seat = app.status.seat) && this.loadCast());
    // A made fighter's link changes with each edit, and its body seldom does.
    const bodies = () => JSON.stringify([app.status.mode === "maker", app.status.guests?.map(([link, body]) => link && [body])]);
    let seen = bodies();
    app.watch(["guests", "mode"], () => seen !== (seen = bodies()) && this.loadCast());
    library.onChangeElsewhere = () => {
      this.#screen.followLibrary();
      if (app.status.game) this.loadCast();
    };
    addEventListener("storage", ({ key }) => (!key || key.endsWith(".cast")) && this.loadCast());
  }

  /** At home, the game that "Fight" opens. */
  get game() {
    return app.status.game || "model-duel";
  }

  openScreen() {
    this.#screen.open();
  }

  /** @param {(File | FileSystemEntry)[]} dropped */
  async importDropped(dropped) {
    const all = await filesOf(dropped).catch(() => void this.notify(messages.character_what_was_dropped()));
    const fighterFile = dropped.find((it) => it instanceof File && /\.ron(\.txt)?$/i.test(it.name));
    if (fighterFile) return this.#openInMaker(fighterFile);
    for (const files of all ? perCharacter(all) : []) this.#bring(files);
  }

  /** @param {unknown} file */
  async #openInMaker(file) {
    app.shell.act("fight");
    if (await app.load("maker")) app.dispatchEvent(new CustomEvent("fighterfile", { detail: file }));
  }

  /** @param {import("./store/library.js").Files} files */
  #bring(files) {
    this.#screen.bring(async (watch) => {
      const id = Library.newId();
      const job = { files: await Promise.all(files.map(drawnIfSvg)), isNew: true, maxTextureSide: largestTexture() };
      const { files: plain = files, ...character } = await importCharacter(job, watch);
      await this.library.refresh();
      await this.library.add({ id, name: this.library.unusedName(character.name, id) }, plain);
      this.records.askToPersist();
      if (app.status.mode !== "maker") this.cast.set(this.game, 0, id, true);
      return { ...this.#adopt(/** @type {Entry} */ (this.library.entries.get(id)), character), isNew: true };
    });
  }

  /**
   * Changes to another model among the same files. The work on each is kept for when it is picked again.
   * @param {Entry} entry
   * @param {string} from
   * @param {string} pick
   * @param {Watch} watch
   */
  async pick(entry, from, pick, watch) {
    function repicked(/** @type {Entry} */ { choices, corrections, otherPicks }) {
      const { [pick]: work, ...others } = { ...otherPicks, [from]: { choices, corrections } };
      return { pick, choices: work?.choices, corrections: work?.corrections, otherPicks: others };
    }
    const character = await this.#import({ ...entry, ...repicked(entry) }, watch);
    await this.library.change(entry, repicked);
    return this.#adopt(entry, character);
  }

  /**
   * Makes the character again, after a change that its skeleton depends on.
   * @param {Entry} entry
   * @param {Watch} watch
   */
  async remake(entry, watch) {
    this.#loaded.delete(entry.id);
    await new Promise((resolve) => setTimeout(resolve, NEXT_CHANGE_MS));
    return this.#adopt(entry, await this.#import(entry, watch));
  }

  /**
   * @param {Entry} entry
   * @param {Watch} watch
   */
  async load(entry, watch) {
    const character = await (this.#loaded.get(entry.id) ?? this.#import(entry, watch));
    this.#loaded.set(entry.id, Promise.resolve(character));
    return { entry, character };
  }

  /** @param {Entry} entry */
  async remove(entry) {
    this.cast.dismiss(entry.id);
    await this.library.remove(entry.id);
    await this.loadCast();
  }

  /**
   * @param {{ entry: Entry, character: Character }} [shown]
   * @param {import("#bindings/web").Staging} [staging]
   * @param {Parameters<typeof app.shell.stagePreview>[1]} [onShown]
   */
  preview(shown, staging = { role: undefined, motion: undefined, closeUp: undefined }, onShown = () => {}) {
    this.#previewed = shown?.entry.id;
    const choices = shown && choicesOf(shown.entry, shown.character);
    app.shell.showCharacter(app.shell.previewSlot, shown?.character, choices);
    app.shell.stagePreview(staging, onShown);
    this.#forgetUnused();
  }

  /**
   * Gives a side the next of the player's own characters, and after the last the game's own figure.
   * A player who has none is shown where to bring one.
   * @param {number} side
   */
  async castNext(side) {
    const ids = [...(await this.library.refresh()).entries.keys()].filter((id) => !this.library.isHosted(id));
    if (ids.length === 0) return app.shell.act("open", "characters");
    const seat = side ^ Number(app.status.seat === "p2");
    const next = ids[ids.indexOf(this.cast.at(this.game, seat) ?? "") + 1];
    this.cast.set(this.game, seat, next ?? ids[0], next !== undefined);
    await this.loadCast();
  }

  /**
   * The id of the character that plays a side. A made fighter has its own body, and nothing else stands in for it.
   * @param {number} side
   */
  idAt(side) {
    const [link, body] = app.status.guests?.[side] ?? [];
    // Online, a player's own character follows them to the second seat.
    return (link || app.status.mode === "maker" ? body : this.cast.at(app.status.game ?? "", side ^ Number(app.status.seat === "p2"))) ?? "";
  }

  /** @param {Entry} entry It was on show as the character screen closed. */
  offerToMaker({ id, name }) {
    this.#offered = app.status.mode === "maker" && !this.library.isHosted(id) ? id : undefined;
    if (this.#offered) app.dispatchEvent(new CustomEvent("characterchosen", { detail: { id, name } }));
  }

  /**
   * The reduced copy of a made fighter's body, whether it is the player's own or is in a gallery.
   * @param {string} id
   */
  async bakeBody(id) {
    const [entry, { address }] = [(await this.library.refresh()).entries.get(id), app.records.readRecord(`body.${id}`)];
    if (entry) return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (await this.bake(entry))]);
    const response = typeof address === "string" ? await fetch(address).catch(() => undefined) : undefined;
    return response?.ok ? response.blob() : undefined;
  }

  /** @param {string} id Of a body that is not the player's own. Without it, the fighter's parts show. */
  #borrow(id) {
    const borrowing = this.#borrowed.get(id) ?? this.bakeBody(id).then((baked) => baked && this.readBaked(baked)).catch(() => undefined);
    this.#borrowed.set(id, borrowing);
    return borrowing.then((character) => character ?? void this.#borrowed.delete(id));
  }

  /** The one that the player has brought and plays as online, if there is one. */
  get own() {
    const id = app.status.seat === "p1" || app.status.seat === "p2" ? this.idAt(Number(app.status.seat === "p2")) : (this.cast.at(this.game, 0) ?? "");
    return this.library.isHosted(id) ? undefined : this.library.entries.get(id);
  }

  /**
   * A reduced copy to send to a room.
   * @param {Entry} entry
   */
  async bake(entry) {
    const { pick, corrections, choices } = entry;
    const job = { files: await this.library.filesOf(entry), pick, corrections, choices, maxTextureSide: BAKED_TEXTURE, bakes: true };
    return /** @type {{ baked: Uint8Array }} */ (/** @type {unknown} */ (await importCharacter(job, {}))).baked;
  }

  /**
   * Checks such a copy in a worker, which is stopped if it takes too long.
   * @param {Blob} baked
   */
  readBaked(baked) {
    return importCharacter({ files: [], baked }, { signal: AbortSignal.timeout(LONGEST_CHECK_MS) });
  }

  /** @param {(Character | undefined)[]} visitors */
  setVisitors(visitors) {
    if (SIDES.every((side) => visitors[side] === this.#visitors[side])) return;
    this.#visitors = visitors;
    this.loadCast();
  }

  /** Where a character is absent or fails, the game's own figure plays. */
  async loadCast() {
    const [game, castLoad] = [app.status.game, ++this.#castLoads];
    announceCast("loading");
    const ids = SIDES.map((side) => this.idAt(side));
    if (ids.some((id) => id && !this.library.entries.has(id))) await this.library.refresh();
    const loadSide = async (/** @type {number} */ slot) => {
      const visitor = this.#visitors[slot];
      if (visitor) return app.shell.showCharacter(slot, visitor, visitor.suggested);
      const entry = this.library.entries.get(ids[slot]);
      const isGuest = Boolean(app.status.guests?.[slot][0]);
      // A watcher's own character must not pass for a player's.
      if (app.status.seat === "watcher" && entry === this.own && entry && !isGuest) return app.shell.showCharacter(slot, undefined);
      const character = await (entry ? this.#inBackground(entry) : isGuest && ids[slot] ? this.#borrow(ids[slot]) : undefined);
      if (game !== app.status.game || castLoad !== this.#castLoads) return;
      app.shell.showCharacter(slot, character, entry && character ? choicesOf(entry, character) : character?.suggested);
    };
    await Promise.all(SIDES.map(loadSide));
    if (castLoad !== this.#castLoads) return;
    this.#forgetUnused();
    announceCast("ready");
  }

  /** @param {Entry} entry */
  #inBackground(entry) {
    const loading = this.#loaded.get(entry.id) ?? this.#import(entry, {});
    this.#loaded.set(entry.id, loading);
    return loading.catch((error) => {
      console.warn(error.message);
      this.#loaded.delete(entry.id);
      return undefined;
    });
  }

  /**
   * @param {Entry} entry
   * @param {Watch} watch
   */
  async #import(entry, watch) {
    const isHosted = this.library.isHosted(entry.id);
    const files = await (isHosted ? download(entry.id) : this.library.filesOf(entry));
    const { pick, corrections, choices } = entry;
    const character = await importCharacter({ files, pick, corrections, choices, maxTextureSide: largestTexture() }, watch);
    // The rules expect the host's GLBs to face −z.
    if (isHosted && entry.id.endsWith(".glb")) character.suggested.quarterTurns = 2;
    return character;
  }

  /**
   * @param {Entry} entry
   * @param {Character} character
   */
  #adopt(entry, character) {
    this.#loaded.set(entry.id, Promise.resolve(character));
    this.loadCast();
    return { entry, character };
  }

  #forgetUnused() {
    const inUse = [this.#previewed, this.#offered, ...SIDES.map((side) => this.cast.at(this.game, side)), ...SIDES.map((side) => this.idAt(side))];
    for (const id of this.#borrowed.keys()) if (!inUse.includes(id)) this.#borrowed.delete(id);
    for (const id of this.#loaded.keys()) {
      const isWanted = this.library.isHosted(id) || inUse.includes(id);
      if (!isWanted || !this.library.entries.has(id)) this.#loaded.delete(id);
    }
  }
}

const largestTexture = () => Math.min(LARGEST_TEXTURE, app.shell.largestTexture || LARGEST_TEXTURE);

/**
 * @param {Entry} entry
 * @param {Character} character
 */
function choicesOf(entry, character) {
  return { ...character.suggested, ...entry.choices };
}

/** @param {"loading" | "ready"} stage */
function announceCast(stage) {
  document.body.dataset.characters = stage;
  app.dispatchEvent(new Event("cast"));
}
