// Offers the recovery code once the player has something to lose, until they say that they have kept it.
import * as messages from "#messages";
import { html } from "lit-html";

import { download } from "../download.js";

/** @param {import("./server.js").Server} server */
export function saveCode(server) {
  const note = `${messages.recovery_file_title({ server: server.address })}\n\n${server.identity.secret}\n\n${messages.recovery_file_help()}\n`;
  download(new Blob([note]), "ringside-recovery-code.txt");
  server.changeIdentity({ isNoted: true });
}

/**
 * @param {import("./server.js").Server} server
 * @param {() => void} onNoted
 */
export function offerCode(server, onNoted) {
  const { secret, isNoted } = server.identity;
  if (!secret || isNoted) return "";
  return html`<div class="column keep-code">
    <p>${messages.boards_keep_recovery_code()}</p>
    <code>${secret}</code>
    <div class="row">
      <button @click=${() => (saveCode(server), onNoted())}>${messages.boards_save_file()}</button>
      <button @click=${() => (server.changeIdentity({ isNoted: true }), onNoted())}>${messages.boards_i_kept()}</button>
    </div>
  </div>`;
}
