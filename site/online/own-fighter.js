// The made fighter that the player brings to a room, and the host's say in which may play.
import * as messages from "#messages";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { app } from "../page.js";
import { OwnFighter } from "../store/fighters.js";

/** @typedef {import("./room.js").Room} Room */

/** Two pieces fit in the server's limit on a link, and each in its limit on a message. */
const PIECE = 4000;
/** @type {Record<string, () => string>} */
const ALLOWED = { roster: messages.room_allow_roster, fair: messages.room_allow_fair, anything: messages.room_allow_anything };

/** @type {WeakMap<object, string>} The link that the server has last been told over a socket. */
const told = new WeakMap();

const chosen = () => new OwnFighter(app.records, app.records.readRecord("online").fighter ?? "");

/** @param {Room} room Tells the server of any change, and gets ready for the others' fighters. */
export function followFighters(room) {
  const { socket, roster, me } = room;
  if (roster?.people.some(({ fighter }) => fighter)) app.load("fighterFiles");
  const link = chosen().link.length > 2 * PIECE ? "" : chosen().link;
  if (!socket?.isOpen || (told.get(socket) ?? (me?.fighter ? undefined : "")) === link) return;
  told.set(socket, link);
  room.send({ fighterPiece: link.slice(0, PIECE) });
  room.send({ bring: link.slice(PIECE) });
}

/**
 * @param {import("./room.js").Roster} roster
 * @param {import("./room.js").Person} person
 */
export function fighterWords({ allowed }, { fighter }) {
  if (!fighter) return "";
  const { name, isFair } = fighter;
  if (allowed === "roster" || (allowed === "fair" && isFair === false)) return messages.room_fighter_barred({ name });
  return (isFair === null ? messages.room_fighter_judging : isFair ? messages.room_fighter_fair : messages.room_fighter_unfair)({ name });
}

/**
 * @param {Room} room
 * @param {import("./room.js").Roster} roster
 */
export function fighterChoices(room, roster) {
  const [all, own] = [OwnFighter.all(app.records), chosen()];
  if (app.status.game !== "main-event" || (all.length === 0 && roster.people.every(({ fighter }) => !fighter))) return "";
  /** @type {(label: string, options: string[][], value: string, onChoice?: (value: string) => void) => unknown} */
  const choice = (label, options, value, onChoice) => html`<label>${label}
    <select ?disabled=${!onChoice} @change=${(/** @type {any} */ { target }) => onChoice?.(target.value)}>
      ${options.map(([id, name]) => html`<option value=${id} .selected=${live(id === value)}>${name}</option>`)}</select></label>`;
  const bring = (/** @type {string} */ id) => (app.records.writeField("online", "fighter", id || undefined), room.refresh());
  const allow = roster.host === room.you ? (/** @type {string} */ allow) => room.send({ allow }) : undefined;
  return html`<div id="room-fighters" class="row">
      ${all.length > 0 ? choice(messages.room_bring_fighter(), [["", messages.body_none()], ...all.map(({ id, name }) => [id, name])], own.link && own.id, bring) : ""}
      ${choice(messages.room_allowed_fighters(), Object.entries(ALLOWED).map(([id, name]) => [id, name()]), roster.allowed, allow)}
    </div>
    <p id="room-own-fighter" role="status">${own.link.length > 2 * PIECE ? messages.server_link_too_long() : room.me && fighterWords(roster, room.me)}</p>`;
}
