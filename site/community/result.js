// The result of a rated match.
import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import { act, element } from "../page.js";
import { blockAndReport } from "./boards.js";
import { showLine } from "./line.js";
import { offerCode } from "./recovery.js";

/** @typedef {{ id: number, name: string, outcome: string, rating: number, change: number }} Side */

/** Lets the knock-out be seen, and the player's last presses pass. */
const SHOWN_AFTER_MS = 1500;
/** @type {Record<string, string>} */
const TITLES = { win: "You won", loss: "You lost", draw: "A draw" };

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
  if (document.body.dataset.room !== "decided") return;

  const title = own ? TITLES[own.outcome] : !match.refusal ? "Match over" : match.refusal.mayPass ? "Result to come" : "No result";
  const show = () =>
    render(
      keyed(id, html`<h2>${title}</h2>
        <div class="column">
          ${own ? ownFigures(own, other, match.forfeited, page?.rank) : html`<p>${othersResult(match)}</p>`}
          <button class="primary" @click=${findAnother}>Find another match</button>
          ${own ? offerCode(server, show) : ""}
          <button class="last-replay" data-action="share-replay">Share</button>
          ${own && other ? blockAndReport(server, other.id) : ""}
          <button data-action="go">Home</button>
        </div>`),
      element("rated"),
    );
  show();
  showLine(title, "Result", () => act("open rated"));
  act("open rated");
}

/**
 * @param {Side} own
 * @param {Side | undefined} other
 * @param {boolean} isForfeit
 * @param {number} [rank]
 */
function ownFigures({ rating, change, outcome }, other, isForfeit, rank) {
  return html`<p><strong>${rating}</strong> ${change < 0 ? "−" : "+"}${Math.abs(change)}</p>
    <p>${isForfeit ? "By forfeit, against" : "Against"} <bdi>${other?.name ?? "a player who has gone"}</bdi>. ${rank ? `Your rank is ${rank}.` : ""}
      ${outcome === "win" && change === 0 ? "You are already well ahead of this player, so your rating stays." : ""}</p>`;
}

/** @param {{ players: Side[], forfeited?: boolean, refusal?: import("./server.js").Refusal }} match */
function othersResult({ players, forfeited, refusal }) {
  if (refusal?.mayPass) return `${refusal.message} Boards will have the result, if there is one.`;
  if (refusal) return "This match has no result, and nobody was rated.";
  const words = /** @type {Record<string, string>} */ ({ win: forfeited ? "won by forfeit" : "won", loss: "lost", draw: "drew" });
  return players.map(({ name, outcome }) => html`<bdi>${name}</bdi> ${words[outcome]}. `);
}
