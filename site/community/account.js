// Your own page: your name, your recovery code, and the players that you have been before.
import * as messages from "#messages";
import { html } from "lit-html";

import { download } from "../download.js";
import { element, rich } from "../page.js";
import { saveCode } from "./recovery.js";

/**
 * @param {import("./server.js").Server} server
 * @param {object} board
 * @param {(view: () => Promise<unknown>) => () => Promise<void>} board.show Makes a handler that shows a view.
 * @param {(id: number) => Promise<unknown>} board.player The view of a player.
 * @returns {Promise<unknown>}
 */
export async function account(server, board) {
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (element("boards").querySelector(`[name=${name}]`)).value;

  /**
   * A refusal is shown beside the form, so that what was typed stays.
   * @param {string} place
   * @param {() => Promise<unknown>} work
   */
  const attempt = (place, work) => async () => {
    const problem = await work().then(() => "", (refusal) => refusal.message);
    element(place).textContent = problem;
    if (!problem) await board.show(() => account(server, board))();
  };

  const me = await server.asPlayer("GET", "me").catch((refusal) => ([401, 403].includes(refusal.status) ? refusal : Promise.reject(refusal)));
  const { secret, others = [], forgotten = [] } = server.identity;
  const earlier = (/** @type {string} */ code) => html`<div class="row"><code>${code}</code>
    <button @click=${attempt("code-problem", () => server.recover(code))}>${messages.boards_play_one()}</button></div>`;
  const recover = attempt("code-problem", () => server.recover(field("code")));
  const codes = html`<p>${messages.boards_recovery_code_carries()}</p>
    <div class="row"><code>${secret}</code><button @click=${() => saveCode(server)}>${messages.boards_save_file()}</button></div>
    ${others.length + forgotten.length > 0 ? html`<p>${messages.boards_browser_also_played()}</p>${[...others, ...forgotten].map(earlier)}` : ""}
    <div class="row">
      <input type="text" name="code" aria-label=${messages.boards_another_recovery_code()} placeholder=${messages.another_code()} spellcheck="false" @keydown=${onEnter(recover)}>
      <button @click=${recover}>${messages.boards_use_this_code()}</button>
    </div>
    <p id="code-problem" role="alert"></p>`;

  if (me instanceof Error) {
    const startAfresh = attempt("code-problem", () => server.makePlayer("forgotten"));
    const isForgotten = /** @type {import("./server.js").Refusal} */ (me).status === 401;
    return html`<p role="alert">${me.message}</p>
      ${isForgotten ? html`<div class="row"><button @click=${startAfresh}>${messages.boards_play_new_player()}</button></div>` : ""} ${codes}`;
  }

  const rename = attempt("name-problem", () => server.asPlayer("PATCH", "me", { name: field("name").slice(0, 200) }));
  async function remove() {
    await server.asPlayer("DELETE", "me");
    if (me.banned) return html`<p role="status">${messages.boards_server_deleted_data()}</p>`;
    server.changeIdentity({ id: undefined, secret: undefined, isNoted: undefined });
    return html`<p role="status">${messages.boards_server_deleted_all()}</p>`;
  }
  const unblock = (/** @type {{ id: number, name: string }} */ { id, name }) =>
    html`<button @click=${attempt("code-problem", () => server.asPlayer("DELETE", `players/${id}/block`))}>${rich(messages.account_unblock, { name: html`<bdi>${name}</bdi>` })}</button>`;
  return html`<div class="row">
      <input type="text" name="name" aria-label=${messages.your_name()} .value=${me.name} @keydown=${onEnter(rename)}>
      <button @click=${rename}>${messages.rename()}</button>
    </div>
    <p id="name-problem" role="alert"></p>
    ${codes}
    <div class="row">
      <button @click=${() => download(new Blob([JSON.stringify(me, null, 2)]), "ringside-player.json")}>${messages.boards_download_my_data()}</button>
      <button data-ask=${messages.boards_delete_name_rating()} @click=${board.show(remove)}>${messages.delete_me()}</button>
      ${me.blocks.map(unblock)}
    </div>
    ${await board.player(me.id)}`;
}

/**
 * An Enter that picks an input method's candidate has another `keyCode`, also in Safari, where `isComposing` misses it.
 * @param {() => unknown} work
 */
function onEnter(work) {
  return (/** @type {KeyboardEvent} */ { keyCode, isComposing }) => keyCode === 13 && !isComposing && work();
}
