// The ghost that the server has learnt of the player, and how it has done while they were away.
import * as messages from "#messages";
import { html } from "lit-html";
import { until } from "lit-html/directives/until.js";

import { sharingSwitch } from "../community/ghost-sharing.js";
import { app, rich } from "../page.js";
import { button } from "./screen.js";

/** @typedef {{ at: number, outcome: "win" | "loss" | "draw", opponent: string, replay: number }} Defence */

const OUTCOMES = { win: messages.ghost_beat, loss: messages.ghost_lost_to, draw: messages.ghost_drew_with };

/** @param {import("../community/server.js").Server} server */
export function serverView(server) {
  /** @param {Defence} defence */
  function row({ at, outcome, opponent, replay }) {
    const watch = () => server.fetch("GET", `replays/${replay}`).then(
      async (response) => app.shell.watch(new Uint8Array(await response.arrayBuffer())),
      (refusal) => app.shell.notify(refusal.message),
    );
    return html`<li><p><small>${new Date(at).toLocaleString(globalThis.language?.source[0])}</small> <b>${rich(OUTCOMES[outcome], { name: html`<bdi>${opponent}</bdi>` })}</b></p>${button(messages.boards_watch(), watch)}</li>`;
  }
  async function view() {
    const { shared, ghost, defences } = await server.asPlayer("GET", "me/ghost");
    if (defences.length > 0) server.changeIdentity({ ghostSeenAt: defences[0].at });
    return html`${sharingSwitch(server, shared)}
      ${defences.length > 0 ? html`<ul>${defences.map(row)}</ul>` : shared ? html`<p>${ghost ? messages.ghost_nobody_has_fought() : messages.ghost_needs_rated_matches()}</p>` : ""}`;
  }
  return html`<h3>${messages.ghost_on_server()}</h3>${until(view().catch((refusal) => html`<p role="alert">${refusal.message}</p>`), "")}`;
}
