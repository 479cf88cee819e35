// What the shell calls for the computer, the arcade, training and replays.
import { loadStyles } from "./load-styles.js";
import { preload } from "./preload.js";

export function loadSoloStyles() {
  return loadStyles("solo.css");
}

/**
 * Starts the downloads at once if the address seats the computer, names a mode or holds a replay, and tells whether it does.
 * On the manual clock, a script may do any of these in its next call.
 */
export function preloadSolo() {
  const query = new URLSearchParams(location.search);
  const isWanted = ["p1", "p2", "mode", "clock"].some((name) => query.has(name)) || location.hash.startsWith("#replay=");
  if (isWanted) ["solo.wasm", "solo.css"].forEach(preload);
  return isWanted;
}
