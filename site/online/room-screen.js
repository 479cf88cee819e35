// The roster, the matches and the host's controls. lit-html writes every name as text.
import * as messages from "#messages";
import { html, nothing, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import { element, rich } from "../page.js";
import { bracket } from "./bracket.js";
import { emoteButtons } from "./emotes.js";
import { fighterChoices, fighterWords } from "./own-fighter.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./room.js").Roster} Roster */
/** @typedef {import("./room.js").Person} Person */

/** @type {Record<string, () => string>} */
const FORMATS = { sameTwo: messages.room_same_two, winnerStays: messages.room_winner_stays, singleElimination: messages.room_tournament, doubleElimination: messages.room_double_elimination };
/** @type {Record<string, typeof messages.room_player_left>} */
const NEWS = { won: messages.room_player_won, left: messages.room_player_left, dropped: messages.room_player_dropped };

/** @type {(message: typeof messages.room_player_left, name: string | undefined) => unknown} */
const naming = (message, name) => rich(message, { name: html`<bdi>${name}</bdi>` });

/** @param {Room} room */
export function showRoom(room) {
  const { roster } = room;
  const isUnderWay = roster?.matches.some(({ started }) => started);
  document.body.toggleAttribute("data-host", roster?.host === room.you);
  for (const button of document.querySelectorAll("[data-action^=change-game]")) {
    if (isUnderWay) button.setAttribute("data-ask", messages.room_change_game_matches());
    else button.removeAttribute("data-ask");
  }
  // In a crowd the roster matters more than the link, so it comes first.
  const [isCrowd, all] = [(roster?.people.length ?? 0) > 2, element("room-details")];
  const before = element(isCrowd ? "room-status" : "room-parts");
  if (before.nextElementSibling !== all) before.after(all);
  // A key that was meant for the match must not fall on Leave as this screen comes up.
  element("room-copy").toggleAttribute("autofocus", !isCrowd && Boolean(roster));
  element("room-title").toggleAttribute("autofocus", isCrowd || !roster);
  // The link shows from the frame after the welcome.
  if (roster && !isCrowd) requestAnimationFrame(() => document.activeElement === element("room-title") && element("room-copy").focus());
  element("room-name-refused").hidden = !room.own.isNameRefused;
  if (roster?.champion && !element("room-news").querySelector("strong")) element("room").scrollTop = 0;
  render(roster && directLink(room, roster), element("room-direct"));
  render(roster && headline(roster), element("room-news"));
  render(roster && details(room, roster), element("room-details"));
  render(roster && line(room, roster), element("room-line"));
  render(roster && emoteButtons(room), element("room-say"));
}

/**
 * @param {Room} room
 * @param {Roster} roster
 */
function opponentOf(room, { matches }) {
  return room.person(matches.find(({ players }) => players.includes(room.you))?.players.find((id) => id !== room.you) ?? null);
}

/**
 * @param {Room} room
 * @param {Roster} roster
 */
function directLink(room, roster) {
  const [opponent, { trusts = false, isTrusted }] = [opponentOf(room, roster), room.own];
  if (roster.relayed) return html`<p>${messages.room_open_and_relayed()}</p>`;
  if (!opponent) return "";
  const state = trusts && isTrusted ? messages.room_both_agreed() : trusts ? messages.room_waits_them_agree() : isTrusted ? messages.room_they_have_agreed() : messages.room_must_both_agree();
  return html`<button class="switch" aria-pressed=${trusts} @click=${() => room.trust(!trusts)}>${naming(messages.room_connect_directly, opponent.name)}</button>
    <p>${messages.room_direct_warning()} ${state}</p>`;
}

/** @param {Roster} roster */
function headline({ champion, news }) {
  if (champion) return html`<strong>${naming(messages.room_champion, champion.name)}</strong>`;
  const [kind, subject] = Object.entries(news ?? {})[0] ?? [];
  if (kind === "broken") return subject === "desync" ? messages.room_two_games_fell() : messages.room_last_match_was();
  return kind && naming(NEWS[kind], subject);
}

