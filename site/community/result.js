// The result of a rated match.
import * as messages from "#messages";
import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import { app, element, rich, signed } from "../page.js";
import { blockAndReport } from "./boards.js";
import { sharingSwitch } from "./ghost-sharing.js";
import { showLine } from "./line.js";
import { offerCode } from "./recovery.js";
import { tierLine } from "./tiers.js";

/** @typedef {{ id: number, name: string, outcome: string, rating: number, change: number }} Side */

/** Lets the knock-out be seen, and the player's last presses pass. */
const SHOWN_AFTER_MS = 1500;
/** @type {Record<string, () => string>} */
const TITLES = { win: messages.you_won, loss: messages.you_lost, draw: messages.rated_draw };

/**
 * @param {import("./server.js").Server} server
 * @param {number} id The match's.
 * @param {() => void} findAnother
 */
export async function showResult(server, id, findAnother) {
  await new Promise((done) => setTimeout(done, SHOWN_AFTER_MS));
  const match = await server.read(`matches/${id}`).catch((refusal) => ({ refusal, players: [] }));
  /** @type {(Side | undefined)[]} */
  const [own, other] = [true, false].map((isOwn) => match.players.find((/** @type {Side} */ side) => (side.id === server.identity.id) === isOwn));
  const page = own && (await server.read(`players/${own.id}`).catch(() => undefined));
  const ghost = own && !server.identity.isToldOfGhost && (await server.asPlayer("GET", "me/ghost").catch(() => undefined));
  if (!app.status.ratedEnding) return;
  if (ghost) server.changeIdentity({ isToldOfGhost: true });

  const title = own ? TITLES[own.outcome]() : !match.refusal ? messages.match_over() : match.refusal.mayPass ? messages.boards_result_to_come() : messages.no_result();
  const show = () =>
    render(
      keyed(id, html`<h2>${title}</h2>
        <div class="column">
          ${own ? ownFigures(own, other, match.forfeited, page?.rank) : html`<p>${othersResult(match)}</p>`}
          ${page ? tierLine(page) : ""}
          <button class="primary" @click=${findAnother}>${messages.boards_find_another_match()}</button>
          ${own ? offerCode(server, show) : ""}
          ${ghost ? sharingSwitch(server, ghost.shared) : ""}
          <button class="last-replay" data-action="share-replay">${messages.share()}</button>
          ${own && other ? blockAndReport(server, other.id) : ""}
          <button data-action="go">${messages.home()}</button>
        </div>`),
      element("rated"),
    );
  show();
  showLine(title, messages.result(), () => app.shell.act("open", "rated"));
  app.shell.act("open", "rated");
}

/**
 * @param {Side} own
 * @param {Side | undefined} other
 * @param {boolean} isForfeit
 * @param {number} [rank]
 */
function ownFigures({ rating, change, outcome }, other, isForfeit, rank) {
  return html`<p><strong>${rating}</strong> ${signed(change)}</p>
    <p>${rich(isForfeit ? messages.rated_against_by_forfeit : messages.rated_against, { name: html`<bdi>${other?.name ?? messages.rated_gone_player()}</bdi>` })} ${rank ? messages.boards_your_rank_is({ rank }) : ""}
      ${outcome === "win" && change === 0 ? messages.boards_already_well_ahead() : ""}</p>`;
}

/** @param {{ players: Side[], forfeited?: boolean, refusal?: import("./server.js").Refusal }} match */
function othersResult({ players, forfeited, refusal }) {
  if (refusal?.mayPass) return messages.boards_boards_will_result({ cause: refusal.message });
  if (refusal) return messages.boards_match_no_result();
  /** @type {Record<string, typeof messages.rated_player_won>} */
  const sentences = { win: forfeited ? messages.rated_player_won_by_forfeit : messages.rated_player_won, loss: messages.rated_player_lost, draw: messages.rated_player_drew };
  return players.map(({ name, outcome }) => html`${rich(sentences[outcome], { name: html`<bdi>${name}</bdi>` })} `);
}
