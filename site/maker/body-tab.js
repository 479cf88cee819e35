// The body: its parts, its proportions, its face and its colours.
import * as messages from "#messages";
import { words } from "#say";
import { edit, sceneOf, stock } from "#bindings/workshop";
import { html } from "lit-html";
import { card, chips, hex, list, slider } from "./controls.js";
import { STANDING, picture } from "./stage.js";
import { COLORS, ELEMENTS, EYES, MOUTHS, SLOTS, labelled } from "./words.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./editor.js").Body} Body */
/** @typedef {import("./stage.js").View} View */
/** @typedef {import("#bindings/workshop").Slot} Slot */

/** A body has a part in each of these. */
const NEEDED = /** @type {Slot[]} */ (Object.keys({ Head: 0, Top: 0, Arms: 0, Hands: 0, Legs: 0 }));
const ON_HEAD = Object.keys({ Head: 0, Hair: 0, Hat: 0, Ears: 0, Face: 0, expression: 0 });
const FROM_BEHIND = Object.keys({ Back: 0, Tail: 0 });
const LOW = Object.keys({ Waist: 0, Belt: 0, Legs: 0, Feet: 0 });

/** @type {ReturnType<typeof stock> | undefined} */
let stocked;
const offered = () => (stocked ??= stock());

/**
 * A close view of where a section's parts are.
 * @param {string} section
 * @param {Body["size"]} size
 * @returns {View}
 */
function closeUp(section, { foot, leg, trunk, neck, head }) {
  // A fighter's stance is lower than its full height.
  const [hips, face] = [foot + 0.82 * leg[0], foot + 0.82 * leg[0] + 0.95 * trunk + neck + head].map((height) => height / 100);
  if (ON_HEAD.includes(section)) return [0.08, face + 0.12, 0.26 + head / 60, -0.7];
  if (FROM_BEHIND.includes(section)) return [-0.3, 1.4, 1.15, 0.9];
  return LOW.includes(section) ? [0, 0.6 * hips, 0.3 + 0.55 * hips, -0.6] : [0.15, (hips + face) / 2, 0.85, -0.6];
}

/** @param {Editor} editor */
function sectionsOf({ fighter }) {
  /** @type {[string, string][]} */
  const common = [["element", messages.body_element()], ["style", messages.body_style()], ["picture", messages.body_picture()]];
  /** @type {[string, string][]} */
  const ofParts = [["colors", messages.body_colors()], ["shape", messages.body_shape()], ["expression", messages.body_expression()]];
  const [head, ...slots] = labelled(SLOTS);
  return fighter.body.character ? common.reverse() : [head, ...ofParts, ...slots, ...common];
}

/** @param {Editor} editor */
function sectionOf(editor) {
  const names = sectionsOf(editor).map(([name]) => name);
  return names.find((name) => name === editor.place.section) ?? names[0];
}

/**
 * @param {Editor} editor
 * @param {Slot} slot
 */
function parts(editor, slot) {
  const { body, colors } = editor.fighter;
  const names = offered().parts.filter((part) => part.slot === slot).map(({ name }) => name);
  const others = body.parts.filter((name) => !names.includes(name)).sort();
  const option = (/** @type {string | undefined} */ name) => {
    const subject = () => ({ link: edit(editor.draft.text, { wear: [slot, name] }).link, alone: closeUp(slot, body.size) });
    const isWorn = name ? body.parts.includes(name) : others.length === body.parts.length;
    const shown = picture("still", [slot, name, others, body.size, body.face, colors[0], editor.fighter.stance], subject);
    return card(shown, name ? words(name) : messages.body_none(), isWorn, () => editor.edit({ wear: [slot, name] }));
  };
  return html`<div class="cards">${[...(NEEDED.includes(slot) ? [] : [undefined]), ...names].map(option)}</div>`;
}

/** @param {Editor} editor */
function colors(editor) {
  const [own] = editor.fighter.colors;
  const palette = (/** @type {typeof own} */ set, /** @type {number} */ index) => {
    const stripes = [set.hair, set.skin, set.top, set.legs, set.gear].map((color, at) => `${hex(color)} ${20 * at}% ${20 * at + 20}%`);
    return html`<button class="palette" aria-label=${messages.body_palette({ number: index + 1 })} .style=${`background:linear-gradient(${stripes})`}
      @click=${() => editor.change((fighter) => (fighter.colors[0] = set))}></button>`;
  };
  const well = (/** @type {[keyof typeof own, string]} */ [name, label]) => html`<label class="well"><input type="color" .value=${hex(own[name])}
    @input=${(/** @type {any} */ { target }) => editor.change((fighter) => (fighter.colors[0][name] = parseInt(target.value.slice(1), 16)), name)}>${label}</label>`;
  return html`<div class="palettes">${offered().palettes.map(palette)}</div><div class="wells">${labelled(COLORS).map(well)}</div>`;
}

