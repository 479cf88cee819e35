// The daily fight: three matches, a result to paste into a chat, and the day's board where there is a server.
import * as messages from "#messages";
import { html } from "lit-html";

import { Assistance } from "../community/assistance.js";
import { app, dayOf, element } from "../page.js";
import { ask, findServer, standing } from "./asking.js";
import { button, copied, copyButton, face, showScreen } from "./screen.js";

/**
 * A try at one day's fight. `server` is the one whose seed it has, if any.
 * @typedef {{ date: string, seed: number, server?: string, results: { hasWon: boolean, points: number, replay: string }[] }} Try
 */

const RECORD = "fight.daily";
const MATCHES = 3;

export class DailyFight {
  #assistance = new Assistance();
  /** @type {Try | undefined} The one whose next match is on screen. */
  #playing;
  /** @type {Promise<unknown>} */
  #finishing = Promise.resolve();

  constructor() {
    app.addEventListener("dailyfightnews", () => app.status.mode === "daily-fight" && element("ghosts").open && this.show());
  }

  finish() {
    const tried = this.#playing;
    this.#playing = undefined;
    if (tried) this.#finishing = this.#count(tried);
  }

  /** @param {Try} tried */
  async #count(tried) {
    const { hasWon, points, replay } = await standing();
    const results = [...tried.results, { hasWon, points, replay: this.#assistance.hasBeenUsed ? "" : replay }];
    app.records.writeFields(RECORD, { try: { ...tried, results }, news: "" });
    if (results.length < MATCHES || !tried.server || results.some(({ replay }) => !replay)) return;
    // The page sends it again by itself, until the server has answered for it.
    const run = { server: tried.server, player: (await findServer())?.identity.id, date: tried.date, replays: results.map(({ replay }) => replay) };
    app.records.writeField(`daily.${Date.now()}`, "run", run);
    app.dispatchEvent(new Event("dailyfightend"));
  }

  show() {
    return showScreen(messages.daily_fight(), async () => {
      await this.#finishing;
      /** @type {Try | undefined} */
      const stored = app.records.readRecord(RECORD).try;
      const isUnderWay = stored?.results?.length && (app.status.phase === "over" || (stored.results.length < MATCHES && stored.date === today()));
      const day = isUnderWay ? stored : await findDay();
      return this.#view(stored?.seed === day.seed && Array.isArray(stored.results) ? stored : day);
    });
  }

  /** @param {Try} tried */
  async #view(tried) {
    const { date, seed, results } = tried;
    const { fighter, twist, opponents } = /** @type {import("#bindings/web").DailyCard} */ ((await ask({ task: "daily", seed })).daily);
    const points = results.reduce((sum, result) => sum + result.points, 0);
    const begin = (/** @type {Try} */ from) => {
      this.#playing = from;
      this.#assistance.forget();
      return ask({ task: "daily", seed: from.seed, number: from.results.length });
    };
    const marks = results.map(({ hasWon }) => (hasWon ? "🟩" : "🟥")).join("");
    const pasted = `${messages.daily_fight_pasted({ date, name: fighter.name, twist: twist[0], marks, points })}\n${new URL("?game=main-event&mode=daily", location.href)}`;
    const tile = (/** @type {import("#bindings/web").OpponentCard} */ opponent, /** @type {number} */ index) => {
      const result = results[index];
      return html`<li class="tile" data-result=${result ? (result.hasWon ? "won" : "lost") : index === results.length ? "next" : ""}>${face(opponent.fighter)}
        <b>${opponent.name}</b><small>${result ? (result.hasWon ? messages.daily_fight_won : messages.daily_fight_lost)({ points: result.points }) : opponent.fighter.name}</small></li>`;
    };
    return html`<section class="card">${face(fighter)}<div><h3>${twist[0]} <small>${dayOf(date)}</small></h3><p>${messages.daily_fight_you_play({ name: fighter.name })} ${twist[1]}</p></div></section>
      <ol class="tiles">${opponents.map(tile)}</ol>
      ${results.length < MATCHES
        ? html`<div class="row">${button(results.length === 0 ? messages.start() : messages.next_fight(), async () => begin(results.length === 0 ? await findDay() : tried), true)}</div>`
        : html`<p class="total">${messages.daily_fight_points({ points })}</p>
          <p id="daily-news" role="status">${tried.server && results.some(({ replay }) => !replay) ? messages.boards_run_was_slowed() : app.records.readRecord(RECORD).news}</p>
          <div class="row">${copyButton(messages.daily_fight_copy(), pasted)} ${button(messages.try_again(), async () => begin(await findDay()))}
            ${tried.server ? html`<button data-action="open boards">${messages.boards()}</button>` : ""}</div>${copied}`}
      ${tried.server ? "" : html`<p>${messages.daily_fight_no_board()}</p>`}`;
  }
}

/** In UTC. */
const today = () => new Date().toISOString().slice(0, 10);

/**
 * Without a server, the seed follows from the date.
 * @returns {Promise<Try>}
 */
async function findDay() {
  const server = await findServer();
  const board = await server?.read("boards/daily-fight").catch(() => undefined);
  return board ? { date: board.date, seed: board.seed, server: server?.address, results: [] } : { date: today(), seed: Date.parse(today()), results: [] };
}
