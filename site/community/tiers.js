// The named tiers over the rating, each with its emblem.
import * as messages from "#messages";
import { html, svg } from "lit-html";

const PLACEMENT_MATCHES = 5;
const STAR = "M12 6.2l1.7 3.6 3.9.5-2.9 2.7.8 3.9-3.5-1.9-3.5 1.9.8-3.9-2.9-2.7 3.9-.5z";
const chevrons = (/** @type {number[]} */ ...tops) => tops.map((top) => `M7 ${top}l5 2.6 5-2.6v2.2l-5 2.6-5-2.6z`).join("");

/** @type {Record<string, { name: () => string, color: string, mark: string }>} */
const TIERS = {
  rookie: { name: messages.tier_rookie, color: "#9aa6c4", mark: chevrons(9.5) },
  prospect: { name: messages.tier_prospect, color: "#d9894a", mark: chevrons(7.5, 11.5) },
  challenger: { name: messages.tier_challenger, color: "#dfe8ff", mark: chevrons(5.5, 9.3, 13.1) },
  contender: { name: messages.tier_contender, color: "#ffd23e", mark: STAR },
  champion: { name: messages.tier_champion, color: "#2ee0ff", mark: "M6.5 15.5l-1-8 3.700 3L12 5.500l2.800 5 3.700-3-1 8z" },
  legend: { name: messages.tier_legend, color: "#ff5fb8", mark: "M13.500 4L7 12.800h4L10 19l7-9h-4.300z" },
};

/** @param {string | null | undefined} tier */
export function emblem(tier) {
  const { name, color, mark } = TIERS[tier ?? ""] ?? {};
  return name ? html`<svg class="emblem" viewBox="0 0 24 24" role="img" aria-label=${name()}>${svg`<path fill=${color} d="M12 1l10 3v9c0 5-5 8.500-10 10-5-1.500-10-5-10-10V4z"/><path fill="#0a1028" d=${mark}/>`}</svg>` : "";
}

/** @param {{ tier: string | null, wins: number, losses: number }} player */
export function tierLine({ tier, wins, losses }) {
  const name = TIERS[tier ?? ""]?.name();
  return html`<p class="tier">${emblem(tier)} <span aria-hidden=${Boolean(name)}>${name ?? messages.tier_placing({ count: PLACEMENT_MATCHES - wins - losses })}</span></p>`;
}
