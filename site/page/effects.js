// The smaller things that the shell asks of the browser.
import * as messages from "#messages";
import { attempt } from "../attempt.js";
import { copyField } from "../copy.js";
import { download } from "../download.js";
import { find, findAll } from "./elements.js";

/** @typedef {import("#bindings/web").Site} Site */

/** @type {Site["closeDialog"]} */
export function closeDialog(id, isLast) {
  find(`#${id}`).close();
  // The focus returns to the button that opened it, which would then take Space and Enter from the game.
  if (isLast) /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
}

/** @type {Site["focus"]} */
export const focus = (selector) => find(selector).focus();

/** @type {Site["writeAddress"]} */
export function writeAddress(query, isNew) {
  // A sandboxed frame may refuse, and the game opens all the same.
  attempt(() => history[isNew ? "pushState" : "replaceState"](null, "", location.pathname + (/^[^#]/.test(query) ? "?" : "") + query));
}

export const goBack = () => void attempt(() => history.back());

/** As `URLSearchParams` writes it, so that no name or value that the shell knows has an escape in it. */
export const query = () => `${new URLSearchParams(location.search)}`;

export const fragment = () => location.hash;

/** @type {Site["saveFile"]} */
export const saveFile = (name, bytes) => download(new Blob([bytes]), name);

/** @type {Site["copyLink"]} */
export function copyLink(fragment) {
  const field = find("#share input");
  field.value = location.origin + location.pathname + fragment;
  find("#share p").textContent = copyField(field) ? messages.page_link_copied() : messages.page_copy_this_link();
}

export function releaseTouchControls() {
  for (const control of findAll("[data-hold],[data-stick]")) control.style.cssText = "";
}

/** With no pad, the browser is asked this seldom, in calls. Not every browser announces a pad that it already had. */
const LOOK_FOR_PADS_EVERY = 30;
let [hadPads, callsUntilLook] = [false, 0];
addEventListener("gamepadconnected", () => (callsUntilLook = 0));

/** It gives nothing while there are none, and were none the last time. */
export function pads() {
  if (!hadPads && callsUntilLook-- > 0) return undefined;
  callsUntilLook = LOOK_FOR_PADS_EVERY;
  const [all, hadBefore] = [allPads(), hadPads];
  hadPads = all.some(Boolean);
  return hadPads || hadBefore ? all : undefined;
}

/** None on plain HTTP in some browsers, or in a frame that is not allowed pads. */
const allPads = () => attempt(() => Array.from(navigator.getGamepads())) ?? [];

/** @type {Site["rumble"]} */
export function rumble(pad, strength, seconds) {
  const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
  attempt(() => allPads()[pad]?.vibrationActuator.playEffect("dual-rumble", effect).catch(() => {}));
}

/** @type {Site["matchesMedia"]} */
export const matchesMedia = (query) => matchMedia(query).matches;

/** @type {Site["formatDate"]} English leaves dates to the browser's own region. */
export const formatDate = (at) => new Date(at).toLocaleString(globalThis.language?.source[0]);
