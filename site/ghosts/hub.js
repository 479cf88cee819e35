// The Ghosts screen: the player's own, those that they have kept, the built-in ones, and their record.
import * as messages from "#messages";
import { html } from "lit-html";

import { app } from "../page.js";
import { ask, findServer } from "./asking.js";
import { ghostCard, keepButton, KEPT } from "./cards.js";
import { serverView } from "./on-server.js";
import { countMatches, keepUp, USEFUL_AFTER } from "./own.js";
import { recordView } from "./record.js";
import { face, once, showScreen } from "./screen.js";

const TABS = { yours: messages.ghosts_yours, others: messages.ghosts_others, record: messages.ghosts_record };
/** The ratings from which a built-in ghost has one more star. */
const STARS = [0, 1150, 1300, 1450, 1600];

export class Hub {
  /** @type {keyof typeof TABS | undefined} */
  #tab;

  /** @returns {Promise<void>} */
  show() {
    return showScreen(messages.ghosts(), async () => {
      await countMatches();
      const tab = (this.#tab ??= app.records.listRecords("record").length > 0 ? "yours" : "others");
      const tabs = /** @type {[keyof typeof TABS, () => string][]} */ (Object.entries(TABS));
      return html`<nav>${tabs.map(([id, title]) => html`<button aria-current=${id === tab} @click=${() => ((this.#tab = id), this.show())}>${title()}</button>`)}</nav>
        ${tab === "yours" ? await this.#yours() : tab === "others" ? await this.#others() : recordView()}`;
    });
  }

  async #yours() {
    const [ghosts, server] = [await keepUp(), await findServer()];
    const title = (/** @type {number} */ matches) => (matches < USEFUL_AFTER ? messages.ghost_yours_growing({ count: USEFUL_AFTER - matches }) : messages.ghost_yours());
    return html`${ghosts.map(({ card, replays }) => ghostCard(card, { title: title(card.matches), replays }))}
      ${ghosts.length > 0 ? "" : html`<p>${messages.ghosts_none_yet()}</p>
        <div class="row"><button class="primary" data-action="go game=main-event&p2=match">${messages.home_play()}</button></div>`}
      ${server?.identity.secret ? serverView(server) : ""}`;
  }

  async #others() {
    const reading = app.records.listRecords(KEPT).sort().reverse().map((name) => ask({ task: "read", text: `${app.records.readRecord(name).text}` }));
    // One that this release cannot read stays in storage untouched.
    const kept = (await Promise.allSettled(reading)).flatMap((result) => (result.status === "fulfilled" ? result.value.ghosts : []));
    const tile = (/** @type {import("./asking.js").GhostCard} */ { text, name, about, fighter, rating }) => {
      const count = STARS.filter((from) => rating >= from).length;
      return html`<button class="tile ghost" @click=${once(() => ask({ task: "fight", text }))}>${face(fighter)}
        <b>${name} <i role="img" aria-label=${messages.ghost_strength({ count })}>${"★".repeat(count)}</i></b><small>${about}</small></button>`;
    };
    return html`<p>${messages.ghosts_explained()}</p>
      ${kept.map((card) => ghostCard(card, { buttons: keepButton(card, () => this.show()) }))}
      <h3>${messages.ghosts_built_in()}</h3>
      <div class="tiles">${(await ask({ task: "listBuiltIn" })).ghosts.map(tile)}</div>`;
  }
}

/** The ghost in the address. */
export function showAbout() {
  return showCards({ task: "read", text: location.hash.replace("#ghost=", "") });
}

export function showGhostsOfReplay() {
  showCards({ task: "learnShown" });
  app.shell.act("open", "ghosts");
}

/**
 * @param {import("./asking.js").Request} request
 * @returns {Promise<void>}
 */
function showCards(request) {
  const view = async () => (await ask(request)).ghosts.map((card) => ghostCard(card, { buttons: keepButton(card, () => showCards(request)) }));
  return showScreen(messages.ghosts(), view, "close");
}
