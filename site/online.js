// The browser's side of online play, for `crates/browser/web/src/online.rs`.
import markup from "#screens/online";
import { join } from "./page.js";
import { Channel, Socket } from "./online/connections.js";
import { Room } from "./online/room.js";
import { findRoomServer } from "./online/room-server.js";
import { connectButtons, resetCopyButton } from "./online/screen.js";
import { Friends } from "./store/friends.js";
import { readForTab } from "./store/tab.js";

/**
 * @param {import("./app.js").App} app
 * @returns {Promise<import("#bindings/web").Network>}
 */
export async function open(app) {
  const server = await findRoomServer();
  join(app, markup);
  connectButtons();
  const friends = new Friends(app.records, server ?? "");
  const room = new Room(friends);
  return {
    server,
    publishRoom(game, id, token) {
      room.token = token;
      return publishRoom(game, id, token);
    },
    keptToken,
    browserKey: () => bytesOf(friends.key),
    openSocket: (url) => unlessRefused(() => room.listenTo(new Socket(url))),
    openChannel: (relays, offer) => unlessRefused(() => new Channel(relays, offer)),
    startTimer(milliseconds) {
      const timer = setInterval(() => app.shell.readNetwork(), milliseconds);
      return { close: () => clearInterval(timer) };
    },
  };
}

/**
 * A browser refuses `ws:` from a secure page, and may have WebRTC switched off.
 * @template T
 * @param {() => T} connect
 */
function unlessRefused(connect) {
  try {
    return connect();
  } catch {
    return undefined;
  }
}

/** @param {string} room A rated match's token comes from the queue, in hex. */
function keptToken(room) {
  const hex = readForTab(room);
  return hex ? bytesOf(hex) : history.state instanceof Uint8Array ? new Uint8Array(history.state) : undefined;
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
