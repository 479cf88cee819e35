// Notices what would keep a result off the boards: a slowed game, or a script that steps it.
import { app } from "../page.js";

export class Assistance {
  hasBeenUsed = false;

  constructor() {
    for (const type of ["change", "storage"]) addEventListener(type, () => this.#noteSpeed());
    // The functions on `window` are there once the page has a status.
    const scripts = /** @type {{ stepGame: (ticks?: number) => unknown }} */ (/** @type {unknown} */ (window));
    const wrap = () => {
      const { stepGame } = scripts;
      scripts.stepGame = (ticks) => ((this.hasBeenUsed = true), stepGame(ticks));
    };
    if (app.status.mode) wrap();
    else app.addEventListener("status", wrap, { once: true });
  }

  /** Call it as a try begins. */
  forget() {
    this.hasBeenUsed = false;
    this.#noteSpeed();
  }

  #noteSpeed() {
    this.hasBeenUsed ||= (app.records.readRecord("settings").speed ?? 100) !== 100;
  }
}
