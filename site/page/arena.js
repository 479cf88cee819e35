// The part of the window that is free for the fighters. The styles decide it, by laying out an empty `.arena`.
import { find, findAll } from "./elements.js";

/** Gives the canvas's width and height, and then the left, top, width and height of the arena in front, if one shows. */
export function measureArena() {
  const view = find("#view").getBoundingClientRect();
  const front = findAll(".arena").map((arena) => arena.getBoundingClientRect()).filter(({ width, height }) => width || height).pop();
  return [view.width, view.height, ...(front ? [front.x, front.y, front.width, front.height] : [])];
}

/** @param {string} screen It is laid out unseen while the game downloads, since a first layout waits for its fonts. */
export function rehearseLayout(screen) {
  const { dataset } = document.body;
  if (dataset.screen !== "loading") return;
  // Hiding the loading screen would start the wait for its message afresh.
  const { style } = find("#loading");
  style.setProperty("display", "grid", "important");
  dataset.screen = screen;
  measureArena();
  dataset.screen = "loading";
  style.cssText = "";
}

/** @param {() => void} onChange Is called whenever an arena appears, goes or changes its size. */
export function watchArenas(onChange) {
  // Forcing a layout from inside an observer can change a size again, which browsers report as an error.
  const observer = new ResizeObserver(() => setTimeout(onChange));
  for (const arena of findAll(".arena")) observer.observe(arena);
}
