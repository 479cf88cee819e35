// Working a menu with arrows or a pad.
import { findAll } from "./elements.js";

/** How much more a step to the side counts than one ahead. */
const SIDEWAYS_COST = 3;

/** @param {string} menu */
const itemsOf = (menu) => findAll(`#${menu} :is(a,button,input,select):not(:disabled)`).filter((item) => item.offsetWidth > 0);
/** @param {HTMLElement} item */
const isFocused = (item) => item === document.activeElement;

/** @type {import("#bindings/web").Site["moveFocus"]} Goes to the nearest item that way, or moves a slider or a list along. */
export function moveFocus(menu, x, y) {
  const items = itemsOf(menu);
  const focused = items.find(isFocused);
  if (!focused) return items[0]?.focus();
  if (x && focused instanceof HTMLInputElement && focused.type === "range") {
    focused[x > 0 ? "stepUp" : "stepDown"](Number(focused.dataset.stride ?? 1));
    return raise(focused, "input");
  }
  if (x && focused instanceof HTMLSelectElement) return stepChoice(focused, x);
  const from = placeOf(focused);
  let [nearest, least] = [focused, Infinity];
  for (const item of items) {
    const to = placeOf(item);
    const [across, down] = [(to.left + to.right - from.left - from.right) / 2, (to.top + to.bottom - from.top - from.bottom) / 2];
    const gaps = [Math.max(to.left - from.right, from.left - to.right), Math.max(to.top - from.bottom, from.top - to.bottom)];
    const [ahead, aside] = x ? gaps : gaps.reverse();
    const cost = ahead + Math.max(aside, 0) * SIDEWAYS_COST + Math.hypot(across, down) * 0.05;
    if (across * x + down * y > 0 && ahead > -2 && cost < least) [nearest, least] = [item, cost];
  }
  if (nearest !== focused) nearest.focus();
}

/** @param {string} menu */
export function pressFocused(menu) {
  const items = itemsOf(menu);
  const item = items.find(isFocused) ?? items[0];
  if (item instanceof HTMLSelectElement) stepChoice(item, 1);
  else item?.click();
}

/** @type {(list: HTMLSelectElement, step: number) => void} */
function stepChoice(list, step) {
  list.selectedIndex = (list.selectedIndex + list.length + step) % list.length;
  raise(list, "input");
  raise(list, "change");
}

/** @param {HTMLElement} item */
const placeOf = (item) => (item.closest("label") ?? item).getBoundingClientRect();

/** @type {(item: HTMLElement, type: string) => void} A value that is set by script raises no event by itself. */
const raise = (item, type) => void item.dispatchEvent(new Event(type));
