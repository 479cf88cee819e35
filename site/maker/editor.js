// One fighter that is being made: its edits, their undoing, its verdict, and which tab is open.
import * as messages from "#messages";
import { edit, readLink, readText, surprise } from "#bindings/workshop";
import { html } from "lit-html";
import { keepForTab, readForTab } from "../store/tab.js";
import { bodyTab } from "./body-tab.js";
import { icon, iconButton, seal } from "./controls.js";
import { fairTab } from "./fair-tab.js";
import { Judging } from "./judging.js";
import { Mending } from "./mending.js";
import { movesTab } from "./moves-tab.js";
import { goTo, redraw, turnPage } from "./screen.js";
import { shareTab } from "./share-tab.js";
import { STANDING, ask } from "./stage.js";
import { wordsTab } from "./words-tab.js";

/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {Required<import("#bindings/workshop").Move>} Move */
/** @typedef {Required<Omit<import("#bindings/workshop").Body, "size" | "face">> & { size: Required<import("#bindings/workshop").Size>, face: Required<import("#bindings/workshop").Face> }} Body */
/** @typedef {Required<Omit<import("#bindings/workshop").Fighter, "moves" | "body">> & { moves: Move[], body: Body }} Fighter */

/**
 * Where the player is. It outlasts a reload and a try-out.
 * @typedef {object} Place
 * @property {keyof typeof TABS} tab
 * @property {string} [section] Of that tab.
 * @property {string} [input] Of the move that is open.
 * @property {string} [kind] The library shows only moves of this one.
 * @property {number} [tick] Of the timeline.
 */

/**
 * @typedef {object} Tab
 * @property {(editor: Editor) => unknown} panel
 * @property {(editor: Editor) => import("./stage.js").Subject | undefined} [subject] Otherwise the fighter stands.
 * @property {(editor: Editor) => unknown} [overStage]
 */

const TABS = { body: bodyTab, moves: movesTab, words: wordsTab, fair: fairTab, share: shareTab };
const TITLES = { body: messages.tab_body, moves: messages.tab_moves, words: messages.tab_words, fair: messages.tab_fair, share: messages.tab_share };
/** Changes often come in a run, and only the last is worth judging. */
const NEXT_CHANGE_MS = 250;

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {any} refusal What the workshop has thrown. Anything else is thrown on. */
export function refusalWords(refusal) {
  if (refusal instanceof Error) throw refusal;
  return refusal.line ? messages.model_line({ line: refusal.line, cause: refusal.cause }) : refusal.cause;
}

/** @implements {Screen} */
export class Editor {
  /** @type {Editor | undefined} */
  static open;

  /** Why the last edit was refused. */
  refusal = "";
  judging = new Judging(redraw);
  mending = new Mending(this);
  /** @type {import("#bindings/web").Places | undefined} Of the fighter on stage. */
  places;
  /** @type {{ name: string, from: string } | undefined} The run of edits that Undo takes back as one, and the text before it. */
  #gesture;
  /** It is still as Surprise me made it, so another surprise loses nothing. */
  #isSurprise = false;

  /**
   * It gives nothing for a fighter that is gone, or is from a later release.
   * @param {import("../store/fighters.js").OwnFighter} own
   */
  static of(own) {
    try {
      return new Editor(own, readLink(own.link));
    } catch (refusal) {
      refusalWords(refusal);
      return undefined;
    }
  }

  /**
   * @param {import("../store/fighters.js").OwnFighter} own
   * @param {import("#bindings/workshop").Draft} draft
   */
  constructor(own, draft) {
    this.own = own;
    this.draft = draft;
    /** @type {Place} */
    this.place = readForTab(`place ${own.id}`) ?? { tab: "body" };
    this.#isSurprise = own.record.surprise === draft.link;
    if (own.record.mending === draft.rules) this.mending.start();
    else this.judge();
    Editor.open = this;
  }

  get fighter() {
    return /** @type {Fighter} */ (this.draft.fighter);
  }

