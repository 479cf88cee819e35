// A match on the ghosts' ladder, which quick match offers while nobody else is waiting.
import * as messages from "#messages";
import { html } from "lit-html";

import { Assistance } from "../community/assistance.js";
import { app, signed } from "../page.js";
import { keepForTab, readForTab } from "../store/tab.js";
import { ask, findServer, standing } from "./asking.js";
import { button, showScreen } from "./screen.js";

/** @typedef {import("../community/server.js").Server} Server */

/** A result outlasts a reload until the server has it, since the next match would make it a loss. */
const UNSENT = "ghost-result";

/** @param {Server} server */
async function sendResult(server) {
  const unsent = readForTab(UNSENT);
  if (!unsent) return undefined;
  const result = await server.asPlayer("PUT", `ghost-matches/${unsent.id}`, { replay: unsent.replay }).catch((refusal) => {
    if (!refusal.mayPass) keepForTab(UNSENT, undefined);
    throw refusal;
  });
  keepForTab(UNSENT, undefined);
  return result;
}

export class Ladder {
  #assistance = new Assistance();
  #id = 0;
  #finishedId = 0;
  #isBeginning = false;
  /** @type {Promise<string>} */
  #news = Promise.resolve("");

  /**
   * @param {() => boolean} isWanted Is asked after each wait, since the player may have cancelled, or a person turned up.
   */
  async begin(isWanted) {
    // A second match would make the first a loss.
    if (this.#isBeginning) return;
    this.#isBeginning = true;
    try {
      await Promise.allSettled([ask({ task: "listFighters" }), this.#news]);
      const server = /** @type {Server} */ (await findServer());
      await sendResult(server).catch((refusal) => refusal.mayPass && Promise.reject(refusal));
      // From here on, a match that is not played is lost.
      if (!isWanted()) return;
      const { id, ghost, name } = await server.asPlayer("POST", "ghost-matches");
      if (!isWanted()) return;
      this.#id = id;
      this.#assistance.forget();
      await ask({ task: "fightOnLadder", text: ghost, name, seed: id });
    } finally {
      this.#isBeginning = false;
    }
  }

  /** A match's end also comes back after its replay. */
  finish() {
    if (this.#finishedId !== this.#id) [this.#finishedId, this.#news] = [this.#id, this.#send()];
  }

  async #send() {
    const [{ replay }, id, server] = [await standing(), this.#id, /** @type {Server} */ (await findServer())];
    if (!replay || this.#assistance.hasBeenUsed) return messages.ghost_match_was_slowed();
    keepForTab(UNSENT, { id, replay });
    const { rating, change, rank } = await sendResult(server);
    return messages.ghost_ladder_result({ rating, change: signed(change), rank });
  }

  show() {
    const isStillHere = () => app.status.mode === "ghost-ladder";
    const another = () => this.begin(isStillHere).catch((refusal) => app.shell.notify(refusal.message));
    const sendAgain = () => ((this.#news = this.#send()), this.show());
    return showScreen(messages.ghost_ladder(), async () => {
      const news = await this.#news.catch((refusal) => html`${refusal.message} ${refusal.mayPass ? button(messages.try_again(), sendAgain) : ""}`);
      return html`<div class="column middle"><h3>${(await standing()).hasWon ? messages.you_won() : messages.you_lost()}</h3>
        <p role="status">${news}</p><p>${messages.ghost_ladder_explained()}</p>
        <div class="row">${button(messages.ghost_fight_another(), another, true)}
          <button data-action="go game=main-event&quick">${messages.main_player_select()}</button><button data-action="watch-last">${messages.watch_replay()}</button></div></div>`;
    });
  }
}
