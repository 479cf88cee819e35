// Main Event's screens.
import learning from "#screens/learning";
import markup from "#screens/main-event";
import { watchForGhosts } from "./main-event/ghosts.js";
import { watchGuests } from "./main-event/guests.js";
import { watchProgress } from "./main-event/progress.js";
import { app, join } from "./page.js";

/** @param {import("./app.js").App} given */
export function open(given) {
  join(given, markup + learning);
  watchProgress();
  watchGuests();
  watchForGhosts();
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#fighters .look")).forEach((button, side) => {
    button.onclick = async (event) => {
      // A button that kept the focus would take Enter from the game.
      if (event.detail > 0) button.blur();
      const characters = await app.use("characters");
      if (characters) characters.castNext(side);
      else app.shell.act("open", "characters");
    };
  });
  // With more fighters than fit, the cards scroll. They are marked in the frame after the choice.
  app.watch(["fighters", "phase", "isLoading"], () => requestAnimationFrame(showChosenCards));
}

function showChosenCards() {
  for (const card of document.querySelectorAll(".faces:has(> :nth-child(7)) [aria-pressed=true]")) card.scrollIntoView({ block: "nearest" });
}
