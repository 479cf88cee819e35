// The boards and a player's page. lit-html writes every name as text.
import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import { act, element, watch } from "../page.js";
import { account } from "./account.js";

/** @typedef {import("./server.js").Server} Server */

const DAY = 86_400_000;
const REASONS = ["name", "cheating", "stalling"];

let opensOnAccount = false;

export function showAccount() {
  opensOnAccount = true;
  act("open boards");
}

/**
 * @param {Server} server
 * @param {number} id
 */
export function blockAndReport(server, id) {
  /** @type {(control: EventTarget | null, work: Promise<unknown>, news: string) => Promise<void>} */
  const finish = async (control, work, news) => {
    const status = /** @type {HTMLElement} */ (/** @type {HTMLElement} */ (control).parentElement?.nextElementSibling);
    status.textContent = await work.then(() => news, (refusal) => refusal.message);
  };
  const block = (/** @type {Event} */ { target }) => finish(target, server.asPlayer("PUT", `players/${id}/block`), "Blocked. You will not be paired again.");
  function report(/** @type {Event} */ { target }) {
    const { value: reason } = /** @type {HTMLSelectElement} */ (target);
    if (reason) finish(target, server.asPlayer("POST", `players/${id}/report`, { reason }), "Reported to the host.");
  }
  // The key makes the controls afresh for another player, so that none says what was done to the last.
  return keyed(id, html`<div class="row">
      <button @click=${block}>Block</button>
      <select aria-label="Report" @change=${report}><option value="">Report…</option>${REASONS.map((reason) => html`<option>${reason}</option>`)}</select>
    </div>
    <p role="status"></p>`);
}

/** @param {Server} server */
export function showBoards(server) {
  const dialog = element("boards");
  let [turn, openTab] = [0, ""];

  /** @param {() => Promise<unknown>} view */
  const show = (view) => async () => {
    const own = (turn += 1);
    const body = await view().catch((refusal) => html`<p role="alert">${refusal.message}</p>`);
    if (own !== turn) return;
    render(frame(keyed(own, body)), dialog);
    // The button that was pressed may have gone, and the keys would then work nothing.
    if (document.activeElement === document.body) /** @type {HTMLElement} */ (dialog.querySelector("[aria-current=true]")).focus();
  };
  /** @type {Record<string, () => Promise<unknown>>} */
  const tabs = { Ratings: () => board("main-event"), "Daily run": () => board("daily"), You: () => account(server, { show, player }) };
  const showTab = (/** @type {string} */ title) => ((openTab = title), show(tabs[title])());
  const frame = (/** @type {unknown} */ body) => html`<header><h2>Boards</h2><button class="primary" data-action="close">Done</button></header>
    <nav>${Object.keys(tabs).map((title) => html`<button aria-current=${title === openTab} @click=${() => showTab(title)}>${title}</button>`)}</nav>
    ${body}`;

  const nameOf = (/** @type {{ id: number, name: string }} */ { id, name }) => html`<button @click=${show(() => player(id))}><bdi>${name}</bdi></button>`;
  /** @type {(entry: { replay?: number }, player: number) => unknown} */
  const replayOf = ({ replay }, player) => (replay ? html`<button @click=${() => openReplay(replay, player)}>Watch</button>` : "");

  /**
   * @param {number} id
   * @param {number} player
   */
  async function openReplay(id, player) {
    const response = await server.fetch("GET", `replays/${id}?player=${player}`).catch((refusal) => void show(() => Promise.reject(refusal))());
    if (!response) return;
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await response.blob()], `${id}.replay`));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }

  /**
   * @param {string} name
   * @param {Record<string, string>} query
   * @returns {Promise<unknown>}
   */
  async function board(name, query = {}) {
    const { entries, next, date } = await server.read(`boards/${name}?${new URLSearchParams(query)}`);
    const dayBefore = () => board(name, { date: new Date(Date.parse(date) - DAY).toISOString().slice(0, 10) });
    const row = (/** @type {any} */ entry) => html`<tr aria-current=${entry.id === server.identity.id}><td>${entry.rank}</td><td>${nameOf(entry)}</td>
      <td>${entry.score ?? `${entry.rating} (${entry.wins}–${entry.losses})`}</td><td>${replayOf(entry, entry.id)}</td></tr>`;
    return html`${date && html`<div class="row"><label>${date}</label><button @click=${show(dayBefore)}>The day before</button></div>`}
      ${entries.length === 0 ? html`<p>Nobody is on this board yet.</p>` : html`<table>
        <thead><tr><th>Rank</th><th>Player</th><th>${date ? "Score" : "Rating"}</th><th>Replay</th></tr></thead>
        <tbody>${entries.map(row)}</tbody></table>`}
      ${next && html`<button @click=${show(() => board(name, { ...query, after: next }))}>Next page</button>`}`;
  }

  /**
   * @param {number} id
   * @returns {Promise<unknown>}
   */
  async function player(id) {
    const { name, rating, rank, wins, losses, matches } = await server.read(`players/${id}`);
    const row = (/** @type {any} */ match) => html`<tr><td>${match.outcome}</td><td>${match.opponent ? nameOf(match.opponent) : "Gone"}</td>
      <td>${match.fighter}, ${match.rating}</td><td>${replayOf(match, id)}</td></tr>`;
    return html`<h3><bdi>${name}</bdi></h3>
      <p>${rank ? `Rank ${rank}, with a rating of ${rating}. Won ${wins} and lost ${losses}.` : matches.length > 0 ? "Not on the board." : "No rated match yet."}</p>
      ${id === server.identity.id ? "" : blockAndReport(server, id)}
      <table><tbody>${matches.map(row)}</tbody></table>`;
  }

  render(frame(""), dialog);
  watch(dialog, ["open"], () => {
    if (dialog.open) showTab(opensOnAccount ? "You" : document.body.dataset.mode === "daily" ? "Daily run" : "Ratings");
    opensOnAccount = false;
  });
}
