// Gives the daily run its seed, and sends each finished run to the server.
import { act, element, watch } from "../page.js";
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
  const run = element("daily-run");
  let [date, endsAt, isAssisted] = ["", Infinity, false];
  let sending = Promise.resolve();
  const noteSpeed = () => (isAssisted ||= (readRecord("settings").speed ?? 100) !== 100);
  for (const type of ["change", "storage"]) addEventListener(type, noteSpeed);
  const scripts = /** @type {{ stepGame: (ticks?: number) => unknown }} */ (/** @type {unknown} */ (window));
  const { stepGame } = scripts;
  scripts.stepGame = (ticks) => ((isAssisted = true), stepGame(ticks));

  async function prepare() {
    const board = await server.read("boards/daily");
    [date, endsAt, isAssisted] = [board.date, Date.now() + board.endsIn, false];
    noteSpeed();
    showLine(`Daily run of ${date}. Move or throw to begin`);
    act(`daily-seed ${board.seed}`);
  }

  /** @param {string | undefined} replay */
  async function finish(replay) {
    if (!replay || isAssisted) return showLine("This run was slowed or scripted, so it was not sent");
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
    const tell = /** @type {typeof showLine} */ (...line) => void (run.dataset.stage === "over" && showLine(...line));
    try {
      const { score, best, rank } = await server.asPlayer("POST", "boards/daily", body);
      removeRecord(name);
      const news = `${score} points. Your best of the day is ${best}, at rank ${rank}`;
      if (server.identity.isNoted) tell(news, "Boards", () => act("open boards"));
      else tell(news, "Keep your recovery code", showAccount);
    } catch (error) {
      const { message, mayPass, status } = /** @type {import("./server.js").Refusal} */ (error);
      if (status === 401) return tell(message, "See", showAccount);
      if (mayPass) return tell(`${message} This run is kept, and will be sent when it can be.`);
      removeRecord(name);
      showLine(`Your daily run of ${body.date} was not taken. ${message}`, "Close", () => showLine(""));
    }
  }

  /** The start screen may be left open past midnight. */
  function followTheDay() {
    if (run.dataset.stage === "ready" && Date.now() >= endsAt) act("daily-ready");
  }

  function follow() {
    const steps = { preparing: prepare, running: async () => showLine(""), over: () => finish(run.dataset.replay), left: async () => showLine("") };
    steps[/** @type {keyof typeof steps} */ (run.dataset.stage)]?.().catch((refusal) => showLine(refusal.message, "Try again", follow));
  }
  watch(run, ["data-stage"], follow);
  watch(document.body, ["data-mode"], () => document.body.dataset.mode === "daily" && act("daily-ready"));
  sendAll();
  setInterval(sendAll, SEND_AGAIN_MS);
  setInterval(followTheDay, 1000);
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, followTheDay, true);
}
