// The judge's verdict, its problems to watch, and Make it fair.
import * as messages from "#messages";
import { words } from "#say";
import { html } from "lit-html";
import { icon } from "./controls.js";
import { redraw } from "./screen.js";
import { spelled } from "./words.js";

/** @typedef {import("./editor.js").Editor} Editor */

/** @type {(editor: Editor) => import("#bindings/workshop").Finding | undefined} */
const watched = ({ judging, place }) => judging.judgement?.problems[Number(place.section ?? NaN)];

/**
 * @param {Editor} editor
 * @param {import("#bindings/workshop").Finding} problem
 * @param {number} index
 */
function problem(editor, problem, index) {
  const { input, sentence } = problem;
  const move = editor.fighter.moves.find((move) => move.input === input);
  const watch = () => (editor.stayAt({ section: `${index}` }), redraw(), editor.showOnStage());
  return html`<li><p><kbd>${spelled(input)}</kbd> <b>${words(move?.name)}</b> ${sentence}</p>
    <button aria-pressed=${watched(editor) === problem} @click=${watch}>${icon("play")}${messages.watch_problem()}</button>
    ${move && html`<button @click=${() => editor.go({ tab: "moves", input, section: "sliders" })}>${messages.moves_tune()}</button>`}</li>`;
}

/** @param {Editor} editor */
function action(editor) {
  const { mending, judging } = editor;
  if (mending.progress) {
    return html`<p>${messages.fair_mending({ round: mending.progress.round })}</p>
      <div class="row"><progress aria-label=${messages.fair_make()} .value=${mending.progress.done}></progress>
        <button @click=${() => (mending.cancel(), editor.judge(), redraw())}>${messages.cancel()}</button></div>`;
  }
  if (judging.seal === "failed") return html`<p>${messages.judge_failed()}</p><button @click=${() => (judging.stop(), editor.judge(), redraw())}>${messages.fair_again()}</button>`;
  if (judging.seal === "unfair") return html`<button class="big" @click=${() => mending.start()}>${icon("fair")}${messages.fair_make()}</button>`;
  if (judging.seal === "fair") return html`<p>${messages.fair_is_fair()}</p>`;
  return html`<p>${messages.fair_judging()}</p><progress aria-label=${messages.seal_judging()} .value=${judging.judgement?.done ?? 0}></progress>`;
}

/** @type {import("./editor.js").Tab} */
export const fairTab = {
  panel(editor) {
    const { winRate, problems = [] } = editor.judging.judgement ?? {};
    const { report } = editor.mending;
    return html`<h2 class="verdict-title" data-seal=${editor.judging.seal}>${editor.judging.words}</h2>
      ${action(editor)}
      ${winRate === undefined ? "" : html`<div class="win-rate" .style=${`--rate:${100 * winRate}%`}></div><p>${messages.fair_win_rate({ percent: Math.round(100 * winRate) })}</p>`}
      <ul class="problems">${problems.map((it, index) => problem(editor, it, index))}</ul>
      ${report.length === 0 ? "" : html`<h2>${messages.fair_changes()}</h2><ul class="changes">${report.map((change) => html`<li>${change}</li>`)}</ul>`}`;
  },

  subject(editor) {
    const scene = watched(editor)?.scene;
    return scene && { link: editor.draft.link, scene };
  },
};
