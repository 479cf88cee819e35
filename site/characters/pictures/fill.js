// The drawing pad's paint bucket.

/** Colours that differ by less than this in every channel are one. */
const TOLERANCE = 40;

/**
 * Colours the stretch of one colour around a point. It gives false, and changes nothing, where that is the open page.
 * @param {CanvasRenderingContext2D} context
 * @param {import("./tracing.js").Point} point
 * @param {string} color
 */
export function fill(context, [x, y], color) {
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  const start = Math.floor(y * (height - 1)) * width + Math.floor(x * (width - 1));
  const differs = (/** @type {number} */ at, /** @type {number} */ channel) => Math.abs(data[4 * at + channel] - data[4 * start + channel]) > TOLERANCE;
  const [stencil, waiting] = [new ImageData(width, height), [start]];
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (stencil.data[4 * at + 3] || differs(at, 3) || differs(at, 0) || differs(at, 1) || differs(at, 2)) continue;
    stencil.data[4 * at + 3] = 255;
    if (at % width > 0) waiting.push(at - 1);
    if (at % width < width - 1) waiting.push(at + 1);
    if (at >= width) waiting.push(at - width);
    if (at < width * (height - 1)) waiting.push(at + width);
  }
  const corners = [0, width - 1, width * (height - 1), width * height - 1];
  if (corners.filter((at) => stencil.data[4 * at + 3]).length >= 2) return false;

  const paint = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
  paint.putImageData(stencil, 0, 0);
  Object.assign(paint, { globalCompositeOperation: "source-in", fillStyle: color }).fillRect(0, 0, width, height);
  context.drawImage(paint.canvas, 0, 0);
  // It also goes under the soft edge of the outline, which would otherwise leave a pale seam.
  context.globalCompositeOperation = "destination-over";
  for (const [right, down] of [[2, 0], [-2, 0], [0, 2], [0, -2]]) context.drawImage(paint.canvas, right, down);
  return true;
}
