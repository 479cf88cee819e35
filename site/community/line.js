// The line under the HUD.
import { html, render } from "lit-html";

import { element } from "../page.js";

/** The buttons move as the line changes, so a press this soon after another was meant for the same button. */
const SAME_PRESS_MS = 400;
let pressedAt = -Infinity;

/** @param {Event} event */
function dropRepeat(event) {
  if (event.timeStamp - pressedAt < SAME_PRESS_MS) event.stopPropagation();
  pressedAt = event.timeStamp;
}

/**
 * With no text it is hidden.
 * @param {string} text
 * @param {string} [label] Of a button beside it.
 * @param {() => void} [onPress]
 * @param {unknown} [offer] Goes before that button.
 */
export function showLine(text, label, onPress, offer) {
  element("community-line").addEventListener("click", dropRepeat, true);
  render(text && html`<span>${text}</span>${offer}${label && html`<button @click=${onPress}>${label}</button>`}`, element("community-line"));
}