/**
 * What a person is doing, or waiting for.
 * @param {Roster} roster
 * @param {Person} person
 */
function standing({ format, people, matches, bracket, champion }, { id, isConnected, sitsOut }) {
  const isSeated = (/** @type {number} */ id) => matches.some(({ players }) => players.includes(id));
  if (!isConnected) return messages.away();
  if (isSeated(id)) return matches.some(({ players, started }) => started && players.includes(id)) ? messages.playing() : messages.ready();
  if (sitsOut) return messages.sitting_out();
  if (bracket.length > 0) {
    const isDue = bracket.some(({ places, winner }) => winner === null && places.some((place) => typeof place !== "string" && place.taken.id === id));
    return champion?.id === id ? messages.champion() : isDue ? messages.room_waiting_opponent() : messages.watching();
  }
  const place = people.filter((other) => other.isConnected && !other.sitsOut && !isSeated(other.id)).findIndex((other) => other.id === id);
  return format === "sameTwo" ? messages.watching() : place === 0 ? messages.room_next_to_play() : messages.room_number_queue({ place: place + 1 });
}

/**
 * Over the arena: the way to the room's screen, and the one thing about characters that is most worth a press.
 * @param {Room} room
 * @param {Roster} roster
 */
function line(room, roster) {
  const { me, characters } = room;
  const inMatch = roster.matches.find(({ number }) => number === room.watching)?.players.map((id) => room.person(id));
  const owner = inMatch?.find((person) => person && characters.isOnOffer(person));
  return html`${me && roster.people.length > 2 ? html`<button data-action="open room">${messages.room_people_here({ count: roster.people.length })} · ${standing(roster, me)}</button>` : ""}
    ${owner ? offer(naming(messages.room_see_character_of, owner.name), () => characters.accept(owner, true), () => characters.accept(owner, false)) : ""}
    ${me && !owner && characters.canOffer && !characters.isOffering && !characters.hasDeclinedToOffer
      ? offer(messages.room_show_your_character(), () => characters.offer(true), () => characters.accept(me, false))
      : ""}
    ${room.own.isTrusted && !roster.relayed && !room.own.trusts ? html`<button data-action="open room">${messages.connect_directly()}</button>` : ""}`;
}

/**
 * @param {unknown} label
 * @param {() => void} accept
 * @param {() => void} decline
 */
function offer(label, accept, decline) {
  return html`<button @click=${accept}>${label}</button><button aria-label=${messages.no_thanks()} @click=${decline}>✕</button>`;
}

/**
 * @param {Room} room
 * @param {Roster} roster
 */
function details(room, roster) {
  const { me, characters } = room;
  /** @type {(label: string, isOn: boolean, onPress: () => void, question?: string) => unknown} */
  const toggle = (label, isOn, onPress, question) =>
    html`<button class="switch" aria-pressed=${isOn} data-ask=${question ?? nothing} @click=${onPress}>${label}</button>`;
  const isCompeting = me && (roster.bracket.length > 0 ? !roster.champion && !me.sitsOut : roster.matches.some(({ players, started }) => started && players.includes(me.id)));
  return html`${fighterChoices(room, roster)} ${formats(room, roster)} ${bracket(room)}
    <ul id="room-matches">${repeat(roster.format === "sameTwo" ? [] : roster.matches, ({ number }) => number, (match) => matchRow(room, roster, match))}</ul>
    <h3>${messages.room_people_here({ count: roster.people.length })}</h3>
    <ul id="room-people">${repeat(roster.people, ({ id }) => id, (person) => personRow(room, roster, person))}</ul>
    <div class="row">
      ${toggle(messages.sit_out(), me?.sitsOut ?? false, () => room.send({ sitOut: !me?.sitsOut }), isCompeting ? messages.room_sit_out_give() : undefined)}
      ${characters.canOffer || characters.isOffering
        ? toggle(messages.room_show_my_character(), characters.isOffering, () => characters.offer(!characters.isOffering))
        : html`<button data-action="open characters">${messages.room_bring_own_character()}</button>`}
      ${roster.host === room.you ? toggle(messages.room_list(), roster.listed, () => room.send({ list: !roster.listed })) : ""}
      ${toggle(messages.room_accept_all(), room.isOn("acceptsCharacters"), () => room.toggle("acceptsCharacters"))}
      ${toggle(messages.room_mute_emotes(), room.isOn("mutesEmotes"), () => room.toggle("mutesEmotes"))}
    </div>
    <p id="room-own-character" role="status">${characters.ownStatus}</p>
    ${emoteButtons(room)}`;
}

