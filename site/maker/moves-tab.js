// The moves: each input's own, the library to pick from, and the sliders.
import * as messages from "#messages";
import { words } from "#say";
import { choices, edit, sceneOf, stock } from "#bindings/workshop";
import { html } from "lit-html";
import { app } from "../page.js";
import { card, chips, iconButton, slider, textField } from "./controls.js";
import { runJob } from "./judging.js";
import { ask, picture } from "./stage.js";
import { handles, timeline, timelineSubject } from "./timeline.js";
import { KINDS, SLIDERS, labelled, spelled } from "./words.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./editor.js").Move} Move */

const SPECIALS = ["5S", "6S", "4S", "2S", "jS"];
const EX = SPECIALS.map((input) => input.replace("S", "EX"));
const NORMALS = ["5L", "2L", "5H", "2H", "4H", "6H", "jL", "jH", "5T", "4T"];
/** The order of `Move.sliders`. */
const SLIDER_ORDER = Object.keys(SLIDERS);

/** @type {Map<string, ReturnType<typeof choices>>} */
const library = new Map();
/** @type {number | undefined} */
let mostSteps;

/** @type {(editor: Editor, input: string | undefined) => Move | undefined} */
const moveOn = ({ fighter }, input) => fighter.moves.find((move) => move.input === input);
/** @param {Editor} editor All that a picture of a move shows of the fighter. */
const looksOf = ({ fighter }) => [fighter.body, fighter.colors[0]];

/**
 * @param {Editor} editor
 * @param {string} input
 */
function slot(editor, input) {
  const move = moveOn(editor, input);
  const subject = () => ({ link: editor.draft.link, scene: sceneOf(editor.draft.link, input) });
  const shown = move ? picture("moving", [move, looksOf(editor)], subject) : html`<span class="picture moving empty">+</span>`;
  return card(shown, html`<kbd>${spelled(input)}</kbd> ${words(move?.name)}`, undefined, () => editor.go({ tab: "moves", input, section: "library" }));
}

/** @param {Editor} editor */
function overview(editor) {
  const { fighter, draft } = editor;
  const group = (/** @type {string} */ title, /** @type {string[]} */ inputs) =>
    inputs.length === 0 ? "" : html`<h2>${title}</h2><div class="cards wide">${inputs.map((input) => slot(editor, input))}</div>`;
  const versions = (/** @type {string} */ letter) =>
    [...new Set([...SPECIALS.slice(0, 4).map((input) => letter + input), ...fighter.moves.map(({ input }) => input).filter((input) => /^[sc][^>]+$/.test(input) && input[0] === letter)])];
  async function openTrials() {
    const combos = await runJob({ task: "trials", link: draft.link }, AbortSignal.timeout(60_000)).catch(() => []);
    if (combos.length === 0) app.shell.notify(messages.moves_no_trials());
    else if (app.status.mode === "maker") ask("tryTrials", { link: draft.link, combos });
  }
  return html`${group(messages.moves_specials(), [...SPECIALS, "HS"])}
    ${fighter.stances ? group(messages.moves_in_stance({ name: words(fighter.stances.second) }), versions("s")) : ""}
    ${fighter.charges ? group(messages.moves_with_charges({ name: words(fighter.charges.name) }), versions("c")) : ""}
    ${group(messages.moves_ex(), EX)} ${group(messages.moves_normals(), NORMALS)}
    <h2>${messages.moves_build()}</h2>
    ${slider(messages.moves_health(), fighter.health, [800, 1400, 10], (health) => editor.change((it) => (it.health = health), "health"))}
    ${slider(messages.moves_walk(), fighter.walk, [4, 8, 0.1], (walk) => editor.change((it) => Object.assign(it, { walk, walk_back: Math.round(8 * walk) / 10 }), "walk"), fighter.walk.toFixed(1))}
    <div class="row"><button @click=${openTrials}>${messages.moves_trials()}</button></div>`;
}

/**
 * @param {Editor} editor
 * @param {string} input Of a move that follows no other.
 */
