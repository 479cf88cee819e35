// The player's say over the ghost that the server learns of them.
import * as messages from "#messages";
import { html } from "lit-html";

import { app } from "../page.js";

/**
 * @param {import("./server.js").Server} server
 * @param {boolean} isShared
 */
export function sharingSwitch(server, isShared) {
  /** @param {Event} event */
  async function change({ target }) {
    const box = /** @type {HTMLInputElement} */ (target);
    await server.asPlayer("PATCH", "me/ghost", { shared: box.checked }).catch((refusal) => ((box.checked = !box.checked), app.shell.notify(refusal.message)));
  }
  return html`<label class="ghost-sharing"><input type="checkbox" .checked=${isShared} @change=${change}> <span>${messages.ghost_sharing()}</span></label>`;
}
