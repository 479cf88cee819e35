// The roster, the matches and the host's controls. lit-html writes every name as text.
import { html, nothing, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

import { element } from "../page.js";
import { bracket } from "./bracket.js";
import { emoteButtons } from "./emotes.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./room.js").Roster} Roster */
/** @typedef {import("./room.js").Person} Person */

/** @type {Record<string, string>} */
const FORMATS = { sameTwo: "The same two", winnerStays: "Winner stays", singleElimination: "Tournament", doubleElimination: "Double elimination" };
/** @type {Record<string, string>} */
const NEWS = { won: " won the last match.", left: " left the match.", dropped: " lost the connection, and so the match." };

/** @param {Room} room */
export function showRoom(room) {
  const { roster } = room;
  const isUnderWay = roster?.matches.some(({ started }) => started);
  document.body.toggleAttribute("data-host", roster?.host === room.you);
  for (const button of document.querySelectorAll("[data-action^=change-game]")) {
    if (isUnderWay) button.setAttribute("data-ask", "Change the game? Matches that are under way start again.");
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
  if (!opponent) return "";
  const state = trusts && isTrusted ? "You have both agreed." : trusts ? "It waits for them to agree too." : isTrusted ? "They have agreed." : "You must both agree.";
  return html`<button class="switch" aria-pressed=${trusts} @click=${() => room.trust(!trusts)}>Connect directly with <bdi>${opponent.name}</bdi></button>
    <p>That is often faster, but you learn each other's network address. ${state}</p>`;
}

/** @param {Roster} roster */
function headline({ champion, news }) {
  if (champion) return html`<strong><bdi>${champion.name}</bdi> is the champion!</strong>`;
  const [kind, subject] = Object.entries(news ?? {})[0] ?? [];
  if (kind === "broken") return subject === "desync" ? "The two games fell out of sync, so that match was called off." : "The last match was cut off.";
  return kind && html`<bdi>${subject}</bdi>${NEWS[kind]}`;
}

/**
 * What a person is doing, or waiting for.
 * @param {Roster} roster
 * @param {Person} person
 */
function standing({ format, people, matches, bracket, champion }, { id, isConnected, sitsOut }) {
  const isSeated = (/** @type {number} */ id) => matches.some(({ players }) => players.includes(id));
  if (!isConnected) return "Away";
  if (isSeated(id)) return matches.some(({ players, started }) => started && players.includes(id)) ? "Playing" : "Ready";
  if (sitsOut) return "Sitting out";
  if (bracket.length > 0) {
    const isDue = bracket.some(({ places, winner }) => winner === null && places.some((place) => typeof place !== "string" && place.taken.id === id));
    return champion?.id === id ? "Champion" : isDue ? "Waiting for an opponent" : "Watching";
  }
  const place = people.filter((other) => other.isConnected && !other.sitsOut && !isSeated(other.id)).findIndex((other) => other.id === id);
  return format === "sameTwo" ? "Watching" : place === 0 ? "Next to play" : `Number ${place + 1} in the queue`;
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
  return html`${me && roster.people.length > 2 ? html`<button data-action="open room">${roster.people.length} here · ${standing(roster, me)}</button>` : ""}
    ${owner ? offer(html`See <bdi>${owner.name}</bdi>’s character`, () => characters.accept(owner, true), () => characters.accept(owner, false)) : ""}
    ${me && !owner && characters.canOffer && !characters.isOffering && !characters.hasDeclinedToOffer
      ? offer("Show your character", () => characters.offer(true), () => characters.accept(me, false))
      : ""}
    ${room.own.isTrusted && !room.own.trusts ? html`<button data-action="open room">Connect directly?</button>` : ""}`;
}

/**
 * @param {unknown} label
 * @param {() => void} accept
 * @param {() => void} decline
 */
function offer(label, accept, decline) {
  return html`<button @click=${accept}>${label}</button><button aria-label="No thanks" @click=${decline}>✕</button>`;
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
  const isCompeting = me && (roster.bracket.length > 0 ? !roster.champion && !me.sitsOut : standing(roster, me) === "Playing");
  return html`${formats(room, roster)} ${bracket(room)}
    <ul id="room-matches">${repeat(roster.format === "sameTwo" ? [] : roster.matches, ({ number }) => number, (match) => matchRow(room, roster, match))}</ul>
    <h3>${roster.people.length} here</h3>
    <ul id="room-people">${repeat(roster.people, ({ id }) => id, (person) => personRow(room, roster, person))}</ul>
    <div class="row">
      ${toggle("Sit out", me?.sitsOut ?? false, () => room.send({ sitOut: !me?.sitsOut }), isCompeting ? "Sit out? You give up your match." : undefined)}
      ${characters.canOffer || characters.isOffering
        ? toggle("Show my character", characters.isOffering, () => characters.offer(!characters.isOffering))
        : html`<button data-action="open characters">Bring your own character</button>`}
      ${toggle("Accept all characters", room.isOn("acceptsCharacters"), () => room.toggle("acceptsCharacters"))}
      ${toggle("Mute emotes", room.isOn("mutesEmotes"), () => room.toggle("mutesEmotes"))}
    </div>
    <p id="room-own-character" role="status">${characters.ownStatus}</p>
    ${emoteButtons(room)}`;
}

/**
 * @param {Room} room
 * @param {Roster} roster
 */
function formats(room, { format, host, people, matches, bracket, champion }) {
  if (host !== room.you) return html`<h3>${FORMATS[format]}</h3>`;
  const isTooFew = people.filter(({ isConnected, sitsOut }) => isConnected && !sitsOut).length < 2;
  const button = (/** @type {string[]} */ [choice, title]) => {
    const isTournament = choice.endsWith("Elimination");
    const endsMatch = isTournament && matches.some(({ started }) => started) && "Draw a tournament? That ends the match under way.";
    const question = bracket.length > 0 && !champion ? "End this tournament?" : endsMatch;
    return html`<button class=${choice === format ? "primary" : ""} aria-pressed=${choice === format} ?disabled=${isTournament && isTooFew}
      data-ask=${question || nothing} @click=${() => room.send({ format: choice })}>${title}</button>`;
  };
  return html`<div id="room-formats" class="row" role="group" aria-label="How the seats turn">${Object.entries(FORMATS).map(button)}</div>`;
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
    html`<button data-ask=${`Give this match to ${name}?`} @click=${() => room.send({ settle: { matchNumber: number, winner: id } })}><bdi>${name}</bdi> wins</button>`;
  return html`<li><span><bdi>${one.name}</bdi> vs <bdi>${other.name}</bdi></span>
    ${isSeated || number === room.watching ? "" : html`<button data-action="fight" @click=${() => room.send({ watch: number })}>Watch</button>`}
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
  const facts = [standing(roster, person), id === roster.host && "Host", wins > 0 && `★${wins}`, isOther && room.characters.statusOf(person)];
  const isOnOffer = room.characters.isOnOffer(person);
  return html`<li><span><b><bdi>${name}</bdi>${isOther ? "" : " (you)"}</b> <small>${facts.filter(Boolean).join(" · ")}</small></span>
    ${isOther && character
      ? html`<button @click=${() => room.characters.accept(person, !room.characters.isAccepted(person))}>
          ${room.characters.isAccepted(person) ? "Hide" : "See"} <bdi>${character.name}</bdi>${isOnOffer ? ` (${Math.ceil(character.bytes / 1000)} KB)` : ""}</button>`
      : ""}
    ${isOther && roster.host === room.you
      ? html`<button data-ask=${`Hand the room to ${name}?`} @click=${() => room.send({ makeHost: id })}>Make host</button>
          <button data-ask=${`Remove ${name} from the room?`} @click=${() => room.send({ remove: id })}>Remove</button>`
      : ""}</li>`;
}
