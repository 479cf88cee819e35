// Quick match, the daily run, the boards and the open rooms. A copy of the site with no server shows none of them.
import * as messages from "#messages";
import markup from "#screens/community";
import { Server } from "./community/server.js";
import { showAccount, showBoards } from "./community/boards.js";
import { followDailyRun } from "./community/daily.js";
import { followHome } from "./community/home.js";
import { showLine } from "./community/line.js";
import { followQuickMatch } from "./community/quick-match.js";
import { join } from "./page.js";

/** @param {import("./app.js").App} app */
export async function open(app) {
  join(app, markup);
  const { records } = app;
  const server = new Server(`${await app.server}`.replace("ws", "http"), records);
  followQuickMatch(server);
  followDailyRun(server, records);
  showBoards(server);
  followHome(server);
  server.findForgotten().then((isFound) => isFound && showLine(messages.boards_server_knows_earlier(), messages.see(), () => showAccount()));
}
