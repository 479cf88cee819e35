// Quick match, the daily run and the boards. A copy of the site with no server shows none of them.
import { addParts } from "./add-parts.js";
import { Server } from "./community/server.js";
import { showAccount, showBoards } from "./community/boards.js";
import { followDailyRun } from "./community/daily.js";
import { showLine } from "./community/line.js";
import { followQuickMatch } from "./community/quick-match.js";
import { loadStyles } from "./load-styles.js";
// @ts-expect-error The bundler reads it as text.
import markup from "./screens/community.html" with { type: "text" };

/**
 * @param {string} address The room server's WebSocket address.
 * @param {typeof import("./store/records.js")} records The page's own copy, which also holds what storage has refused.
 */
export async function open(address, records) {
  await loadStyles("community.css");
  addParts(markup);
  const server = new Server(address.replace("ws", "http"), records);
  followQuickMatch(server);
  followDailyRun(server, records);
  showBoards(server);
  if (await server.findForgotten()) showLine("The server knows your earlier player again", "See", () => showAccount());
}
