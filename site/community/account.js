// Your own page: your name, your recovery code, and the players that you have been before.
import { html } from "lit-html";

import { download } from "../download.js";
import { element } from "../page.js";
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
    <button @click=${attempt("code-problem", () => server.recover(code))}>Play as this one</button></div>`;
  const recover = attempt("code-problem", () => server.recover(field("code")));
  const codes = html`<p>Your recovery code carries this player to another device. Keep it secret.</p>
    <div class="row"><code>${secret}</code><button @click=${() => saveCode(server)}>Save as a file</button></div>
    ${others.length + forgotten.length > 0 ? html`<p>This browser has also played with these codes.</p>${[...others, ...forgotten].map(earlier)}` : ""}
    <div class="row">
      <input type="text" name="code" aria-label="Another recovery code" placeholder="Another code" spellcheck="false" @keydown=${onEnter(recover)}>
      <button @click=${recover}>Use this code</button>
    </div>
    <p id="code-problem" role="alert"></p>`;

  if (me instanceof Error) {
    const startAfresh = attempt("code-problem", () => server.makePlayer("forgotten"));
    const isForgotten = /** @type {import("./server.js").Refusal} */ (me).status === 401;
    return html`<p role="alert">${me.message}</p>
      ${isForgotten ? html`<div class="row"><button @click=${startAfresh}>Play as a new player meanwhile</button></div>` : ""} ${codes}`;
  }

  const rename = attempt("name-problem", () => server.asPlayer("PATCH", "me", { name: field("name").slice(0, 200) }));
  async function remove() {
    await server.asPlayer("DELETE", "me");
    if (me.banned) return html`<p role="status">The server has deleted your data. The ban stays.</p>`;
    server.changeIdentity({ id: undefined, secret: undefined, isNoted: undefined });
    return html`<p role="status">The server has deleted all that it kept about you.</p>`;
  }
  const unblock = (/** @type {{ id: number, name: string }} */ { id, name }) =>
    html`<button @click=${attempt("code-problem", () => server.asPlayer("DELETE", `players/${id}/block`))}>Unblock <bdi>${name}</bdi></button>`;
  return html`<div class="row">
      <input type="text" name="name" aria-label="Your name" .value=${me.name} @keydown=${onEnter(rename)}>
      <button @click=${rename}>Rename</button>
    </div>
    <p id="name-problem" role="alert"></p>
    ${codes}
    <div class="row">
      <button @click=${() => download(new Blob([JSON.stringify(me, null, 2)]), "ringside-player.json")}>Download my data</button>
      <button data-ask="Delete your name, rating and scores from this server?" @click=${board.show(remove)}>Delete me</button>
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
