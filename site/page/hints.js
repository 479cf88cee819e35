// The page's fixed hints, which name the player's own keys or pad buttons.
import { findAll } from "./elements.js";

/** @type {HTMLElement[]} */
let hints = [];

/** @param {string} device An element gives its template in `data-text`, and may give others in `data-pad` and `data-touch`. */
export function hintTemplates(device) {
  document.body.dataset.device = device;
  hints = findAll("[data-text]");
  return hints.map(({ dataset }) => dataset[device] ?? dataset.text ?? "");
}

/** @type {import("#bindings/web").Site["showHint"]} `index` is its template's. */
export function showHint(index, text) {
  hints[index].textContent = text;
}