function libraryFor(editor, input) {
  if (!library.has(input)) library.set(input, choices(input));
  const [all, own] = [library.get(input) ?? [], moveOn(editor, input)];
  const kinds = labelled(KINDS).filter(([kind]) => all.some((choice) => choice.kind === kind));
  const option = (/** @type {typeof all[0]} */ { entry, kind, owner, head }) => {
    const subject = () => {
      const { link } = edit(editor.draft.text, { pick: [input, entry] });
      return { link, scene: sceneOf(link, input) };
    };
    const isOwn = own?.name === head.name && own?.motion === head.motion;
    const note = kinds.length > 1 ? KINDS[kind]() : owner;
    const label = html`${words(head.name)} <small>${note === words(head.name) ? "" : note}</small>`;
    return card(picture("moving", [entry, looksOf(editor)], subject), label, isOwn, () => editor.edit({ pick: [input, entry] }));
  };
  const choose = (/** @type {string} */ kind) => editor.go({ ...editor.place, kind: kind || undefined });
  return html`${kinds.length > 1 ? chips([["", messages.moves_all()], ...kinds], editor.place.kind ?? "", choose) : ""}
    <div class="cards wide">${mixed(all.filter(({ kind }) => (editor.place.kind ?? kind) === kind)).map(option)}</div>
    ${own && /^[sc]|EX$/.test(input) ? html`<div class="row"><button @click=${() => editor.edit({ remove: input })}>${messages.moves_remove()}</button></div>` : ""}`;
}

/**
 * The first of each kind, then the second of each, and so on, so that the top of the list shows the whole range.
 * @template {{ kind: string }} Choice
 * @param {Choice[]} all In the order of their kinds.
 */
function mixed(all) {
  const rank = (/** @type {Choice} */ choice) => all.indexOf(choice) - all.findIndex(({ kind }) => kind === choice.kind);
  return [...all].sort((one, other) => rank(one) - rank(other));
}

/**
 * @param {Editor} editor
 * @param {Move} move
 */
function sliders(editor, move) {
  const { input, ticks, projectile } = move;
  const index = editor.fighter.moves.indexOf(move);
  const most = (mostSteps ??= stock().mostSteps);
  const advantage = move.on_block === undefined ? messages.moves_frames({ count: ticks[2] }) : `${move.on_block > 0 ? "+" : ""}${move.on_block}`.replace("-", "−");
  const reach = projectile?.speed && Math.abs(projectile.speed[0]) >= 1 ? Math.abs(projectile.speed[0]).toFixed(1) : move.hit?.[2];
  const amounts = [messages.moves_frames({ count: ticks[0] }), reach, move.damage + move.poison, advantage];
  const row = (/** @type {keyof typeof SLIDERS} */ name) => {
    const at = SLIDER_ORDER.indexOf(name);
    return slider(SLIDERS[name](), move.sliders[at], [-most, most], (to) => editor.edit({ slide: [input, name, to] }, `${input} ${name}`), amounts[at]);
  };
  const word = (/** @type {"name" | "about"} */ field) => (/** @type {string} */ text) => editor.change(({ moves }) => (moves[index][field] = text), `${input} ${field}`);
  return html`<p>${messages.moves_sliders_trade()}</p>${editor.draft.facts[index].sliders.map(row)}
    ${textField(messages.words_name(), words(move.name), 30, word("name"))} ${textField(messages.moves_about(), words(move.about), 160, word("about"))}`;
}

/**
 * @param {Editor} editor
 * @param {string} input
 */
function details(editor, input) {
  const [move, head] = [moveOn(editor, input), input.split(">")[0]];
  const section = move ? editor.place.section : "library";
  const family = editor.fighter.moves.filter((other) => other.input.split(">")[0] === head);
  /** @type {[string, string][]} */
  const sections = [["library", messages.moves_pick()], ["sliders", messages.moves_tune()], ["timeline", messages.moves_timeline()]];
  const open = (/** @type {string} */ section) => editor.go({ tab: "moves", input: section === "library" ? head : input, section });
  return html`<div class="heading">${iconButton("back", messages.moves_all_moves(), () => editor.go({ tab: "moves" }))}
      ${chips(move ? sections : sections.slice(0, 1), section, open)}</div>
    <p class="summary"><kbd>${spelled(input)}</kbd> <b>${words(move?.name)}</b> ${words(move?.about)}</p>
    ${section !== "library" && family.length > 1 ? chips(family.map(({ input, name }) => [input, words(name)]), input, (input) => editor.go({ tab: "moves", input, section })) : ""}
    ${!move || section === "library" ? libraryFor(editor, head) : section === "timeline" ? timeline(editor, move) : sliders(editor, move)}`;
}

/** @param {Editor} editor */
const onTimeline = (editor) => (editor.place.section === "timeline" ? moveOn(editor, editor.place.input) : undefined);

/** @type {import("./editor.js").Tab} */
export const movesTab = {
  panel: (editor) => (editor.place.input ? details(editor, editor.place.input) : overview(editor)),

  subject(editor) {
    const [{ link }, posed, move] = [editor.draft, onTimeline(editor), moveOn(editor, editor.place.input)];
    return posed ? timelineSubject(editor, posed) : move && { link, scene: sceneOf(link, move.input) };
  },

  overStage(editor) {
    const posed = onTimeline(editor);
    return posed && handles(editor, posed);
  },
};
