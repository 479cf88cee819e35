// What the drawing pad and the cut's editor share: following a finger, and choosing a tool.

/** @typedef {[x: number, y: number]} Point In shares of the canvas. */

/** A point that is nearer than this to the last one adds nothing to a line. */
const LEAST_STEP = 0.003;

/**
 * Follows one finger, pen or mouse at a time. A line may begin beside the canvas.
 * @param {HTMLCanvasElement} canvas
 * @param {(points: Point[], isFinished: boolean) => void} onLine It is given no points for a line that is called off.
 */
export function trace(canvas, onLine) {
  const board = /** @type {HTMLElement} */ (canvas.parentElement);
  /** @type {{ pointer: number, points: Point[] } | undefined} */
  let line;
  const add = (/** @type {PointerEvent} */ { pointerId, clientX, clientY }) => {
    if (line?.pointer !== pointerId) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height].map((share) => Math.round(1e4 * Math.min(Math.max(share, 0), 1)) / 1e4);
    const last = line.points.at(-1);
    if (!last || Math.hypot(x - last[0], y - last[1]) >= LEAST_STEP) line.points.push([x, y]);
    onLine(line.points, false);
  };
  board.onpointerdown = (event) => {
    if (event.button !== 0 || line) return;
    line = { pointer: event.pointerId, points: [] };
    board.setPointerCapture(event.pointerId);
    add(event);
  };
  // A quick stroke would count as a fling, and the next tap would only stop it.
  board.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  board.onpointermove = add;
  board.onpointerup = board.onpointercancel = board.onlostpointercapture = ({ pointerId, type }) => {
    if (line?.pointer !== pointerId) return;
    const { points } = line;
    line = undefined;
    onLine(type === "pointerup" ? points : [], true);
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} points One alone is a dot.
 * @param {number} width In pixels.
 * @param {string} color
 */
export function drawLine(context, points, width, color) {
  Object.assign(context, { lineWidth: width, strokeStyle: color, lineCap: "round", lineJoin: "round" });
  context.beginPath();
  // Some browsers draw nothing of a line that has no length.
  points.slice(0, 1).forEach(([x, y]) => context.moveTo(x * context.canvas.width - 0.1, y * context.canvas.height));
  points.forEach(([x, y]) => context.lineTo(x * context.canvas.width, y * context.canvas.height));
  context.stroke();
}

/** A row of buttons, of which one is pressed. */
export class Choice {
  #buttons;
  value = "";

  /**
   * @param {HTMLElement} row
   * @param {(value: string) => void} [onPress]
   */
  constructor(row, onPress = () => {}) {
    this.#buttons = [...row.querySelectorAll("button")];
    for (const button of this.#buttons) button.onclick = () => (this.choose(button.value), onPress(button.value));
    this.choose(this.#buttons[0].value);
  }

  /** @param {string} value */
  choose(value) {
    this.value = value;
    for (const button of this.#buttons) button.ariaPressed = String(button.value === value);
  }
}
