// The way to the ghosts' Rust. `crates/browser/web/src/ghosts/` defines the requests and the answers.
import * as messages from "#messages";
import { Server } from "../community/server.js";
import { app } from "../page.js";

/** @typedef {import("#bindings/web").GhostRequest} Request */
/** @typedef {import("#bindings/web").GhostCard} GhostCard */

/** @type {Promise<boolean> | undefined} */
let loading;

/**
 * It fails with a sentence for the player.
 * @param {Request} request
 * @param {HTMLCanvasElement} [canvas]
 */
export async function ask(request, canvas) {
  loading ??= Promise.all([app.load("mainEvent"), app.load("fighterFiles"), app.load("look")]).then((all) => all.every(Boolean));
  if (!(await loading)) {
    loading = undefined;
    throw new Error(messages.screen_not_downloaded());
  }
  const answer = app.shell.askGhosts(request, canvas);
  if (!answer || answer.refusal) throw new Error(answer?.refusal ?? messages.screen_not_downloaded());
  return answer;
}

/** Of the match on screen. */
export async function standing() {
  return /** @type {import("#bindings/web").Standing} */ ((await ask({ task: "standing" })).standing);
}

/** A static copy of the site may have none. */
export async function findServer() {
  const address = await app.server;
  return address ? new Server(address.replace("ws", "http"), app.records) : undefined;
}
