// Shows what the player has achieved: lessons and trials that are done, and colours that are earned.
import { app } from "../page.js";
import { findAll } from "../page/elements.js";

export function watchProgress() {
  const whose = /** @type {HTMLSelectElement} */ (findAll("#learn select")[0]);

  function show() {
    const [progress, trials] = [app.records.readRecord("progress"), findAll("#trials button")];
    for (const button of findAll("#learn [data-key]")) button.classList.toggle("done", Boolean(progress[button.dataset.key ?? ""]));
    findAll("#graduated")[0].hidden = findAll("#lessons button:not(.done)").length > 0;
    for (const trial of trials) trial.hidden = trial.dataset.fighter !== whose.value;
    // The screen of modes has a third such button, which is P1's.
    for (const button of findAll(".prize")) button.hidden = !progress.arcade && !progress[`gold ${app.status.fighters?.[Number(button.dataset.action?.includes("p2") ?? 0)]}`];
    findAll("#fighters [data-action='open learn']")[0].classList.toggle("offered", Object.keys(progress).length === 0);
  }

  whose.onchange = show;
  app.watch(["game", "mode", "phase", "fighters"], show);
  app.onOpening("learn", () => {
    const names = [...new Set(findAll("#trials button").map((trial) => trial.dataset.fighter))];
    if (whose.length === 0) whose.append(...names.map((name) => new Option(name)));
    if (app.status.game === "main-event" && names.includes(app.status.fighters?.[0])) whose.value = app.status.fighters?.[0] ?? "";
    show();
  });
}
