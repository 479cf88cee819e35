// Small pieces of the Maker's screens. lit-html writes every name as text.
import { words as wordsOf } from "#say";
import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** Each is the path of a line drawing in a square of 24. */
const ICONS = {
  back: "m15 4-8 8 8 8",
  undo: "m9 4-5 5 5 5m-5-5h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 4 5 5-5 5m5-5h-10a5.5 5.5 0 0 0 0 11h3",
  play: "m7 4 13 8-13 8z",
  body: "m12 2.5a3 3 0 1 0 .01 0m-7 8h14m-7-2v7l-4 6m4-6 4 6",
  moves: "m13 2-8 12h6l-1 8 9-13h-6z",
  words: "m4 4h16v12h-9l-5 5v-5h-2zm4 4h8m-8 4h5",
  fair: "m12 3v17m-5 0h10m-12-13h14m-14 0-3 7h6zm14 0-3 7h6z",
  share: "m12 15v-12m-4 4 4-4 4 4m-11 4v10h14v-10",
  dice: "m4 4h16v16h-16zm4.5 4.5h.01m7 0h.01m-3.5 3.5h.01m-3.5 3.5h.01m7 0h.01",
  camera: "m3 7h4l2-3h6l2 3h4v13h-18zm9 2.5a3.5 3.5 0 1 0 .01 0",
  gallery: "m4 4h6v6h-6zm10 0h6v6h-6zm-10 10h6v6h-6zm10 0h6v6h-6z",
  heart: "m12 20-7.5-7.5a4.7 4.7 0 0 1 7.5-5.5 4.7 4.7 0 0 1 7.5 5.5z",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) => html`<svg viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>`;

/** @type {(name: keyof typeof ICONS, label: string, onPress: () => void, isOff?: boolean) => unknown} */
export const iconButton = (name, label, onPress, isOff = false) =>
  html`<button class="icon" aria-label=${label} title=${label} ?disabled=${isOff} @click=${onPress}>${icon(name)}</button>`;

/** @type {(picture: unknown, label: unknown, isChosen: boolean | undefined, onPress: () => void) => unknown} */
export const card = (picture, label, isChosen, onPress) =>
  html`<button class="tile" aria-pressed=${isChosen ?? nothing} @click=${onPress}>${picture}<span>${label}</span></button>`;

/**
 * A row of choices of which one is taken.
 * @template {string} Choice
 * @param {[Choice, string][]} choices Each with its label.
 * @param {string | undefined} chosen
 * @param {(choice: Choice) => void} onChoice
 */
export function chips(choices, chosen, onChoice) {
  const chip = (/** @type {[Choice, string]} */ [choice, label]) => html`<button aria-pressed=${choice === chosen} @click=${() => onChoice(choice)}>${label}</button>`;
  return html`<div class="chips">${choices.map(chip)}</div>`;
}

/**
 * @param {string} label
 * @param {number} value
 * @param {[least: number, most: number, step?: number]} range
 * @param {(value: number) => void} onInput
 * @param {unknown} [amount] What to show beside it.
 */
export function slider(label, value, [least, most, step = 1], onInput, amount = value) {
  const take = (/** @type {Event} */ { target }) => onInput(/** @type {HTMLInputElement} */ (target).valueAsNumber);
  return html`<label class="slider"><span>${label}</span>
    <input type="range" min=${least} max=${most} step=${step} .value=${live(`${value}`)} @input=${take}><span class="amount">${amount}</span></label>`;
}

/**
 * What is typed stays in the field even while it is refused.
 * @param {string} label
 * @param {string} value
 * @param {number} longest
 * @param {(value: string) => void} onInput
 */
export function textField(label, value, longest, onInput) {
  const take = (/** @type {Event} */ { target }) => onInput(/** @type {HTMLInputElement} */ (target).value);
  return html`<label class="field"><span>${label}</span><input type="text" maxlength=${longest} .value=${value} @input=${take}></label>`;
}

/** @type {(label: string, choices: string[], chosen: string | undefined, onChoice: (choice: string) => void, nameOf?: (choice: string) => string) => unknown} */
export const list = (label, choices, chosen, onChoice, nameOf = wordsOf) =>
  html`<label class="field"><span>${label}</span><select @change=${(/** @type {any} */ { target }) => onChoice(target.value)}>
    ${choices.map((choice) => html`<option value=${choice} .selected=${live(choice === chosen)}>${nameOf(choice)}</option>`)}</select></label>`;

/** @param {import("./judging.js").Judging} judging */
export const seal = ({ seal, words, judgement }) =>
  html`<span class="seal" role="status" data-seal=${seal} .style=${`--done:${judgement?.done ?? 0}`}>${words}</span>`;

/** @param {number} color */
export const hex = (color) => `#${color.toString(16).padStart(6, "0")}`;
