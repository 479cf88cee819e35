// The dialog that asks before something is destroyed. No double-click or double press can answer it.
import { around, find } from "./elements.js";

/** Longer than the gap in a double-click. */
const ANSWERS_AFTER_MS = 600;

/** @type {HTMLElement | undefined} The button with `data-ask` that the question is about. */
let askedAbout;
let isAgreed = false;
let timer = 0;

/** Disables the destructive answer for a moment. */
export function delayAnswer() {
  const yes = find("#question-yes");
  yes.disabled = true;
  clearTimeout(timer);
  timer = setTimeout(() => (yes.disabled = false), ANSWERS_AFTER_MS);
}

/** @param {MouseEvent} click Whether it is the second half of the double-click that brought the question up. */
export const isAccidental = (click) => click.detail > 1 && around(click, "#question") && find("#question-yes").disabled;

/** @param {MouseEvent} click If it is on a button with `data-ask`, it is held back, and that button is returned. */
export function holdBack(click) {
  const button = around(click, "[data-ask]");
  if (!button || isAgreed) return undefined;
  click.stopPropagation();
  return (askedAbout = button);
}

/** Lets the click that was held back happen. */
export function letClickThrough() {
  isAgreed = true;
  askedAbout?.click();
  [isAgreed, askedAbout] = [false, undefined];
}
