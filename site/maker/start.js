// The Maker's first screen: the ways to begin, and the player's own fighters.
import * as messages from "#messages";
import { edit, readLink, readText, stock, surprise } from "#bindings/workshop";
import { html } from "lit-html";
import { app, element } from "../page.js";
import { OwnFighter } from "../store/fighters.js";
import { card, icon, iconButton } from "./controls.js";
import { Editor, newSeed, refusalWords } from "./editor.js";
import { server } from "./publishing.js";
import { goTo, screen } from "./screen.js";
import { STANDING, ask, faceOf } from "./stage.js";

/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {import("#bindings/workshop").Draft} Draft */

/** UTF-16 takes two bytes for each letter, and one more is enough to refuse a file of any size. */
const MOST_BYTES = 128_004;
const LONGEST_NAME = 16;

/** @type {Draft[] | undefined} */
let roster;

/**
 * Stores a new fighter. It gives nothing, and says why, if there is no room for one.
 * @param {Draft} draft
 * @param {Record<string, unknown>} [fields] More for its record.
 */
export function keep(draft, fields = {}) {
  const { mostFighters } = stock();
  if (OwnFighter.all(app.records).length >= mostFighters) return void app.shell.notify(messages.fighter_too_many({ most: mostFighters }));
  const own = OwnFighter.blank(app.records);
  own.save(draft);
  own.write(fields);
  return own;
}

/** @type {typeof keep} */
function begin(draft, fields) {
  const own = keep(draft, fields);
  if (own) goTo(`&draft=${own.id}`);
  return own;
}

/**
 * Opens a copy with a name of its own, which credits the original.
 * @param {Draft} original
 * @param {Record<string, unknown>} [fields]
 */
export function remix({ text, fighter }, fields) {
  const taken = OwnFighter.all(app.records).map(({ name }) => name);
  const numbered = (/** @type {number} */ number) => `${[...fighter.name].slice(0, LONGEST_NAME - 3).join("").trim()} ${number}`;
  const name = Array.from({ length: taken.length + 1 }, (_, index) => numbered(index + 2)).find((name) => !taken.includes(name)) ?? "";
  begin(edit(text, { whole: { ...fighter, name, remix_of: fighter.name } }), fields);
}

/** @param {File | undefined} file */
function openFile(file) {
  if (!file) return;
  const reader = new FileReader();
  reader.onerror = () => app.shell.notify(messages.page_file_could_not());
  reader.onload = () => {
    const text = `${reader.result}`;
    try {
      if (text.includes("\ufffd")) app.shell.notify(messages.maker_not_utf8({ name: file.name }));
      else begin(readText(text));
    } catch (refusal) {
      app.shell.notify(messages.maker_file_refused({ name: file.name, cause: refusalWords(refusal) }));
    }
  };
  reader.readAsText(file.slice(0, MOST_BYTES));
}

/** The shell takes any other file that is dropped for a picture or a model. */
export function takeDroppedFiles() {
  app.addEventListener("fighterfile", (event) => openFile(/** @type {CustomEvent<File>} */ (event).detail));
}

/** Gives the character screen a button that makes the character on show the body of the open fighter, or of a new one. */
export function adoptCharacters() {
  let isWanted = false;
  const button = Object.assign(document.createElement("button"), { id: "use-body", className: "primary", textContent: messages.body_use_this() });
  button.dataset.action = "close";
  button.onclick = () => (isWanted = true);
  element("characters").querySelector("header")?.append(button);
  element("characters").addEventListener("focusin", (event) => (isWanted &&= event.target === button));
  app.addEventListener("characterchosen", (event) => {
    if (!isWanted) return;
    isWanted = false;
    const { id, name } = /** @type {CustomEvent<{ id: string, name: string }>} */ (event).detail;
    if (screen instanceof Editor) return screen.change((fighter) => (fighter.body.character = id));
    if (!(screen instanceof Start)) return;
    const { text, fighter } = surprise(newSeed());
    const named = [...name.toUpperCase()].slice(0, LONGEST_NAME).join("").trim() || fighter.name;
    if (begin(edit(text, { whole: { ...fighter, name: named, body: { ...fighter.body, character: id } } }))) Editor.open?.beginWithMoves();
  });
}

/** @implements {Screen} */
export class Start {
  showOnStage() {
    // Each is only a sample of what can be made, unless the player has one of their own.
    this.link ??= OwnFighter.all(app.records).find(({ link }) => isReadable(link))?.link ?? surprise(newSeed()).link;
    ask("show", { link: this.link, alone: STANDING });
  }

  /** @type {string | undefined} */
  link;

  view() {
    roster ??= stock().roster.map(([, text]) => readText(text));
    const own = OwnFighter.all(app.records).filter(({ link }) => isReadable(link));
    const beSurprised = () => begin(surprise(newSeed())) && Editor.open?.finishSurprise();
    const takeFile = (/** @type {any} */ { target }) => (openFile(target.files[0]), (target.value = ""));
    return {
      bar: html`${iconButton("back", messages.home(), () => app.shell.act("go"))}<h1>${messages.maker_title()}</h1>`,
      panel: html`<div class="ways">
          <button class="big" @click=${beSurprised}>${icon("dice")}${messages.maker_surprise()}</button>
          <button class="big" data-action="browse #character-file">${icon("camera")}${messages.maker_from_picture()}</button>
          ${server && html`<button class="big quiet" @click=${() => goTo("&gallery=all")}>${icon("gallery")}${messages.gallery_title()}</button>`}
        </div>
        ${own.length === 0 ? "" : html`<h2>${messages.maker_your_fighters()}</h2>
          <div class="cards faces-only">${own.map(({ id, name, link }) => card(faceOf(link), name, undefined, () => goTo(`&draft=${encodeURIComponent(id)}`)))}</div>`}
        <h2>${messages.maker_start_from()}</h2>
        <div class="cards faces-only">${roster.map((draft) => card(faceOf(draft.link), draft.fighter.name, undefined, () => remix(draft)))}</div>
        <div class="row">
          <button data-action="open characters">${messages.maker_draw_or_choose()}</button>
          <button data-action="browse #fighter-file">${messages.maker_open_file()}</button>
          <input id="fighter-file" type="file" hidden @change=${takeFile}>
        </div>`,
    };
  }
}

/** @type {Map<string, boolean>} */
const readable = new Map();

/** @param {string} link One from a later release stays in storage untouched. */
function isReadable(link) {
  try {
    if (!readable.has(link)) readable.set(link, Boolean(readLink(link)));
  } catch {
    readable.set(link, false);
  }
  return readable.get(link);
}
