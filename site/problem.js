// Takes the whole page for a message, when the game cannot run.
import * as messages from "#messages";

/** @param {string} message Only the first is shown, since later ones follow from it. */
export function showProblem(message) {
  const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));
  if (!problem.hidden) return;
  /** @type {HTMLElement} */ (document.getElementById("problem-text")).textContent = message;
  problem.hidden = false;
  document.body.dataset.screen = "problem";
}

/** @param {string} [place] The file and the line. */
export function showCrash(place) {
  showProblem(place ? messages.crashed_at({ place }) : messages.crashed());
}
