// This device's figures, over the game and as a text for a bug report.
import * as messages from "#messages";

const SHOW_EVERY_MS = 500;
/** About ten seconds of frames. */
const MOST_SAMPLES = 600;

const panel = document.createElement("output");
Object.assign(panel, { id: "figures", ariaLive: "off", hidden: true });
panel.style.cssText = "position:fixed;left:0;top:35%;z-index:5;padding:4px 6px;background:#000b;font-size:12px;white-space:pre;pointer-events:none";
document.body.append(panel);

/** @type {Record<"frames" | "presses", number[]>} In milliseconds. */
const samples = { frames: [], presses: [] };
let [lastFrame, shownAt, request, online] = [0, 0, 0, ""];

/** @type {(list: number[], sample: number) => void} Menus and hidden tabs are left out, so a report tells of the game before them. */
function add(list, sample) {
  if (!document.hidden && !document.querySelector("dialog[open]") && list.push(sample) > MOST_SAMPLES) list.shift();
}

/** @param {number[]} list */
function spread(list) {
  const sorted = list.toSorted((one, other) => one - other);
  const at = (/** @type {number} */ share) => sorted[Math.floor(share * sorted.length)]?.toFixed(1) ?? "–";
  return { usual: at(0.5), slowest: at(0.99) };
}

/** @param {number} now */
function onFrame(now) {
  request = requestAnimationFrame(onFrame);
  if (lastFrame > 0) add(samples.frames, now - lastFrame);
  lastFrame = now;
  if (now - shownAt < SHOW_EVERY_MS) return;
  shownAt = now;
  online = document.getElementById("room-readout")?.textContent || online;
  panel.value = [messages.figures_frame(spread(samples.frames)), messages.figures_press(spread(samples.presses)), online].join("\n").trim();
}

/** @param {Event} event The next frame draws a press, and the one after it begins when that is on the screen. */
function onPress({ timeStamp }) {
  if (!panel.hidden) requestAnimationFrame(() => requestAnimationFrame((now) => add(samples.presses, now - timeStamp)));
}

for (const type of ["keydown", "pointerdown"]) addEventListener(type, onPress, true);
document.addEventListener("visibilitychange", () => (lastFrame = 0));

/**
 * @param {HTMLInputElement} setting
 * @param {import("./app.js").App} app
 */
export function follow({ checked }, { shell }) {
  cancelAnimationFrame(request);
  const copy = /** @type {HTMLElement} */ (document.getElementById("copy-figures"));
  [panel.hidden, copy.hidden, lastFrame] = [!checked, !checked, 0];
  if (checked) request = requestAnimationFrame(onFrame);
  copy.onclick = async () => {
    const text = report();
    // Plain HTTP has no clipboard, so there the text is copied by hand.
    const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    shell.notify(isCopied ? messages.figures_copied() : text);
  };
}

/** It holds no address, since a room's would let anyone in. */
function report() {
  const view = /** @type {HTMLCanvasElement} */ (document.getElementById("view"));
  const drawing = view.getContext("webgl2");
  const card = drawing?.getParameter(drawing.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? drawing.RENDERER);
  const release = document.querySelector("link[as=fetch]")?.getAttribute("href");
  return [panel.value, `${document.body.dataset.screen} ${view.width}×${view.height}`, card, navigator.userAgent, release].join("\n");
}
