// Gives the daily run its seed, and sends each finished run, and each finished daily fight, to the server.
import * as messages from "#messages";
import { app } from "../page.js";
import { Assistance } from "./assistance.js";
import { showAccount } from "./boards.js";
import { showLine } from "./line.js";

/** A finished run waits in a record of its own until the server has answered for it. */
const UNSENT = "daily.";
const SEND_AGAIN_MS = 10_000;

/**
 * @param {import("./server.js").Server} server
 * @param {typeof import("../store/records.js")} records
 */
export function followDailyRun(server, { listRecords, readRecord, removeRecord, writeField }) {
  let [date, endsAt] = ["", Infinity];
  let [sending, isInRun] = [Promise.resolve(), false];
  const assistance = new Assistance();

  async function prepare() {
    const board = await server.read("boards/daily");
    [date, endsAt] = [board.date, Date.now() + board.endsIn];
    assistance.forget();
    showLine(messages.boards_daily_run_move({ date }));
    app.shell.act("daily-seed", `${board.seed}`);
  }

  /** @param {string | undefined} replay */
  async function finish(replay) {
    if (!replay || assistance.hasBeenUsed) return showLine(messages.boards_run_was_slowed());
    writeField(`${UNSENT}${Date.now()}`, "run", { server: server.address, player: server.identity.id, date, replay });
    sendAll();
  }

  function sendAll() {
    sending = sending.then(async () => {
      for (const name of listRecords(UNSENT).sort()) await send(name);
    });
  }

  /** @param {string} name */
  async function send(name) {
    const { server: address, player, ...body } = readRecord(name).run ?? {};
    // An import or another recovery code may have brought someone else's run here.
    if (address !== server.address || (player && player !== server.identity.id)) return;
    /** @type {typeof showLine} */
    const tell = (...line) => void (body.replays ? tellOfFight(line[0]) : app.status.dailyRun === "over" && showLine(...line));
    try {
      const { score, best, rank } = await server.asPlayer("POST", body.replays ? "boards/daily-fight" : "boards/daily", body);
      removeRecord(name);
      const news = messages.boards_points_best_day({ score, best, rank });
      if (server.identity.isNoted) tell(news, messages.boards(), () => app.shell.act("open", "boards"));
      else tell(news, messages.boards_keep_recovery_code_2(), showAccount);
    } catch (error) {
      const { message, mayPass, status } = /** @type {import("./server.js").Refusal} */ (error);
      if (status === 401) return tell(message, messages.see(), showAccount);
      if (mayPass) return tell(messages.boards_run_kept_will({ cause: message }));
      removeRecord(name);
      if (body.replays) return tell(message);
      showLine(messages.boards_daily_run_was({ date: body.date, cause: message }), messages.close(), () => showLine(""));
    }
  }

  /** @param {string} news `site/ghosts/daily-fight.js` shows it, now or when its screen next opens. */
  function tellOfFight(news) {
    writeField("fight.daily", "news", news);
    app.dispatchEvent(new Event("dailyfightnews"));
  }

  /** The start screen may be left open past midnight. */
  function followTheDay() {
    if (app.status.dailyRun === "ready" && Date.now() >= endsAt) app.shell.act("daily-ready");
  }

  function follow() {
    const { dailyRun, dailyReplay } = app.status;
    const steps = { unconnected: async () => app.shell.act("daily-ready"), preparing: prepare, ready: async () => {}, running: async () => showLine(""), over: () => finish(dailyReplay) };
    if (dailyRun) steps[dailyRun]().catch((refusal) => showLine(refusal.message, messages.try_again(), follow));
    else if (isInRun) showLine("");
    isInRun = Boolean(dailyRun);
  }
  app.watch(["dailyRun"], follow);
  sendAll();
  app.addEventListener("dailyfightend", sendAll);
  setInterval(sendAll, SEND_AGAIN_MS);
  setInterval(followTheDay, 1000);
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, followTheDay, true);
}
