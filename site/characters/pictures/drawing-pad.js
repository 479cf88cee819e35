// A page to draw a fighter on.
import * as messages from "#messages";
import { element } from "../form.js";
import { fill } from "./fill.js";
import { Choice, drawLine, trace } from "./tracing.js";

/** @typedef {{ tool: string, color: string, points: import("./tracing.js").Point[] }} Mark */

/** The marks of an unfinished drawing, which outlast a reload. */
const DRAFT = "ringside.drawing";
/** @type {Record<string, number>} */
const WIDTHS = { thin: 12, thick: 56, eraser: 56 };
/** @type {Mark} */
const CLEAR = { tool: "clear", color: "", points: [] };
/** The faint figure, as lines with their widths, on a page of 80 by 100. */
const GUIDE = { "M40 18v1": 22, "M40 41v14": 20, "M40 28v6M10 54l10-11 12-7h16l12 7 10 11": 7, "M21 92h5l3-16 6-17h10l6 17 3 16h5": 8 };

export class DrawingPad {
  #canvas = /** @type {HTMLCanvasElement} */ (element("#drawing-page"));
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { willReadFrequently: true }));
  #tool = new Choice(element("#drawing-tools"));
  #color = new Choice(element("#drawing-colors"), () => this.#tool.value === "eraser" && this.#tool.choose("thin"));
  /** @type {Mark[]} */
  #marks = [];

  /** @param {(file: File) => void} bring */
  constructor(bring) {
    drawGuide(/** @type {HTMLCanvasElement} */ (element("#drawing-guide")));
    for (const button of element("#drawing-colors").querySelectorAll("button")) button.style.background = button.value;
    trace(this.#canvas, (points, isFinished) => this.#follow({ tool: this.#tool.value, color: this.#color.value, points }, isFinished));
    element("#drawing-open").onclick = () => this.#open();
    element("#drawing-close").onclick = () => (this.close(), element("#drawing-open").focus());
    element("#drawing-undo").onclick = () => this.#redraw(this.#marks.slice(0, -1));
    element("#drawing-clear").onclick = () => this.#redraw([...this.#marks, CLEAR]);
    element("#drawing-finish").onclick = () => this.#finish(bring);
  }

  close() {
    element("#drawing").hidden = !element("").classList.toggle("drawing", false);
  }

  #open() {
    element("#drawing").hidden = !element("").classList.toggle("drawing", true);
    try {
      this.#marks = JSON.parse(sessionStorage.getItem(DRAFT) ?? "");
    } catch {
      // There is no draft, or storage is blocked.
    }
    this.#redraw(this.#marks);
    element("#drawing-tools button").focus();
  }

  /**
   * @param {Mark} mark
   * @param {boolean} isFinished
   */
  #follow(mark, isFinished) {
    if (!isFinished) return void (mark.tool === "fill" || this.#apply({ ...mark, points: mark.points.slice(-2) }));
    if (mark.points.length === 0) return this.#redraw(this.#marks);
    if (mark.tool === "fill" && !this.#apply(mark)) return tell(messages.drawing_close_outline());
    this.#keep([...this.#marks, mark]);
  }

  /**
   * Tells whether it could.
   * @param {Mark} mark
   */
  #apply({ tool, color, points }) {
    const context = this.#context;
    context.globalCompositeOperation = tool === "eraser" ? "destination-out" : "source-over";
    if (tool === "fill") return fill(context, points[0], color);
    if (tool === "clear") context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    else drawLine(context, points, WIDTHS[tool], color);
    return true;
  }

  /** @param {Mark[]} marks */
  #redraw(marks) {
    const shown = marks.slice(marks.map(({ tool }) => tool).lastIndexOf("clear") + 1);
    for (const mark of [CLEAR, ...shown]) this.#apply(mark);
    this.#keep(marks);
  }

  /** @param {Mark[]} marks */
  #keep(marks) {
    this.#marks = marks;
    tell("");
    try {
      sessionStorage.setItem(DRAFT, JSON.stringify(marks));
    } catch {
      // It is still on the page.
    }
  }

  /**
   * The drawing stays on the pad, so that it can be changed and brought again.
   * @param {(file: File) => void} bring
   */
  async #finish(bring) {
    const { width, height } = this.#canvas;
    if (element("#drawing").hidden) return;
    if (!this.#context.getImageData(0, 0, width, height).data.some(Boolean)) return tell(messages.drawing_is_empty());
    this.close();
    const page = new OffscreenCanvas(width, height);
    const context = Object.assign(/** @type {OffscreenCanvasRenderingContext2D} */ (page.getContext("2d")), { fillStyle: "#fff" });
    context.fillRect(0, 0, width, height);
    context.drawImage(this.#canvas, 0, 0);
    bring(new File([await page.convertToBlob()], `${messages.drawing_name()}.png`));
  }
}

/** @param {HTMLCanvasElement} canvas */
function drawGuide(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { strokeStyle: "#e4e8f4", lineCap: "round", lineJoin: "round" }).scale(10, 10);
  for (const [path, lineWidth] of Object.entries(GUIDE)) Object.assign(context, { lineWidth }).stroke(new Path2D(path));
}

/** @param {string} problem */
function tell(problem) {
  element("#character-status").textContent = problem;
}
