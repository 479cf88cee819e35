// The browser's side of online play, for `crates/browser/web/src/online.rs`.
import { loadStyles } from "./load-styles.js";
import { Channel, Socket } from "./online/connections.js";
import { Room } from "./online/room.js";
import { findRoomServer } from "./online/room-server.js";
import { addScreens, resetCopyButton } from "./online/screen.js";
import { Friends } from "./store/friends.js";
import { readForTab } from "./store/tab.js";

/** @typedef {Awaited<ReturnType<typeof open>>} Network */

/**
 * @param {import("./online/connections.js").Shell} shell
 * @param {typeof import("./store/records.js")} records
 * @param {typeof import("./characters/loader.js").use} useCharacters
 */
export async function open(shell, records, useCharacters) {
  const [server] = await Promise.all([findRoomServer(), loadStyles("online.css")]);
  addScreens();
  const friends = new Friends(records, server ?? "");
  const room = new Room(records, friends, useCharacters);
  return {
    server,
    publishRoom(/** @type {string} */ game, /** @type {string} */ id, /** @type {Uint8Array<ArrayBuffer>} */ token) {
      room.token = token;
      return publishRoom(game, id, token);
    },
    keptToken,
    browserKey: () => bytesOf(friends.key),
    openSocket: (/** @type {string} */ url) => room.listenTo(new Socket(shell, url)),
    openChannel: (/** @type {RTCIceServer[]} */ servers, /** @type {string=} */ offer) => new Channel(shell, servers, offer),
    startTimer(/** @type {number} */ milliseconds) {
      const timer = setInterval(shell.wake, milliseconds);
      return { close: () => clearInterval(timer) };
    },
  };
}

/** @param {string} room A rated match's token comes from the queue, in hex. */
function keptToken(room) {
  const hex = readForTab(room);
  return hex ? bytesOf(hex) : history.state;
}

/** @param {string} hex */
function bytesOf(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (byte) => parseInt(byte, 16));
}

/**
 * Puts the room into the address bar, and returns the link to share.
 * @param {string} game
 * @param {string} room
 * @param {Uint8Array} token The history entry keeps it: that outlasts a reload, and is never part of the link.
 */
function publishRoom(game, room, token) {
  const query = new URLSearchParams(location.search);
  query.delete("online");
  query.set("game", game);
  query.set("room", room);
  try {
    history.replaceState(token, "", `?${query}`);
  } catch {
    // A sandboxed frame may refuse, and the link still shows.
  }
  resetCopyButton();
  return `${location.origin}${location.pathname}?game=${game}&room=${room}`;
}
