// Offers the recovery code once the player has something to lose, until they say that they have kept it.
import { html } from "lit-html";

import { download } from "../download.js";

/** @param {import("./server.js").Server} server */
export function saveCode(server) {
  const note = `Your Ringside recovery code for ${server.address}\n\n${server.identity.secret}\n\nEnter it under Boards, You. Keep it secret.\n`;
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
    <p>Keep this recovery code. It is the only way back to your rating and scores if this browser is cleared.</p>
    <code>${secret}</code>
    <div class="row">
      <button @click=${() => (saveCode(server), onNoted())}>Save as a file</button>
      <button @click=${() => (server.changeIdentity({ isNoted: true }), onNoted())}>I have kept it</button>
    </div>
  </div>`;
}
