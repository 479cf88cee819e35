// What the ghosts' screens are made of. lit-html writes every name as text.
import * as messages from "#messages";
import { html, nothing, render } from "lit-html";

import { element } from "../page.js";
import { ask } from "./asking.js";

const FACE_SIDE = 160;
/** @type {Map<string, Promise<HTMLCanvasElement>>} */
const faces = new Map();
let turn = 0;

/**
 * Of two views that are asked for at once, the later one is shown.
 * @param {string} title
 * @param {() => unknown} view It may be asynchronous, and may fail with a sentence.
 * @param {"home" | "close"} [exit]
 */
export async function showScreen(title, view, exit = "home") {
  const [own, dialog] = [(turn += 1), element("ghosts")];
  const leave = exit === "home" ? html`<button data-action="go">${messages.home()}</button>` : html`<button data-action="close">${messages.done()}</button>`;
  /** @param {unknown} body */
  function draw(body) {
    // Each view gets new elements. lit-html's `keyed` would give that too, but never lets go of a view that has `until` in it.
    render(nothing, dialog);
    render(html`<header><h2>${title}</h2>${leave}</header>${body}`, dialog);
  }
  if (dialog.querySelector("h2")?.textContent !== title || !dialog.dataset.fresh) draw(html`<p role="status">${messages.reading()}</p>`);
  const body = await (async () => view())().catch((error) => html`<p role="alert">${error.message}</p>`);
  if (own !== turn) return;
  draw(body);
  dialog.dataset.fresh = "true";
  dialog.onclose = () => void (dialog.open || delete dialog.dataset.fresh);
  /** @type {HTMLElement | null} */ (dialog.querySelector("[data-first]") ?? dialog.querySelector("[aria-current=true], header button"))?.focus({ preventScroll: true });
}

/**
 * @param {import("#bindings/web").FighterCard} fighter
 * @param {string} [text] Of a ghost, which may hold a fighter that the player does not have.
 */
export function face({ key }, text = "") {
  const blank = () => Object.assign(document.createElement("canvas"), { className: "portrait", width: FACE_SIDE, height: FACE_SIDE });
  async function draw() {
    const canvas = blank();
    await ask({ task: "drawFace", fighter: key, text }, canvas);
    return canvas;
  }
  const copy = blank();
  if (!faces.has(key)) faces.set(key, draw());
  faces.get(key)?.then((drawn) => copy.getContext("2d")?.drawImage(drawn, 0, 0), () => faces.delete(key));
  return copy;
}

/**
 * The second press of a double-click does nothing, also on the screen that the first has led to.
 * @param {string} label
 * @param {() => unknown} onPress
 * @param {boolean} [isFirst]
 */
export function button(label, onPress, isFirst = false) {
  return html`<button class=${isFirst ? "primary" : nothing} ?data-first=${isFirst} @click=${once(onPress)}>${label}</button>`;
}

/** @param {() => unknown} onPress */
export function once(onPress) {
  return (/** @type {MouseEvent} */ { detail }) => detail <= 1 && onPress();
}

/**
 * A button that copies a text. Where the browser refuses, the text is shown to copy by hand.
 * @param {string} label
 * @param {string} text
 */
export function copyButton(label, text) {
  /** @param {Event} event */
  async function copy({ currentTarget }) {
    const place = /** @type {HTMLElement} */ (/** @type {HTMLElement} */ (currentTarget).closest(".row")?.nextElementSibling);
    const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    render(html`${isCopied ? messages.ghost_copied() : messages.ghost_copy_this()} <textarea readonly aria-label=${label} .value=${text}></textarea>`, place);
    place.querySelector("textarea")?.select();
  }
  return html`<button @click=${copy}>${label}</button>`;
}

/** Goes after the row that has a copy button. */
export const copied = html`<p class="copied" role="status"></p>`;
