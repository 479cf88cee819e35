// Fingers and the mouse: on-screen sticks and buttons, and the open field.
//
// A touch keeps the target that it came down on, so each event tells which stick or button it belongs to.
import { Shell } from "#bindings/web";
import { around } from "../page/elements.js";
import { on } from "./listen.js";

/** @typedef {[place: string, x: number, y: number]} Target `target_at` in `crates/browser/web/src/input.rs` reads it. */

/** @type {Target} */
const ELSEWHERE = ["", 0, 0];

export function listenToPointers() {
  on("pointerdown", down);
  on("pointermove", (event) => event.buttons && Shell.pointerMoved(event.pointerId, event.timeStamp, ...steering(event)));
  on("pointerup", up);
  on("pointercancel", up);
  // On iOS, styles alone do not stop the magnifier or the double-tap zoom.
  on("touchstart", (event) => around(event, "[data-field],[data-hold],[data-stick]") && event.preventDefault());
  on("contextmenu", (event) => Shell.contextMenu() && event.preventDefault());
}

/** @param {PointerEvent} event */
function down(event) {
  const button = around(event, "[data-hold]");
  if (button) button.style.cssText = "--held:1";
  if (around(event, "[data-grab]")) Shell.act("grab");
  /** @type {Target} */
  const target = button ? [button.dataset.hold ?? "", 0, 0] : event.button ? ELSEWHERE : steering(event);
  Shell.pointerDown(event.pointerId, event.timeStamp, ...target, event.pointerType === "mouse");
}

/** @param {PointerEvent} event */
function up(event) {
  Shell.act("let-go");
  Shell.pointerUp(event.pointerId, event.timeStamp, event.type === "pointerup");
  const control = around(event, "[data-hold],[data-stick]");
  if (control) control.style.cssText = "";
}

/**
 * The stick or the field that the pointer is on. A stick's knob moves under the finger.
 * @param {PointerEvent} event
 * @returns {Target}
 */
function steering(event) {
  const stick = around(event, "[data-stick]");
  if (!stick) return around(event, "[data-field]") ? ["field", event.clientX, 0] : ELSEWHERE;
  const { left, top, width } = stick.getBoundingClientRect();
  const [x, y] = [event.clientX - left, event.clientY - top].map((offset) => (offset * 2) / width - 1);
  const percent = 60 / Math.max(Math.hypot(x, y), 1);
  stick.style.cssText = `--held:1;--push:${Math.trunc(x * percent)}% ${Math.trunc(y * percent)}%`;
  return [stick.dataset.stick === "p2" ? "p2" : "p1", x, y];
}