/** @param {Editor} editor */
function shape(editor) {
  const { size } = editor.fighter.body;
  /** @type {(label: string, value: number, range: [number, number], changes: (value: number) => Partial<typeof size>) => unknown} */
  const row = (label, value, range, changes) => slider(label, value, range, (value) => editor.edit({ resize: { ...size, ...changes(value) } }, label), "");
  return [
    row(messages.size_head(), size.head, [12, 40], (head) => ({ head })),
    row(messages.size_chest(), size.chest, [14, 55], (chest) => ({ chest })),
    row(messages.size_hips(), size.hips, [12, 45], (hips) => ({ hips })),
    row(messages.size_trunk(), size.trunk, [35, 100], (trunk) => ({ trunk })),
    row(messages.size_arm_length(), size.arm[0], [55, 120], (length) => ({ arm: [length, size.arm[1]] })),
    row(messages.size_arm_girth(), size.arm[1], [4, 22], (girth) => ({ arm: [size.arm[0], girth] })),
    row(messages.size_leg_length(), size.leg[0], [55, 120], (length) => ({ leg: [length, size.leg[1]] })),
    row(messages.size_leg_girth(), size.leg[1], [4, 22], (girth) => ({ leg: [size.leg[0], girth] })),
    row(messages.slot_hands(), size.hand, [7, 26], (hand) => ({ hand })),
    row(messages.slot_feet(), size.foot, [6, 20], (foot) => ({ foot })),
    row(messages.size_neck(), size.neck, [-25, 30], (neck) => ({ neck })),
    row(messages.size_stoop(), size.stoop, [0, 40], (stoop) => ({ stoop })),
  ];
}

/** @param {Editor} editor */
function expression(editor) {
  const { face } = editor.fighter.body;
  const set = (/** @type {Partial<typeof face>} */ changes, /** @type {string} */ gesture) => editor.change(({ body }) => Object.assign(body.face, changes), gesture);
  /** @type {(label: string, name: "brows" | "fierce" | "awake" | "glad", least: number) => unknown} */
  const row = (label, name, least) => slider(label, face[name], [least, 100, 5], (value) => set({ [name]: value }, name), "");
  return html`${chips(labelled(EYES), face.eyes, (eyes) => set({ eyes }, "eyes"))} ${chips(labelled(MOUTHS), face.mouth, (mouth) => set({ mouth }, "mouth"))}
    ${[row(messages.face_fierce(), "fierce", -100), row(messages.face_glad(), "glad", -100), row(messages.face_awake(), "awake", -100), row(messages.face_brows(), "brows", 0)]}`;
}

/** @param {Editor} editor */
function elements(editor) {
  const { body, colors } = editor.fighter;
  const option = (/** @type {[Body["element"], string]} */ [element, label]) => {
    const subject = () => {
      const { link } = edit(editor.draft.text, { whole: { ...editor.fighter, body: { ...body, element } } });
      return { link, scene: sceneOf(link, "HS") };
    };
    const shown = picture("moving", [element, { ...body, element }, colors[0], editor.draft.rules], subject);
    return card(shown, label, element === body.element, () => editor.change((fighter) => (fighter.body.element = element)));
  };
  return html`<div class="cards wide">${labelled(ELEMENTS).map(option)}</div>`;
}

/** @param {Editor} editor */
function style(editor) {
  const { fighter } = editor;
  /** @type {(label: string, name: "stance" | "entrance" | "win") => unknown} */
  const motion = (label, name) => list(label, [...new Set([...offered().poses[name], fighter[name]])], fighter[name], (choice) => editor.change((it) => (it[name] = choice)));
  return [
    motion(messages.style_stance(), "stance"),
    motion(messages.style_entrance(), "entrance"),
    motion(messages.style_win(), "win"),
    list(messages.style_stage(), offered().stages, fighter.stage, (stage) => editor.change((it) => (it.stage = stage))),
    slider(messages.style_voice(), fighter.voice, [50, 200, 5], (voice) => editor.change((it) => (it.voice = voice), "voice"), ""),
  ];
}

/** @param {Editor} editor */
function ownPicture(editor) {
  const { character } = editor.fighter.body;
  return html`<p>${character ? messages.body_is_picture() : messages.body_about_picture()}</p>
    <div class="row">
      <button data-action="browse #character-file">${messages.maker_from_picture()}</button>
      <button data-action="open characters">${character ? messages.body_mend_picture() : messages.maker_draw_or_choose()}</button>
      ${character && html`<button @click=${() => editor.change(({ body }) => (body.character = ""))}>${messages.body_use_parts()}</button>`}
    </div>`;
}

/** @type {Record<string, (editor: Editor) => unknown>} */
const SECTIONS = { colors, shape, expression, element: elements, style, picture: ownPicture };

/** @type {import("./editor.js").Tab} */
export const bodyTab = {
  panel(editor) {
    const section = sectionOf(editor);
    return html`${chips(sectionsOf(editor), section, (section) => editor.go({ tab: "body", section }))}
      ${SECTIONS[section]?.(editor) ?? parts(editor, /** @type {Slot} */ (section))}`;
  },

  subject(editor) {
    const [section, { link }] = [sectionOf(editor), editor.draft];
    if (section === "element") return { link, scene: sceneOf(link, "HS") };
    if (section === "expression") return { link, alone: closeUp(section, editor.fighter.body.size) };
    return { link, alone: FROM_BEHIND.includes(section) ? [0, STANDING[1], STANDING[2], 0.6] : STANDING };
  },
};
