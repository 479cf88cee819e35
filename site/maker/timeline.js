// One move in detail: its ticks, and on the stage its boxes and its key frames' hands and feet, to drag.
import * as messages from "#messages";
import { sceneOf, stock } from "#bindings/workshop";
import { html } from "lit-html";
import { chips, list, slider } from "./controls.js";
import { KEY_FRAMES, LIMBS } from "./words.js";

/** @typedef {import("./editor.js").Editor} Editor */
/** @typedef {import("./editor.js").Move} Move */
/** @typedef {(move: Move, ahead: number, up: number) => void} Drag It gets a copy of the move as the drag began, and hundredths of a unit. */

/** Of a box's side, and of a pose. */
const [FURTHEST, MOST_NUDGE] = [1000, 120];
/** The least width and height that a drag leaves a box, and the step of an arrow key. */
const [SMALLEST, KEY_STEP] = [10, 5];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const LIMB_NAMES = /** @type {(keyof typeof LIMBS)[]} */ (Object.keys(LIMBS));

/** @type {string[] | undefined} */
let motions;
/** @type {{ x: number, y: number, unit: number, move: Move } | undefined} The camera stays as it was while something is dragged. */
let dragged;

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.round(Math.max(least, Math.min(most, value)));
const lengthOf = (/** @type {Move} */ { ticks }) => ticks[0] + ticks[1] + ticks[2] - 1;
/** @type {(editor: Editor, move: Move) => number} */
const tickOf = ({ place }, move) => Math.min(place.tick ?? move.ticks[0], lengthOf(move));
/** @type {(editor: Editor, move: Move) => import("#bindings/workshop").MoveFacts["keyFrames"]} */
const keyFramesOf = ({ draft, fighter }, move) => draft.facts[fighter.moves.indexOf(move)].keyFrames;
/** @type {(editor: Editor, move: Move) => import("#bindings/workshop").KeyFrame | undefined} */
const keyFrameOf = (editor, move) => keyFramesOf(editor, move).find(([, tick]) => tick === tickOf(editor, move))?.[0];

/** @type {(editor: Editor, input: string, change: (move: Move) => unknown, gesture?: string) => void} */
const changeMove = (editor, input, change, gesture) => editor.change(({ moves }) => moves.filter((move) => move.input === input).forEach(change), gesture);

/**
 * @param {Editor} editor
 * @param {Move} move
 * @returns {import("./stage.js").Subject}
 */
export function timelineSubject(editor, move) {
  const [left, , right, top] = ((dragged?.move ?? move).hit ?? [0, 0, 100, 200]).map((side) => side / 100);
  const [from, to, high] = [Math.min(-0.9, left - 0.3), Math.max(1.9, right + 0.6), Math.max(2.9, top + 0.9)];
  const { link } = editor.draft;
  return { link, scene: sceneOf(link, move.input, tickOf(editor, move)), alone: [(from + to) / 2, high / 2 - 0.2, Math.max(high / 2 + 0.2, (to - from) / 1.6), 0] };
}

/**
 * @param {Editor} editor
 * @param {Move} move
 */
export function timeline(editor, move) {
  const { input, ticks } = move;
  const seek = (/** @type {number} */ tick) => (editor.stayAt({ tick }), editor.showOnStage());
  const part = (/** @type {string} */ label, /** @type {number} */ at, /** @type {number} */ most) => {
    const retime = (/** @type {number} */ value) => editor.edit({ retime: [input, /** @type {typeof ticks} */ (ticks.with(at, value))] }, `${input} ${label}`);
    return slider(label, ticks[at], [at === 2 ? 0 : 1, Math.max(most, ticks[at])], retime);
  };
  const [startsAt, endsAt] = [ticks[0] - 1, ticks[0] + ticks[1] - 1].map((tick) => `${(100 * tick) / lengthOf(move)}%`);
  const [keyFrames, key] = [keyFramesOf(editor, move), keyFrameOf(editor, move)];
  return html`<div class="timeline" .style=${`--active:${startsAt};--recovery:${endsAt}`}>
      ${slider(messages.timeline_frame(), tickOf(editor, move), [1, lengthOf(move)], seek)}</div>
    ${chips(keyFrames.map(([key]) => [key, KEY_FRAMES[key]()]), key, (chosen) => seek(Object.fromEntries(keyFrames)[chosen]))}
    <p>${key ? messages.timeline_drag_all() : messages.timeline_drag_box()}</p>
    ${[part(messages.timeline_startup(), 0, 40), part(messages.timeline_active(), 1, 30), part(messages.timeline_recovery(), 2, 60)]}
    ${list(messages.timeline_motion(), (motions ??= stock().motions), move.motion, (motion) => changeMove(editor, input, (it) => (it.motion = motion)))}
    ${move.poses.length > 0 ? html`<div class="row"><button @click=${() => changeMove(editor, input, (it) => (it.poses = []))}>${messages.timeline_reset_poses()}</button></div>` : ""}`;
}

