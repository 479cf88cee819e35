// Draws a tournament, with a column for each round.
import * as messages from "#messages";
import { html } from "lit-html";

/** @typedef {import("./room.js").BracketMatch} BracketMatch */

const HALVES = { winners: messages.bracket_winners, losers: messages.bracket_losers, final: messages.bracket_final };

/** @param {import("./room.js").Room} room */
export function bracket(room) {
  const all = room.roster?.bracket ?? [];
  const isDouble = all.some(({ half }) => half === "final");
  return Object.entries(HALVES).map(([half, title]) => {
    const matches = all.filter((match) => match.half === half);
    const rounds = [...new Set(matches.map(({ round }) => round))].map((round) => matches.filter((match) => match.round === round));
    if (rounds.length === 0) return "";
    return html`<h3>${isDouble ? title() : messages.bracket()}</h3>
      <div class="bracket" role="group" aria-label=${title()} tabindex="0">
        ${rounds.map((round, index) => html`<ol ?data-halves=${rounds[index + 1]?.length < round.length}>${round.map((match) => box(match, room.you))}</ol>`)}
      </div>`;
  });
}

/**
 * @param {BracketMatch} match
 * @param {number} you
 */
function box({ places, winner }, you) {
  /** @param {BracketMatch["places"][0]} place */
  function line(place) {
    if (typeof place === "string") return html`<span class="empty">${place === "bye" ? messages.bye() : "…"}</span>`;
    const { id, name } = place.taken;
    return html`<span ?data-you=${id === you} ?data-lost=${winner !== null && winner !== id}><bdi>${name}</bdi>${id === winner ? " ✓" : ""}</span>`;
  }
  return html`<li><div>${places.map(line)}</div></li>`;
}
