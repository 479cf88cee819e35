// The tables of the controls screen: one for each game, with a row for each control.
import * as messages from "#messages";
import { find, findAll } from "./elements.js";

/** @type {(parent: Element, tag: string, textContent?: string) => HTMLElement} */
const add = (parent, tag, textContent = "") => parent.appendChild(Object.assign(document.createElement(tag), { textContent }));

/** @type {import("#bindings/web").Site["addBinding"]} It is called for each in turn, and passes over those that are there. */
export function addBinding(index, game, control, name, isOnPad) {
  if (find(`#controls [data-action="rebind ${index}"]`)) return;
  if (find("#controls table:last-of-type th")?.textContent !== game) {
    const table = add(find("#controls"), "table");
    const headings = add(add(table, "thead"), "tr");
    for (const text of [game, messages.keyboard(), messages.gamepad()]) add(headings, "th", text);
    add(table, "tbody");
  }
  /** @type {HTMLTableRowElement | null} */
  let row = document.querySelector(`#controls table:last-of-type [data-control="${control}"]`);
  if (!row) {
    row = find("#controls table:last-of-type tbody").appendChild(document.createElement("tr"));
    row.dataset.control = control;
    add(add(row, "th", name), "small");
    row.insertCell();
    row.insertCell();
  }
  Object.assign(add(row.cells[isOnPad ? 2 : 1], "button"), { className: "binding" }).dataset.action = `rebind ${index}`;
}

/** They are made again when they are next listed. */
export function removeBindings() {
  for (const table of findAll("#controls table")) table.remove();
}
