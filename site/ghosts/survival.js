// Survival. The run is stored as it goes, so a reload neither ends it nor gives any health back.
import * as messages from "#messages";
import { html } from "lit-html";

import { app } from "../page.js";
import { ask, standing } from "./asking.js";
import { button, face, once, showScreen } from "./screen.js";

/** @typedef {import("#bindings/web").FighterCard} FighterCard */
/** @typedef {{ seed: number, fighter: FighterCard, health: number, boons: number[], hasWon: boolean, isPatched: boolean }} Run */

const RECORD = "survival.run";
const BEST = "main-event-survival";
const NOTE_EVERY_MS = 200;

/** @returns {Run | undefined} */
function storedRun() {
  const { run } = app.records.readRecord(RECORD);
  return run?.fighter && Array.isArray(run.boons) ? run : undefined;
}

/** @param {Run} run */
const store = (run) => app.records.writeField(RECORD, "run", run);
/** @param {Run} run */
const winsOf = ({ boons, hasWon }) => boons.length + Number(hasWon);

/**
 * @param {Run} run
 * @param {number} [boon] To take.
 */
async function describe({ seed, health, boons }, boon) {
  return /** @type {import("#bindings/web").SurvivalCard} */ ((await ask({ task: "survival", seed, health, boons, number: boon })).survival);
}

export class Survival {
  /** @type {Run | undefined} As it was when the match on screen began. */
  #playing;
  /** @type {Promise<unknown>} */
  #finishing = Promise.resolve();

  constructor() {
    setInterval(() => app.status.mode === "survival" && app.status.phase === "playing" && this.#note(false), NOTE_EVERY_MS);
  }

  finish() {
    this.#finishing = this.#note(true);
  }

  /** @param {boolean} isOver */
  async #note(isOver) {
    const [{ health, hasWon, replay }, run, playing] = [await standing(), storedRun(), this.#playing];
    // Another tab may have gone on with the run.
    if (!run || run.seed !== playing?.seed || run.boons.length !== playing.boons.length || run.hasWon || app.status.mode !== "survival") return;
    if (!isOver) return void (health < run.health && store({ ...run, health }));
    const next = { ...run, health: hasWon ? Math.min(health, run.health) : 0, hasWon, isPatched: run.isPatched || !replay };
    store(next);
    if (!next.isPatched && winsOf(next) > (app.records.readRecord("scores")[BEST] ?? 0)) app.records.writeField("scores", BEST, winsOf(next));
  }

  /** @returns {Promise<void>} */
  show() {
    return showScreen(messages.survival(), async () => {
      await this.#finishing;
      this.#playing = undefined;
      const [run, best] = [storedRun(), app.records.readRecord("scores")[BEST] ?? 0];
      return html`${run && run.health > 0 ? await this.#runView(run) : await this.#startView(run)}<p class="middle">${messages.survival_best({ count: best })}</p>`;
    });
  }

  /** @param {Run | undefined} ended */
  async #startView(ended) {
    const seed = Number(new URLSearchParams(location.search).get("seed") ?? crypto.getRandomValues(new Uint32Array(1))[0]) || 0;
    const begin = (/** @type {FighterCard} */ fighter) => this.#fight({ seed, fighter, health: 100, boons: [], hasWon: false, isPatched: false });
    const tile = (/** @type {FighterCard} */ fighter) => html`<button class="tile" @click=${once(() => ((storedRun()?.health ?? 0) > 0 ? this.show() : begin(fighter)))}>${face(fighter)}<b><bdi>${fighter.name}</bdi></b></button>`;
    return html`${ended ? html`<p class="total">${messages.survival_ended({ count: winsOf(ended) })}</p>` : ""}
      <p>${messages.survival_explained()}</p>
      <div class="tiles small">${(await ask({ task: "listFighters" })).fighters.map(tile)}</div>`;
  }

  /** @param {Run} run */
  async #runView(run) {
    const { offers, taken, opponent } = await describe(run);
    /** @param {() => unknown} work */
    const unlessMovedOn = (work) => () => (JSON.stringify(storedRun()) === JSON.stringify(run) ? work() : this.show());
    const take = async (/** @type {number} */ boon) => {
      store({ ...run, health: (await describe(run, boon)).health, boons: [...run.boons, boon], hasWon: false });
      this.show();
    };
    const boon = (/** @type {[number, string, string]} */ [number, name, about]) =>
      html`<button class="tile boon" data-boon=${number} @click=${once(unlessMovedOn(() => take(number)))}><b>${name}</b><small>${about}</small></button>`;
    const giveUp = unlessMovedOn(() => (store({ ...run, health: 0 }), this.show()));
    return html`<section class="card">${face(run.fighter)}
        <div><h3><bdi>${run.fighter.name}</bdi> <small>${messages.survival_wins({ count: winsOf(run) })}</small></h3>
          <progress class="life" max="100" value=${run.health} aria-label=${messages.p1_health()}></progress>
          <p>${[messages.survival_health({ percent: run.health }), ...taken].join(" · ")}</p></div></section>
      ${run.hasWon
        ? html`<h3>${messages.survival_choose_boon()}</h3><div class="tiles">${offers.map(boon)}</div>`
        : html`<h3>${messages.survival_next()}</h3><div class="tile" data-result="next">${face(opponent.fighter)}<b>${opponent.name}</b><small>${opponent.fighter.name}</small></div>
          <div class="row">${button(messages.ghost_fight(), unlessMovedOn(() => this.#fight(run)), true)}
            <button data-ask=${messages.survival_give_up_question()} @click=${giveUp}>${messages.survival_give_up()}</button></div>`}`;
  }

  /** @param {Run} run */
  async #fight(run) {
    const { seed, health, boons, fighter } = run;
    const { fighters } = await ask({ task: "listFighters" });
    // A made fighter that has been edited has another key.
    const card = fighters.find(({ key }) => key === fighter.key) ?? fighters.findLast(({ name }) => name === fighter.name);
    if (!card) return app.shell.notify(messages.survival_fighter_gone({ name: fighter.name }));
    store(run);
    await ask({ task: "survive", seed, health, boons, fighter: card.key });
    this.#playing = run;
  }
}
