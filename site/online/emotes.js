// The few things that people in a room can say.
import * as messages from "#messages";
import { html } from "lit-html";

import { app, element } from "../page.js";

const EMOTES = [messages.emote_hello, messages.emote_good_luck, messages.emote_nice, messages.emote_oops, messages.emote_one_more, messages.emote_good_game];
const SHOWN_FOR_MS = 3000;
const MOST_SHOWN = 3;

/** @param {import("./room.js").Room} room */
export function emoteButtons(room) {
  /** @param {number} emote */
  function say(emote) {
    room.send({ emote });
    if (app.status.room === "playing") app.shell.act("fight");
  }
  return html`<div class="row emotes" role="group" aria-label=${messages.say()}>${EMOTES.map((text, emote) => html`<button @click=${() => say(emote)}>${text()}</button>`)}</div>`;
}

/**
 * Shows it over the arena, and in the room's screen in case that is in front.
 * @param {string} name
 * @param {number} emote
 */
export function showEmote(name, emote) {
  for (const list of [element("room-emotes"), element("room-said")]) {
    const line = list.appendChild(document.createElement("p"));
    line.append(Object.assign(document.createElement("bdi"), { textContent: name }), `: ${EMOTES[emote]()}`);
    if (list.children.length > MOST_SHOWN) list.firstElementChild?.remove();
    setTimeout(() => line.remove(), SHOWN_FOR_MS);
  }
}

export function clearEmotes() {
  element("room-emotes").replaceChildren();
}
