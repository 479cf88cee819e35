// Ghosts, the daily fight, survival and the player's record. They share one dialog, and the mode says which is in it.
import markup from "#screens/ghosts";
import { DailyFight } from "./ghosts/daily-fight.js";
import { Hub, showAbout, showGhostsOfReplay } from "./ghosts/hub.js";
import { Ladder } from "./ghosts/ladder.js";
import { countMatches, keepUp } from "./ghosts/own.js";
import { Survival } from "./ghosts/survival.js";
import { join } from "./page.js";

/** @param {import("./app.js").App} app */
export function open(app) {
  join(app, markup);
  const ladder = new Ladder();
  /** @type {Record<string, { show: () => unknown, finish?: () => unknown }>} */
  const screens = { "ghosts": new Hub(), "ghost": { show: showAbout }, "daily-fight": new DailyFight(), "survival": new Survival(), "ghost-ladder": ladder };
  app.onOpening("ghosts", () => screens[app.status.mode ?? ""]?.show());
  app.watch(["mode", "phase"], () => app.status.phase === "over" && screens[app.status.mode ?? ""]?.finish?.());
  return { countMatches, keepUp, showGhostsOfReplay, ladder };
}
