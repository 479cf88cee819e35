// A match on the ghosts' ladder, which quick match offers while nobody else is waiting.
import * as messages from "#messages";
import { html } from "lit-html";

import { Assistance } from "../community/assistance.js";
import { app } from "../page.js";
import { ask, findServer, standing } from "./asking.js";
import { button, showScreen } from "./screen.js";

/** @typedef {import("../community/server.js").Server} Server */

export class Ladder {
  #assistance = new Assistance();
  #id = 0;
  /** @type {Promise<string>} */
  #news = Promise.resolve("");

  /**
   * @param {() => boolean} isWanted Is asked once the server has answered, since a person may have turned up meanwhile.
   */
  async begin(isWanted) {
    await ask({ task: "listFighters" });
    const { id, ghost, name } = await /** @type {Server} */ (await findServer()).asPlayer("POST", "ghost-matches");
    if (!isWanted()) return;
    this.#id = id;
    this.#assistance.forget();
    await ask({ task: "fightOnLadder", text: ghost, name, seed: id });
  }

  finish() {
    this.#news = this.#send();
  }

  async #send() {
    const [{ replay }, id, server] = [await standing(), this.#id, /** @type {Server} */ (await findServer())];
    if (!replay || this.#assistance.hasBeenUsed) return messages.ghost_match_was_slowed();
    const { rating, change, rank } = await server.asPlayer("PUT", `ghost-matches/${id}`, { replay });
    return messages.ghost_ladder_result({ rating, change: `${change < 0 ? "−" : "+"}${Math.abs(change)}`, rank });
  }

  show() {
    const isStillHere = () => app.status.mode === "ghost-ladder";
    const another = () => this.begin(isStillHere).catch((refusal) => app.shell.notify(refusal.message));
    const sendAgain = () => (this.finish(), this.show());
    return showScreen(messages.ghost_ladder(), async () => {
      const news = await this.#news.catch((refusal) => html`${refusal.message} ${refusal.mayPass ? button(messages.try_again(), sendAgain) : ""}`);
      return html`<div class="column middle"><h3>${(await standing()).hasWon ? messages.you_won() : messages.you_lost()}</h3>
        <p role="status">${news}</p><p>${messages.ghost_ladder_explained()}</p>
        <div class="row">${button(messages.ghost_fight_another(), another, true)}
          <button data-action="go game=main-event&quick">${messages.main_player_select()}</button><button data-action="watch-last">${messages.watch_replay()}</button></div></div>`;
    });
  }
}
