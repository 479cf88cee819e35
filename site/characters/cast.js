// Which character plays each side of each game.
import { CAST_KEY, HOSTED } from "./hosted.js";

const VERSION = 1;

export class Cast {
  /**
   * A character's id, or null for the game's own figure. A seat that is left out has its default.
   * @type {Record<string, string | null | undefined>}
   */
  #seats = {};

  constructor() {
    try {
      const stored = JSON.parse(localStorage.getItem(CAST_KEY) ?? "");
      if (stored.version === VERSION) this.#seats = { ...stored.seats };
    } catch {
      // Nothing usable is stored, so every seat has its default.
    }
  }

  /**
   * @param {string} game
   * @param {number} side
   */
  at(game, side) {
    const chosen = this.#seats[seatName(game, side)];
    return chosen === undefined ? HOSTED[game]?.[side] : chosen;
  }

  /**
   * @param {string} game
   * @param {number} side
   * @param {string} id
   * @param {boolean} plays Otherwise the default returns, unless the default is who leaves.
   */
  set(game, side, id, plays) {
    this.#seats[seatName(game, side)] = plays ? id : id === HOSTED[game]?.[side] ? null : undefined;
    this.#save();
  }

  /** @param {string} id */
  dismiss(id) {
    this.#seats = Object.fromEntries(Object.entries(this.#seats).filter(([, chosen]) => chosen !== id));
    this.#save();
  }

  #save() {
    try {
      localStorage.setItem(CAST_KEY, JSON.stringify({ version: VERSION, seats: this.#seats }));
    } catch {
      // The cast still holds for this visit, and the library reports a blocked store.
    }
  }
}

/**
 * @param {string} game
 * @param {number} side
 */
function seatName(game, side) {
  return `${game}.p${side + 1}`;
}