/**
 * Something on the stage that a finger, the mouse or the arrow keys can move.
 * @param {Editor} editor
 * @param {Move} move
 * @param {{ kind: string, label: string, place: string, drag: Drag }} handle
 */
function handle(editor, move, { kind, label, place, drag }) {
  /** @type {(from: Move, ahead: number, up: number) => void} */
  const apply = (from, ahead, up) => changeMove(editor, move.input, (it) => drag(Object.assign(it, structuredClone(from)), ahead, up), label);
  function grab(/** @type {PointerEvent} */ { currentTarget, pointerId, clientX, clientY }) {
    /** @type {Element} */ (currentTarget).setPointerCapture(pointerId);
    dragged = { x: clientX, y: clientY, unit: (editor.places?.unit ?? 100) / 100, move };
  }
  const pull = (/** @type {PointerEvent} */ { clientX, clientY }) => dragged && apply(dragged.move, (clientX - dragged.x) / dragged.unit, (dragged.y - clientY) / dragged.unit);
  const letGo = () => ((dragged = undefined), editor.endGesture(), editor.showOnStage());
  function press(/** @type {KeyboardEvent} */ event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    apply(move, KEY_STEP * ARROWS[event.key][0], KEY_STEP * ARROWS[event.key][1]);
  }
  return html`<div class="handle ${kind}" role="application" tabindex="0" aria-label=${label} .style=${place}
    @pointerdown=${grab} @pointermove=${pull} @lostpointercapture=${letGo} @keydown=${press}></div>`;
}

/**
 * @param {Editor} editor
 * @param {Move} move
 */
export function handles(editor, move) {
  if (!editor.places) return "";
  const { feet, unit, limbs } = editor.places;
  const at = (/** @type {number} */ ahead, /** @type {number} */ up) => `left:${feet[0] + (ahead * unit) / 100}px;top:${feet[1] - (up * unit) / 100}px`;
  const [tick, key] = [tickOf(editor, move), keyFrameOf(editor, move)];
  const isActive = tick >= move.ticks[0] && tick < move.ticks[0] + move.ticks[1];

  /** @type {(name: "hit" | "hurt", labels: string[]) => unknown} */
  function box(name, labels) {
    const [left, bottom, right, top] = move[name] ?? [];
    if (left === undefined || bottom === undefined || right === undefined || top === undefined) return "";
    /** @type {(low: number, high: number) => Drag} How much of the drag its low and its high corner each take. */
    const moving = (low, high) => (it, ahead, up) => {
      const sides = /** @type {number[]} */ (it[name]).map((side, index) => within(side + (index < 2 ? low : high) * (index % 2 ? up : ahead), -FURTHEST, FURTHEST));
      const apart = (/** @type {number} */ index) => (low ? Math.min(sides[index], sides[index + 2] - SMALLEST) : sides[index]);
      it[name] = [apart(0), apart(1), Math.max(sides[2], apart(0) + SMALLEST), Math.max(sides[3], apart(1) + SMALLEST)];
    };
    const size = `width:${((right - left) * unit) / 100}px;height:${((top - bottom) * unit) / 100}px`;
    return [
      handle(editor, move, { kind: `box ${name} ${isActive ? "active" : ""}`, label: labels[0], place: `${at(left, top)};${size}`, drag: moving(1, 1) }),
      handle(editor, move, { kind: `corner ${name}`, label: labels[1], place: at(left, bottom), drag: moving(1, 0) }),
      handle(editor, move, { kind: `corner ${name}`, label: labels[2], place: at(right, top), drag: moving(0, 1) }),
    ];
  }

  /** @type {(limb: keyof typeof LIMBS, index: number) => unknown} */
  function limb(limb, index) {
    if (!key) return "";
    const { arm, leg } = editor.fighter.body.size;
    /** @type {Drag} */
    const drag = (it, ahead, up) => {
      const isIt = (/** @type {Move["poses"][0]} */ pose) => pose[0] === key && pose[1] === limb;
      const [, , x = 0, y = 0] = it.poses.find(isIt) ?? [];
      const nudged = (/** @type {number} */ from, /** @type {number} */ by) => within(from + (100 * by) / (index < 2 ? arm : leg)[0], -MOST_NUDGE, MOST_NUDGE);
      it.poses = [...it.poses.filter((pose) => !isIt(pose)), [key, limb, nudged(x, ahead), nudged(y, up)]];
    };
    return handle(editor, move, { kind: "limb", label: LIMBS[limb](), place: `left:${limbs[index][0]}px;top:${limbs[index][1]}px`, drag });
  }

  return html`${box("hurt", [messages.box_hurt(), messages.box_hurt_low(), messages.box_hurt_high()])}
    ${box("hit", [messages.box_hit(), messages.box_hit_low(), messages.box_hit_high()])} ${LIMB_NAMES.map(limb)}`;
}
