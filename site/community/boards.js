// The boards and a player's page. lit-html writes every name as text.
import * as messages from "#messages";
import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import { app, dayOf, element } from "../page.js";
import { account } from "./account.js";
import { emblem, tierLine } from "./tiers.js";

/** @typedef {import("./server.js").Server} Server */

const DAY = 86_400_000;
const REASONS = { name: messages.report_name, cheating: messages.report_cheating, stalling: messages.report_stalling };
const TABS = { ratings: messages.boards_ratings, daily: messages.boards_daily_run, fight: messages.daily_fight, ghosts: messages.ghost_ladder, you: messages.boards_you };
/** @type {Record<string, () => string>} */
const OUTCOMES = { win: messages.outcome_win, loss: messages.outcome_loss, draw: messages.outcome_draw };

let opensOnAccount = false;

export function showAccount() {
  opensOnAccount = true;
  app.shell.act("open", "boards");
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
  const block = (/** @type {Event} */ { target }) => finish(target, server.asPlayer("PUT", `players/${id}/block`), messages.boards_blocked_will_not());
  function report(/** @type {Event} */ { target }) {
    const { value: reason } = /** @type {HTMLSelectElement} */ (target);
    if (reason) finish(target, server.asPlayer("POST", `players/${id}/report`, { reason }), messages.boards_reported_host());
  }
  // The key makes the controls afresh for another player, so that none says what was done to the last.
  return keyed(id, html`<div class="row">
      <button @click=${block}>${messages.block_player()}</button>
      <select aria-label=${messages.report()} @change=${report}><option value="">${messages.boards_report()}</option>${Object.entries(REASONS).map(([reason, label]) => html`<option value=${reason}>${label()}</option>`)}</select>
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
  const tabs = { ratings: () => board("main-event"), daily: () => board("daily"), fight: () => board("daily-fight"), ghosts: () => board("ghosts"), you: () => account(server, { show, player }) };
  const showTab = (/** @type {string} */ tab) => ((openTab = tab), show(tabs[tab])());
  const frame = (/** @type {unknown} */ body) => html`<header><h2>${messages.boards()}</h2><button class="primary" data-action="close">${messages.done()}</button></header>
    <nav>${Object.entries(TABS).map(([tab, title]) => html`<button aria-current=${tab === openTab} @click=${() => showTab(tab)}>${title()}</button>`)}</nav>
    ${body}`;

  const nameOf = (/** @type {{ id: number, name: string }} */ { id, name }) => html`<button @click=${show(() => player(id))}><bdi>${name}</bdi></button>`;
  /** @type {(entry: { replay?: number }, player: number) => unknown} */
  const replayOf = ({ replay }, player) => (replay ? html`<button @click=${() => openReplay(replay, player)}>${messages.boards_watch()}</button>` : "");

  /**
   * @param {number} id
   * @param {number} player
   */
  async function openReplay(id, player) {
    const response = await server.fetch("GET", `replays/${id}?player=${player}`).catch((refusal) => void show(() => Promise.reject(refusal))());
    if (!response) return;
    app.shell.watch(new Uint8Array(await response.arrayBuffer()));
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
      <td>${entry.score ?? html`${emblem(entry.tier)} ${entry.rating}${entry.provisional ? "?" : ""} (${entry.wins}–${entry.losses})`}</td>
      <td>${name === "daily-fight" ? [0, 1, 2].map((index) => html`<button aria-label=${messages.boards_watch_fight({ number: index + 1 })} @click=${() => openReplay(entry.replay + index, entry.id)}>${index + 1}</button>`) : replayOf(entry, entry.id)}</td></tr>`;
    return html`${date && html`<div class="row"><label>${dayOf(date)}</label><button @click=${show(dayBefore)}>${messages.boards_the_day_before()}</button></div>`}
      ${entries.length === 0 ? html`<p>${messages.boards_nobody_board_yet()}</p>` : html`<table>
        <thead><tr><th>${messages.rank()}</th><th>${messages.player()}</th><th>${date ? messages.score() : messages.rating()}</th><th>${messages.replay()}</th></tr></thead>
        <tbody>${entries.map(row)}</tbody></table>`}
      ${name === "main-event" && entries.length > 0 ? html`<p>${messages.boards_order_explained()}</p>` : ""}
      ${next && html`<button @click=${show(() => board(name, { ...query, after: next }))}>${messages.next_page()}</button>`}`;
  }

  /**
   * @param {number} id
   * @returns {Promise<unknown>}
   */
  async function player(id) {
    const { name, rating, rank, tier, wins, losses, matches } = await server.read(`players/${id}`);
    const row = (/** @type {any} */ match) => html`<tr><td>${OUTCOMES[match.outcome]()}</td><td>${match.opponent ? nameOf(match.opponent) : messages.gone()}</td>
      <td>${match.fighter}, ${match.rating}</td><td>${replayOf(match, id)}</td></tr>`;
    return html`<h3><bdi>${name}</bdi></h3>${rank ? tierLine({ tier, wins, losses }) : ""}
      <p>${rank ? messages.boards_rank_rating_won({ rank, rating, wins, losses }) : matches.length > 0 ? messages.boards_not_board() : messages.boards_no_rated_match()}</p>
      ${id === server.identity.id ? "" : blockAndReport(server, id)}
      <table><tbody>${matches.map(row)}</tbody></table>`;
  }

  render(frame(""), dialog);
  app.onOpening("boards", () => {
    showTab(opensOnAccount ? "you" : app.status.mode === "daily" ? "daily" : app.status.mode === "daily-fight" ? "fight" : "ratings");
    opensOnAccount = false;
  });
}
