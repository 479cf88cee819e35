// Calls on the ghosts' part when there is work for it, so that a first match never waits for that download.
import * as messages from "#messages";
import { app, element } from "../page.js";

export function watchForGhosts() {
  app.watch(["game", "mode", "phase"], async () => {
    element("mastered").textContent = "";
    const { game, mode, phase } = app.status;
    if (game === "main-event" && phase === "over" && mode !== "replay") (await app.use("ghosts"))?.countMatches();
  });
  // Replays may be deleted from this screen, and the player's ghosts and record are made of them.
  app.onOpening("replays", async () => app.records.listRecords("record").length > 0 && (await app.use("ghosts"))?.keepUp());
  element("ghosts-of-replay").onclick = async () => ((await app.use("ghosts")) ?? { showGhostsOfReplay: refuse }).showGhostsOfReplay();
}

function refuse() {
  app.shell.notify(messages.screen_not_downloaded());
}
