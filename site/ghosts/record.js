// The player's record: for each fighter and pairing, the wins and how three skills have changed.
import * as messages from "#messages";
import { html } from "lit-html";

import { masteryOf, rankFor } from "./mastery.js";
import { readRecord } from "./own.js";
import { face } from "./screen.js";

/** @typedef {import("./own.js").Counted} Counted */

const SKILLS = [messages.record_anti_airs, messages.record_punishes, messages.record_breaks];
/** The latest matches are compared with all before them. */
const LATELY = 10;

export function recordView() {
  const entries = readRecord();
  const names = new Set(entries.map(({ fighter }) => fighter.name).reverse());
  if (names.size === 0) return html`<p>${messages.record_empty()}</p>`;
  return html`${[...names].map((name) => fighterView(entries.filter(({ fighter }) => fighter.name === name)))}<p>${messages.record_explained({ count: LATELY })}</p>`;
}

/** @param {Counted[]} entries All of one fighter. */
function fighterView(entries) {
  const { fighter } = entries[entries.length - 1];
  const points = masteryOf(entries, fighter.name);
  const { title, next } = rankFor(points);
  const opponents = [...new Set(entries.map(({ opponent }) => opponent))].sort();
  return html`<section class="card">${face(fighter)}
    <div><h3><bdi>${fighter.name}</bdi> <small>${title}</small></h3>
      ${next && html`<progress max=${next.from} value=${points} aria-label=${messages.mastery()}></progress>
        <p>${(next.color ? messages.mastery_next_with_colours : messages.mastery_next)({ count: next.from - points, title: next.title() })}</p>`}</div>
    <table><thead><tr><th>${messages.record_against()}</th><th>${messages.record_won()}</th>${SKILLS.map((skill) => html`<th>${skill()}</th>`)}</tr></thead>
      <tbody>${row(messages.record_everyone(), entries)}${opponents.map((name) => row(name, entries.filter(({ opponent }) => opponent === name)))}</tbody></table>
  </section>`;
}

/** @type {(name: string, entries: Counted[]) => unknown} */
function row(name, entries) {
  const wins = entries.filter(({ hasWon }) => hasWon).length;
  const split = Math.max(Math.floor(entries.length / 2), entries.length - LATELY);
  const change = (/** @type {number} */ skill) => {
    const [before, now] = [entries.slice(0, split), entries.slice(split)].map((part) => percent(part, skill));
    if (now === undefined || before === undefined) return html`<td>${now === before ? "–" : `${now ?? before}%`}</td>`;
    return html`<td data-trend=${Math.sign(now - before)}><small>${before}% →</small> ${now}%</td>`;
  };
  return html`<tr><th scope="row"><bdi>${name}</bdi></th><td>${wins}/${entries.length}</td>${SKILLS.map((_, skill) => change(skill))}</tr>`;
}

/** @type {(entries: Counted[], skill: number) => number | undefined} */
function percent(entries, skill) {
  const [taken, all] = [0, 1].map((place) => entries.reduce((sum, { rates }) => sum + rates[skill][place], 0));
  return all > 0 ? Math.round((100 * taken) / all) : undefined;
}
