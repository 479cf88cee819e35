// What the server adds to home: the rooms that are open, and how the player's ghost has done while they were away.
import * as messages from "#messages";
import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import { app, element, rich } from "../page.js";

/** @typedef {{ id: string, game: string, host: string, people: number }} OpenRoom */

const ASK_EVERY_MS = 5000;
const ROOMS_SHOWN = 3;
/** @type {Record<string, () => string>} */
const GAMES = { "main-event": messages.game_main_event, "alien-fighter": messages.game_alien_fighter, "model-duel": messages.game_model_duel };

/** @param {import("./server.js").Server} server */
export function followHome(server) {
  /** @type {OpenRoom[]} */
  let rooms = [];
  /** @type {{ at: number, outcome: string }[]} */
  let defences = [];

  function show() {
    const room = (/** @type {OpenRoom} */ { id, game, host, people }) => html`<button data-action="go game=${game}&room=${id}">
      <b>${rich(messages.open_room_of, { name: html`<bdi>${host}</bdi>` })}</b> <small>${GAMES[game]?.()} · ${messages.room_people_here({ count: people })}</small></button>`;
    const unseen = defences.filter(({ at }) => at > (server.identity.ghostSeenAt ?? 0));
    render(
      html`${unseen.length > 0 ? html`<button data-action="go game=main-event&mode=ghosts"><b>${messages.ghost_while_away()}</b>
          <small>${messages.ghost_won_of({ wins: unseen.filter(({ outcome }) => outcome === "win").length, all: unseen.length })}</small></button>` : ""}
        ${repeat(rooms.slice(0, ROOMS_SHOWN), ({ id }) => id, room)}`,
      element("home-news"),
    );
  }

  async function findRooms() {
    if (app.status.mode !== "home" || document.hidden) return;
    rooms = await fetch(`${server.address}open-rooms`).then(async (response) => (await response.json()).rooms ?? [], () => []).catch(() => []);
    show();
  }

  app.watch(["mode"], async () => {
    findRooms();
    if (app.status.mode !== "home" || !server.identity.secret || !server.identity.isToldOfGhost) return;
    defences = (await server.asPlayer("GET", "me/ghost").catch(() => undefined))?.defences ?? [];
    show();
  });
  setInterval(findRooms, ASK_EVERY_MS);
}
