// The ghost that quick match offers while nobody else is waiting.
import * as messages from "#messages";
import { words } from "#say";
import { html } from "lit-html";

import { app, rich } from "../page.js";

/** With the time for the next answer from the queue, the offer is there within 10 s. */
const OFFERED_AFTER_MS = 7500;

/** For one search. */
export class GhostOffer {
  #since = performance.now();
  #server;
  #signal;
  /** @type {{ name: string, builtIn: boolean } | undefined} */
  #ghost;

  /**
   * @param {import("./server.js").Server} server
   * @param {AbortSignal} signal Ends with the search.
   */
  constructor(server, signal) {
    this.#server = server;
    this.#signal = signal;
  }

  /** Its button, once it is due. Call it after each answer from the queue. */
  async button() {
    if (app.status.mode === "ghost-ladder") return void (this.#ghost = undefined);
    if (performance.now() < this.#since + OFFERED_AFTER_MS) return;
    this.#ghost ??= await this.#server.asPlayer("GET", "ghosts/next").catch(() => undefined);
    if (!this.#ghost) return;
    const { name, builtIn } = this.#ghost;
    return html`<button id="ghost-offer" class="primary" @click=${() => this.#accept()}>${rich(builtIn ? messages.ghost_offer_built_in : messages.ghost_offer, { name: html`<bdi>${builtIn ? words(name) : name}</bdi>` })}</button>`;
  }

  async #accept() {
    if (app.status.mode === "ghost-ladder") return;
    const ghosts = await app.use("ghosts");
    const beginning = ghosts?.ladder.begin(() => !this.#signal.aborted) ?? Promise.reject(new Error(messages.screen_not_downloaded()));
    await beginning.catch((refusal) => app.shell.notify(refusal.message));
  }
}
