// For a fighter that does not come with the game: its seal at player select, and its body if that is an imported character.
import { Judging } from "../maker/judging.js";
import { app, element } from "../page.js";

export function watchGuests() {
  const judging = new Judging(showSeal);
  /** As for the Keep button: P1's, or else P2's. */
  const linkOnShow = () => (app.status.phase === "select" && app.status.guests?.find(([link]) => link)?.[0]) || "";

  function showSeal() {
    Object.assign(element("guest-seal"), { hidden: !linkOnShow(), textContent: judging.words }).dataset.seal = judging.seal;
  }

  app.watch(["guests", "phase"], () => {
    // A card that is only passed on the way to another is not worth judging.
    if (linkOnShow()) judging.follow(linkOnShow(), linkOnShow(), 400);
    else judging.stop();
    showSeal();
    // A made fighter has a body of its own.
    document.querySelectorAll("#fighters .look").forEach((button, side) => button.toggleAttribute("disabled", Boolean(app.status.guests?.[side][0])));
    if (!document.body.dataset.characters && app.status.guests?.some(([, body]) => body)) app.use("characters").then((characters) => characters?.loadCast());
  });
}