  /** @returns {Tab} */
  get #tab() {
    return TABS[this.place.tab];
  }

  close() {
    this.judging.stop();
    this.mending.stop();
    if (Editor.open === this) Editor.open = undefined;
  }

  /** @param {Place} place */
  go(place) {
    this.refusal = "";
    this.endGesture();
    this.stayAt(place);
    turnPage();
  }

  /** @param {Partial<Place>} changes The panel stays where it is scrolled to. */
  stayAt(changes) {
    this.place = "tab" in changes ? /** @type {Place} */ (changes) : { ...this.place, ...changes };
    keepForTab(`place ${this.own.id}`, this.place);
  }

  /**
   * @param {import("#bindings/workshop").Edit} change
   * @param {string} [gesture] Edits in a row with the same one each start from the same text, and are undone together.
   */
  edit(change, gesture) {
    this.take((text) => edit(text, change), gesture);
  }

  /**
   * @param {(fighter: Fighter) => unknown} change It is given a copy.
   * @param {string} [gesture]
   */
  change(change, gesture) {
    const whole = structuredClone(this.fighter);
    change(whole);
    this.edit({ whole }, gesture);
  }

  /**
   * Stores and shows the draft that `make` gives, unless it is refused.
   * @param {(text: string) => import("#bindings/workshop").Draft} make
   * @param {string} [gesture]
   */
  take(make, gesture) {
    const amends = gesture !== undefined && gesture === this.#gesture?.name;
    const from = (amends && this.#gesture?.from) || this.draft.text;
    try {
      const draft = make(from);
      if (draft.text !== this.draft.text) {
        this.own.save(draft, from, amends);
        [this.#gesture, this.#isSurprise] = [gesture === undefined ? undefined : { name: gesture, from }, false];
      }
      this.#adopt(draft);
    } catch (refusal) {
      this.refusal = refusalWords(refusal instanceof Error ? refusal : { .../** @type {object} */ (refusal), line: undefined });
      redraw();
    }
  }

  endGesture() {
    this.#gesture = undefined;
  }

  followStorage() {
    if (!this.own.link) return goTo();
    if (this.own.link === this.draft.link) return;
    this.endGesture();
    this.#adopt(readLink(this.own.link));
  }

  /** @param {import("#bindings/workshop").Draft} draft */
  #adopt(draft) {
    const isChange = draft.link !== this.draft.link;
    if (draft.rules !== this.draft.rules) this.mending.stop();
    [this.draft, this.refusal] = [draft, ""];
    this.judge(NEXT_CHANGE_MS);
    redraw();
    if (isChange) this.showOnStage();
  }

  judge(delay = 0) {
    if (!this.mending.progress) this.judging.follow(this.draft.link, this.draft.rules, delay);
  }

  /** A surprise is made fair in the background. */
  finishSurprise() {
    this.#isSurprise = true;
    this.own.write({ surprise: this.draft.link });
    this.mending.start();
  }

  /** @param {Parameters<Editor["change"]>[0]} change It is the judge's, and not the player's own. */
  mend(change) {
    const wasSurprise = this.#isSurprise;
    this.change(change);
    this.#isSurprise = wasSurprise;
    if (wasSurprise) this.own.write({ surprise: this.draft.link });
  }

  /** For a fighter from a picture, whose body is settled. */
  beginWithMoves() {
    this.mending.start();
    this.go({ tab: "moves" });
  }

  showOnStage() {
    this.places = ask("show", this.#tab.subject?.(this) ?? { link: this.draft.link, alone: STANDING });
    if (this.#tab.overStage) redraw();
  }

  /** @param {"undo" | "redo"} way */
  #step(way) {
    this.endGesture();
    if (this.own.can(way)) this.#adopt(this.own.step(way, this.draft.text, readText));
  }

  /** @param {KeyboardEvent} event A field has an undo of its own. */
  takeKey(event) {
    const way = event.key.toLowerCase() === "z" ? (event.shiftKey ? "redo" : "undo") : event.key === "y" && "redo";
    if (!way || !(event.ctrlKey || event.metaKey) || /** @type {Element} */ (event.target).matches?.("[type=text],textarea")) return;
    event.preventDefault();
    this.#step(way);
  }

  view() {
    const { link } = this.draft;
    const surpriseAgain = () => (this.take(() => surprise(newSeed())), this.finishSurprise());
    const tab = (/** @type {Place["tab"]} */ name) =>
      html`<button aria-pressed=${name === this.place.tab} @click=${() => this.go({ tab: name })}>${icon(name)}${TITLES[name]()}</button>`;
    return {
      bar: html`${iconButton("back", messages.maker_your_fighters(), () => goTo())}
        <h1><button @click=${() => this.go({ tab: "words" })}>${this.fighter.name}</button></h1>
        ${iconButton("undo", messages.maker_undo(), () => this.#step("undo"), !this.own.can("undo"))}
        ${iconButton("redo", messages.maker_redo(), () => this.#step("redo"), !this.own.can("redo"))}`,
      overStage: html`${this.#tab.overStage?.(this)}
        <button class="verdict-button" @click=${() => this.go({ tab: "fair" })}>${seal(this.judging)}</button>
        ${this.#isSurprise ? html`<button class="again" @click=${surpriseAgain}>${icon("dice")}${messages.maker_another()}</button>` : ""}
        <div class="try" role="group" aria-label=${messages.maker_try()}>
          <button @click=${() => ask("tryOnDummy", { link })}>${icon("play")}${messages.maker_try_dummy()}</button>
          <button @click=${() => ask("tryOnComputer", { link })}>${icon("play")}${messages.maker_try_computer()}</button>
        </div>`,
      panel: html`<p class="refusal" role="alert" ?data-on=${Boolean(this.refusal)}>${this.refusal}</p><p class="unsaved">${messages.unsaved_data()}</p>${this.#tab.panel(this)}`,
      tabs: /** @type {Place["tab"][]} */ (Object.keys(TABS)).map(tab),
    };
  }
}

addEventListener("keydown", (event) => Editor.open?.takeKey(event));
