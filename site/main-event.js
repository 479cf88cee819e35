// Main Event's screens, for `crates/browser/web/src/main_event.rs`.
import { addParts } from "./add-parts.js";
import { loadStyles } from "./load-styles.js";
import { offerNextLevel } from "./main-event/next-level.js";
import { watchProgress } from "./main-event/progress.js";
// @ts-expect-error The bundler reads it as text.
import learning from "./screens/learning.html" with { type: "text" };
// @ts-expect-error The same.
import markup from "./screens/main-event.html" with { type: "text" };

/**
 * @param {(side: number) => void} nextCharacter Gives a side the next of the player's own characters.
 * @param {() => Record<string, unknown>} readProgress
 */
export async function open(nextCharacter, readProgress) {
  await loadStyles("main-event.css");
  return () => {
    addParts(markup + learning);
    watchProgress(readProgress);
    offerNextLevel();
    /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#fighters .look")).forEach((button, side) => {
      button.onclick = (event) => {
        // A button that kept the focus would take Enter from the game.
        if (event.detail > 0) button.blur();
        nextCharacter(side);
      };
    });
    const list = /** @type {HTMLElement} */ (document.getElementById("move-list"));
    list.addEventListener("change", showChosenMoves);
    new MutationObserver(showChosenMoves).observe(list, { attributeFilter: ["value"], subtree: true });
  };
}

function showChosenMoves() {
  const chosen = /** @type {HTMLInputElement} */ (document.querySelector("#move-list :checked")).value;
  for (const row of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#move-rows tr"))) {
    row.hidden = row.dataset.fighter !== chosen;
  }
}
