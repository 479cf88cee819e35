// The line under the HUD.
import { html, render } from "lit-html";

import { element } from "../page.js";

/**
 * With no text it is hidden.
 * @param {string} text
 * @param {string} [label] Of a button beside it.
 * @param {() => void} [onPress]
 * @param {unknown} [offer] Goes before that button.
 */
export function showLine(text, label, onPress, offer) {
  render(text && html`<span>${text}</span>${offer}${label && html`<button @click=${onPress}>${label}</button>`}`, element("community-line"));
}
