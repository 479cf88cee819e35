// Looks for an opponent while the player trains or fights the computer in Main Event.
import * as messages from "#messages";
import { app, element } from "../page.js";
import { keepForTab, readForTab } from "../store/tab.js";
import { GhostOffer } from "./ghost-offer.js";
import { showLine } from "./line.js";
import { showResult } from "./result.js";

/** @typedef {{ id: number, token: string }} Ticket */

const ASK_EVERY_MS = 1000;
/** Carries the search over a reload, also once the address has moved on to training. */
const IS_SEARCHING = "searching";
/** The match that the search has led to, until it is over. */
const FOUND = "found";

/** @param {import("./server.js").Server} server */
export function followQuickMatch(server) {
  /** @type {AbortController | undefined} */
  let search;
  /** Why the search has begun again, if it has. */
  let news = "";

  const leaveQueue = () => server.identity.secret && server.asPlayer("DELETE", "queue").catch(() => {});

  function end() {
    search?.abort();
    [search, news] = [undefined, ""];
    keepForTab(IS_SEARCHING, undefined);
    showLine("");
  }

  function cancel() {
    end();
    const address = new URL(location.href);
    address.searchParams.delete("quick");
    history.replaceState(history.state, "", address);
    leaveQueue();
  }

  /** @param {AbortSignal} signal */
  async function look(signal) {
    showLine(`${news} ${messages.search_looking()}`.trim(), messages.cancel(), cancel);
    // An opponent waits only a few seconds for this page to arrive.
    app.preload("online");
    const offer = new GhostOffer(server, signal);
    for (let [hasPlace, wait] = [false, 0]; !signal.aborted; await new Promise((done) => setTimeout(done, Math.max(ASK_EVERY_MS, wait)))) {
      wait = 0;
      // A player who is not looking would lose their match by stalling.
      if (document.hidden) continue;
      try {
        if (!hasPlace) await server.asPlayer("PUT", "queue");
        const { about, match } = await server.asPlayer("GET", "queue");
        const ghost = match ? undefined : await offer.button();
        if (signal.aborted) return void (search || leaveQueue());
        if (match) return enter(match);
        const company = ghost ? "" : about > 1 ? messages.search_players_about({ count: about }) : messages.search_nobody_else();
        showLine(`${news} ${messages.search_looking()} ${company}`.trim(), messages.cancel(), cancel, ghost);
        hasPlace = true;
      } catch (error) {
        const { status, message, mayPass, waitSeconds } = /** @type {import("./server.js").Refusal} */ (error);
        if (signal.aborted) return;
        // The count of seconds in the message stays near the truth.
        wait = 1000 * Math.min(waitSeconds, 5);
        if (status === 404) hasPlace = false;
        else if (status === 401) return end(), showLine(message, messages.boards_play_new_player_2(), startAfresh);
        else if (mayPass) showLine(waitSeconds > 0 ? message : messages.boards_trying_again({ cause: message }), messages.cancel(), cancel);
        else return end(), showLine(message, messages.close(), cancel);
      }
    }
  }

  function startAfresh() {
    server.makePlayer("forgotten").then(findAnother, (refusal) => showLine(refusal.message, messages.try_again(), startAfresh));
  }

  /** @param {Ticket} ticket */
  function enter({ id, token }) {
    end();
    // The room's link reads it from there, also after a reload.
    keepForTab(`rated-${id}`, token);
    keepForTab(FOUND, id);
    app.shell.act("go", `game=main-event&room=rated-${id}`);
  }

  /** Going home, to another game or to a room ends the search, so that nobody is pulled out of something else. */
  function follow() {
    const query = new URLSearchParams(location.search);
    const mayWait = query.get("game") === "main-event" && !query.has("room") && !query.has("online");
    if (!mayWait && (search || readForTab(IS_SEARCHING))) cancel();
    if (!mayWait || !(query.has("quick") || readForTab(IS_SEARCHING)) || search) return;
    keepForTab(IS_SEARCHING, true);
    look((search = new AbortController()).signal);
  }

  function findAnother() {
    app.shell.act("go", "game=main-event&quick");
    follow();
  }

  /** The referee has closed the connection, or has not let this page in. */
  async function leaveMatch() {
    const id = Number(new URLSearchParams(location.search).get("room")?.replace("rated-", ""));
    const [ending, wasFound] = [app.status.ratedEnding, readForTab(FOUND) === id];
    keepForTab(FOUND, undefined);
    if (ending === "missed" && !readForTab(`rated-${id}`) && server.identity.secret) {
      // The link has been opened again in a new tab, and the queue still has this player's seat.
      const { match } = await server.asPlayer("GET", "queue").catch(() => ({}));
      if (match?.id === id) return enter(match);
    }
    const hasNoResult = () => server.read(`matches/${id}`).then(() => false, ({ status }) => status === 404);
    if (ending !== "calledOff" && !(ending === "missed" && wasFound && (await hasNoResult()))) return showResult(server, id, findAnother);
    if (!app.status.ratedEnding) return;
    news = messages.boards_match_never_began();
    findAnother();
  }

  element("quick-match").onclick = findAnother;
  // Whoever would be paired with a page that has been hidden or closed would wait in vain.
  document.addEventListener("visibilitychange", () => search && document.hidden && leaveQueue());
  let wasDecided = false;
  app.watch(["ratedEnding", "room", "seat", "game", "mode", "isLoading"], () => {
    const isDecided = Boolean(app.status.ratedEnding);
    if (isDecided && !wasDecided) leaveMatch();
    if (wasDecided && !isDecided && !search) showLine("");
    wasDecided = isDecided;
    follow();
  });
}
