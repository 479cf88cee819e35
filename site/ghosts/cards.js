// A ghost as a card: how it plays, its habits, and what can be done with it.
import * as messages from "#messages";
import { html } from "lit-html";

import { app } from "../page.js";
import { ask } from "./asking.js";
import { button, copied, copyButton, face, once } from "./screen.js";

/** @typedef {import("./asking.js").GhostCard} GhostCard */

export const KEPT = "ghost.kept-";
const MOMENTS_SHOWN = 3;

/** @param {string} text */
const keptAs = (text) => app.records.listRecords(KEPT).filter((name) => app.records.readRecord(name).text === text);

/**
 * @param {GhostCard} card
 * @param {object} [more]
 * @param {string} [more.title]
 * @param {string[]} [more.replays] Those that it was learnt from, for the moments of its habits.
 * @param {unknown} [more.buttons]
 */
export function ghostCard(card, { title = card.name, replays = [], buttons } = {}) {
  const { text, fighter, matches, reactionInMilliseconds, favourites, habits } = card;
  const link = new URL(`?game=main-event#ghost=${text}`, location.href).href;
  return html`<section class="card ghost">${face(fighter, text)}
    <div><h3><bdi>${title}</bdi> <small><bdi>${fighter.name}</bdi></small></h3>
      <p>${card.about || messages.ghost_learnt_from({ count: matches })}</p></div>
    <dl>
      <div><dt>${messages.ghost_stands()}</dt><dd>${card.distance < 1.8 ? messages.ghost_close() : card.distance < 2.6 ? messages.ghost_middle() : messages.ghost_far()}</dd></div>
      <div><dt>${messages.ghost_reacts()}</dt><dd>${messages.ghost_milliseconds({ count: reactionInMilliseconds })}</dd></div>
      <div><dt>${messages.ghost_favourites()}</dt><dd>${favourites.map(([name, share]) => html`<span><bdi>${name}</bdi> ${share}%</span> `)}</dd></div>
    </dl>
    <div class="row">
      <button class="primary" @click=${once(() => ask({ task: "fight", text }))}>${messages.ghost_fight()}</button>
      ${button(messages.boards_watch(), () => ask({ task: "watch", text }))} ${copyButton(messages.ghost_copy_link(), link)} ${buttons}
    </div>${copied}
    <ul>${habits.map((habit) => habitRow(habit, replays))}</ul>
  </section>`;
}

/**
 * @param {GhostCard["habits"][number]} habit
 * @param {string[]} replays
 */
function habitRow({ when, what, moments }, replays) {
  /** @type {(task: "watchMoment" | "drillMoment", moment: [number, number]) => () => unknown} */
  const visit = (task, [index, number]) => () => ask({ task, replays: [replays[index]], number, name: messages.ghost_drill_advice({ when, what }) });
  const shown = moments.slice(-MOMENTS_SHOWN);
  return html`<li><p><small>${when}</small> <b>${what}</b></p>
    ${shown.length > 0 ? html`<div>${shown.map((moment, index) => html`<button aria-label=${messages.ghost_watch_moment({ number: index + 1 })} @click=${once(visit("watchMoment", moment))}>▶ ${index + 1}</button>`)}
      ${button(messages.drill_it(), visit("drillMoment", shown[shown.length - 1]))}</div>` : ""}</li>`;
}

/**
 * Keeps someone else's ghost in this browser, or deletes it.
 * @param {GhostCard} card
 * @param {() => unknown} redraw
 */
export function keepButton({ text, name, rating }, redraw) {
  const keep = () => (keptAs(text).length > 0 || app.records.writeField(`${KEPT}${Date.now()}`, "text", text), redraw());
  const remove = () => (keptAs(text).forEach(app.records.removeRecord), redraw());
  if (rating > 0) return "";
  return keptAs(text).length > 0 ? html`<button data-ask=${messages.ghost_delete_question({ name })} @click=${remove}>${messages.ghost_delete()}</button>` : button(messages.ghost_keep(), keep);
}
