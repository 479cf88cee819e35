// Shows what was cut out of a picture, and lets the player crop it, add to it and remove from it.
import * as messages from "#messages";
import { element } from "../form.js";
import { Choice, drawLine, trace } from "./tracing.js";

/** @typedef {import("../../importer.js").Corrections} Corrections */
/** @typedef {NonNullable<Corrections["cut"]>} Cut */
/** @typedef {import("./tracing.js").Point} Point */

/**
 * @typedef {object} Owner
 * @property {(change: (corrections: Corrections) => Corrections) => void} correct
 * @property {() => void} editJoints
 */

/** @type {Record<string, () => string>} */
const HELP = { crop: messages.cut_help_crop, add: messages.cut_help_add, remove: messages.cut_help_remove };
/** A smaller box is a slip of the finger. */
const LEAST_CROP = 0.05;

export class CutEditor {
  #owner;
  #canvas = /** @type {HTMLCanvasElement} */ (element("#cut canvas"));
  #tool = new Choice(element("#cut-tools"), (tool) => this.#take(tool));
  /** @type {import("../screen.js").Shown | undefined} */
  #shown;
  /** How many of the strokes the picture on show has had. */
  #strokesShown = 0;
  /** @type {Cut[]} */
  #earlier = [];

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
    trace(this.#canvas, (points, isFinished) => (isFinished && points.length > 0 ? this.#change(this.#with(points)) : this.#draw(this.#with(points))));
    element("#cut-open").onclick = () => this.#setOpen(true);
    element("#cut-close").onclick = () => this.#setOpen(false);
    element("#cut-reset").onclick = () => this.#change({});
    // After a reload, only the strokes remember their order.
    element("#cut-undo").onclick = () => this.#store(this.#earlier.pop() ?? (this.#cut.strokes?.length ? { ...this.#cut, strokes: this.#cut.strokes.slice(0, -1) } : {}));
  }

  get #cut() {
    return this.#shown?.entry.corrections?.cut ?? {};
  }

  /** @param {import("../screen.js").Shown} [shown] */
  show(shown) {
    const [picture, before] = [shown?.character?.picture, this.#shown];
    this.#shown = shown;
    if (shown?.character !== before?.character) this.#strokesShown = this.#cut.strokes?.length ?? 0;
    element("#cut-opener").hidden = !picture;
    if (shown?.entry.id !== before?.entry.id || shown?.character?.picked !== before?.character?.picked) {
      this.#earlier = [];
      this.#setOpen(Boolean(shown?.isNew && picture?.isUnsure));
    }
    this.#draw(this.#cut);
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    const wasOpen = !element("#cut").hidden;
    element("#cut").hidden = !element("").classList.toggle("mending", isOpen);
    this.#take("crop");
    this.#draw(this.#cut);
    if (isOpen !== wasOpen) element(isOpen ? "#cut-close" : "#cut-open").focus({ preventScroll: true });
  }

  /** @param {string} tool */
  #take(tool) {
    if (tool === "joints") return this.#setOpen(false), this.#owner.editJoints();
    this.#tool.choose(tool);
    element("#cut-help").textContent = HELP[tool]();
    element("#cut label").hidden = tool === "crop";
  }

  /**
   * The cut as it would be after this line of the tool in hand.
   * @param {Point[]} points
   * @returns {Cut}
   */
  #with(points) {
    const cut = this.#cut;
    if (points.length === 0) return cut;
    if (this.#tool.value !== "crop") {
      const radius = Number(/** @type {HTMLInputElement} */ (element("#cut-brush")).value);
      return { ...cut, strokes: [...(cut.strokes ?? []), { adds: this.#tool.value === "add", radius, points }] };
    }
    // The box is around the whole line, so a loop around the figure does as well as a drag across it.
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    return Math.min(right - left, bottom - top) < LEAST_CROP ? cut : { ...cut, crop: [left, top, right, bottom] };
  }

  /** @param {Cut} cut */
  #change(cut) {
    if (cut === this.#cut) return this.#draw(cut);
    this.#earlier.push(this.#cut);
    this.#store(cut);
  }

  /** @param {Cut} cut */
  #store(cut) {
    const frame = this.#cut.frame ?? this.#shown?.character?.picture?.frame;
    this.#strokesShown = Math.min(this.#strokesShown, cut.strokes?.length ?? 0);
    this.#owner.correct((old) => ({ ...old, cut: { ...cut, frame } }));
    this.#draw(cut);
  }

  /** @param {Cut} cut */
  #draw({ crop, strokes = [] }) {
    const bitmap = this.#shown?.character?.picture?.bitmap;
    if (!bitmap || element("#cut").hidden) return;
    const { width, height } = Object.assign(this.#canvas, { width: bitmap.width, height: bitmap.height });
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    context.drawImage(bitmap, 0, 0);
    for (const { adds, radius, points } of strokes.slice(this.#strokesShown)) {
      drawLine(context, points, 2 * radius * Math.max(width, height), adds ? "#40f080a0" : "#ff4050a0");
    }
    if (!crop) return;
    const [left, top, right, bottom] = crop;
    drawLine(context, [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]], 6, "#ffc861");
  }
}
