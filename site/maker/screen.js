// The frame that all the Maker's screens share: a bar, the stage, a panel and tabs.
import { html, nothing, render } from "lit-html";
import { app, element } from "../page.js";

/**
 * @typedef {object} Screen
 * @property {() => { bar: unknown, overStage?: unknown, panel: unknown, tabs?: unknown }} view
 * @property {() => void} showOnStage
 * @property {() => void} [followStorage] Another tab has changed something.
 * @property {() => void} [close]
 */

/** The second half of a double-click comes sooner, and would land on the screen that the first has opened. */
const SETTLES_MS = 300;

/** @type {Screen | undefined} */
export let screen;
let route = () => {};
let changedAt = 0;

/** @param {Screen | undefined} next */
export function setScreen(next) {
  screen?.close?.();
  screen = next;
  turnPage();
}

/** Shows the screen afresh from its top, after a change of what it is about. */
export function turnPage() {
  changedAt = performance.now();
  redraw();
  element("maker-panel")?.scrollTo(0, 0);
  screen?.showOnStage();
}

export function redraw() {
  const { bar, overStage, panel, tabs } = screen?.view() ?? {};
  const parts = html`<header>${bar}</header>
    <div class="arena">${overStage}</div>
    <div id="maker-panel">${panel}</div>
    ${tabs ? html`<nav>${tabs}</nav>` : nothing}`;
  render(screen ? parts : nothing, element("maker"));
}

/** @param {string} [rest] Of the address, such as `&gallery=all`. */
export function goTo(rest = "") {
  app.shell.act("go", `game=main-event&mode=maker${rest}`);
  route();
}

/** @param {() => void} listener Is called whenever the address or the mode has changed. */
export function watchAddress(listener) {
  route = listener;
  app.watch(["mode"], route);
  // The shell hears of it first, and has then put its own fighter on stage.
  addEventListener("popstate", route);
  addEventListener("storage", () => (screen?.followStorage?.(), redraw()));
  addEventListener("resize", () => screen?.showOnStage());
  const isStray = (/** @type {MouseEvent} */ event) => event.detail > 1 && performance.now() - changedAt < SETTLES_MS;
  element("maker").addEventListener("click", (event) => isStray(event) && event.stopPropagation(), { capture: true });
}
