// After a win over the computer, offers a match against its next level.
import { watch } from "../page.js";

const TOP_LEVEL = 5;

export function offerNextLevel() {
  const [button, seat] = ["#next-level", "#fighters [data-action='seat p2']"].map((it) => /** @type {HTMLElement} */ (document.querySelector(it)));
  // The rematch that the same click asks for begins only at the next tick.
  button.onclick = (event) => event.detail > 1 || seat.click();
  watch(document.body, ["data-opponent"], () => {
    const level = Number(document.body.dataset.opponent);
    button.hidden = !(level > 0 && level < TOP_LEVEL);
    button.textContent = `Level ${level + 1}`;
  });
}