/**
 * @param {Room} room
 * @param {Roster} roster
 */
function formats(room, { format, host, people, matches, bracket, champion }) {
  if (host !== room.you) return html`<h3>${FORMATS[format]()}</h3>`;
  const isTooFew = people.filter(({ isConnected, sitsOut }) => isConnected && !sitsOut).length < 2;
  const button = (/** @type {[string, () => string]} */ [choice, title]) => {
    const isTournament = choice.endsWith("Elimination");
    const endsMatch = isTournament && matches.some(({ started }) => started) && messages.room_draw_tournament_ends();
    const question = bracket.length > 0 && !champion ? messages.room_end_this_tournament() : endsMatch;
    return html`<button class=${choice === format ? "primary" : ""} aria-pressed=${choice === format} ?disabled=${isTournament && isTooFew}
      data-ask=${question || nothing} @click=${() => room.send({ format: choice })}>${title()}</button>`;
  };
  return html`<div id="room-formats" class="row" role="group" aria-label=${messages.room_how_seats_turn()}>${Object.entries(FORMATS).map(button)}</div>`;
}

/**
 * @param {Room} room
 * @param {Roster} roster
 * @param {import("./room.js").OpenMatch} match
 */
function matchRow(room, roster, { number, players }) {
  const [one, other] = players.map((id) => room.person(id));
  if (!one || !other) return "";
  const isSeated = roster.matches.some((match) => match.players.includes(room.you));
  const give = (/** @type {Person} */ { id, name }) =>
    html`<button data-ask=${messages.room_give_match_with_name({ name })} @click=${() => room.send({ settle: { matchNumber: number, winner: id } })}>${naming(messages.room_give_match, name)}</button>`;
  return html`<li><span>${rich(messages.one_versus_other, { one: html`<bdi>${one.name}</bdi>`, other: html`<bdi>${other.name}</bdi>` })}</span>
    ${isSeated || number === room.watching ? "" : html`<button data-action="fight" @click=${() => room.send({ watch: number })}>${messages.boards_watch()}</button>`}
    ${roster.host === room.you ? [one, other].map(give) : ""}</li>`;
}

/**
 * @param {Room} room
 * @param {Roster} roster
 * @param {Person} person
 */
function personRow(room, roster, person) {
  const { id, name, wins, character } = person;
  const isOther = id !== room.you;
  const facts = [standing(roster, person), id === roster.host && messages.host(), wins > 0 && `★${wins}`, isOther && fighterWords(roster, person), isOther && room.characters.statusOf(person)];
  const isOnOffer = room.characters.isOnOffer(person);
  return html`<li><span><b>${isOther ? html`<bdi>${name}</bdi>` : naming(messages.room_own_name, name)}</b> <small>${facts.filter(Boolean).join(" · ")}</small></span>
    ${isOther && character
      ? html`<button @click=${() => room.characters.accept(person, !room.characters.isAccepted(person))}>
          ${naming(room.characters.isAccepted(person) ? messages.room_hide_character : messages.room_see_character, character.name)}${isOnOffer ? ` (${messages.size_in_kilobytes({ size: Math.ceil(character.bytes / 1000) })})` : ""}</button>`
      : ""}
    ${isOther && roster.host === room.you
      ? html`<button data-ask=${messages.room_hand_room({ name })} @click=${() => room.send({ makeHost: id })}>${messages.make_host()}</button>
          <button data-ask=${messages.room_remove_from_room({ name })} @click=${() => room.send({ remove: id })}>${messages.remove()}</button>`
      : ""}</li>`;
}
