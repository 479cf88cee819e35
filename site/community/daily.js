// Gives the daily run its seed, and sends each finished run to the server.
import * as messages from "#messages";
import { app } from "../page.js";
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
  let [date, endsAt, isAssisted] = ["", Infinity, false];
  let [sending, isInRun] = [Promise.resolve(), false];
  const noteSpeed = () => (isAssisted ||= (readRecord("settings").speed ?? 100) !== 100);
  for (const type of ["change", "storage"]) addEventListener(type, noteSpeed);
  const scripts = /** @type {{ stepGame: (ticks?: number) => unknown }} */ (/** @type {unknown} */ (window));
  const { stepGame } = scripts;
  scripts.stepGame = (ticks) => ((isAssisted = true), stepGame(ticks));

  async function prepare() {
    const board = await server.read("boards/daily");
    [date, endsAt, isAssisted] = [board.date, Date.now() + board.endsIn, false];
    noteSpeed();
    showLine(messages.boards_daily_run_move({ date }));
    app.shell.seedDailyRun(`${board.seed}`);
  }

  /** @param {string | undefined} replay */
  async function finish(replay) {
    if (!replay || isAssisted) return showLine(messages.boards_run_was_slowed());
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
    const tell = /** @type {typeof showLine} */ (...line) => void (app.status.dailyRun === "over" && showLine(...line));
    try {
      const { score, best, rank } = await server.asPlayer("POST", "boards/daily", body);
      removeRecord(name);
      const news = messages.boards_points_best_day({ score, best, rank });
      if (server.identity.isNoted) tell(news, messages.boards(), () => app.shell.openMenu("boards"));
      else tell(news, messages.boards_keep_recovery_code_2(), showAccount);
    } catch (error) {
      const { message, mayPass, status } = /** @type {import("./server.js").Refusal} */ (error);
      if (status === 401) return tell(message, messages.see(), showAccount);
      if (mayPass) return tell(messages.boards_run_kept_will({ cause: message }));
      removeRecord(name);
      showLine(messages.boards_daily_run_was({ date: body.date, cause: message }), messages.close(), () => showLine(""));
    }
  }

  /** The start screen may be left open past midnight. */
  function followTheDay() {
    if (app.status.dailyRun === "ready" && Date.now() >= endsAt) app.shell.prepareDailyRun();
  }

  function follow() {
    const { dailyRun, dailyReplay } = app.status;
    const steps = { unconnected: async () => app.shell.prepareDailyRun(), preparing: prepare, ready: async () => {}, running: async () => showLine(""), over: () => finish(dailyReplay) };
    if (dailyRun) steps[dailyRun]().catch((refusal) => showLine(refusal.message, messages.try_again(), follow));
    else if (isInRun) showLine("");
    isInRun = Boolean(dailyRun);
  }
  app.watch(["dailyRun"], follow);
  sendAll();
  setInterval(sendAll, SEND_AGAIN_MS);
  setInterval(followTheDay, 1000);
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, followTheDay, true);
}
