// Make it fair, in the judge's worker. The player may go on with the fighter's looks and words meanwhile.
import * as messages from "#messages";
import { remember, runJob } from "./judging.js";
import { redraw } from "./screen.js";

/** @typedef {import("./editor.js").Fighter} Fighter */

export class Mending {
  /** @type {{ round: number, done: number } | undefined} It is there while the work goes on. */
  progress;
  /** @type {string[]} What the last run has changed, or why it has not. */
  report = [];
  #job = new AbortController();
  #editor;

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  async start() {
    const editor = this.#editor;
    this.stop();
    editor.judging.stop();
    const { signal } = this.#job;
    const show = (/** @type {Mending["progress"]} */ progress) => ((this.progress = progress), redraw());
    // The work is taken up again after a try-out or a reload.
    editor.own.write({ mending: editor.draft.rules });
    show({ round: 1, done: 0 });
    /** @type {import("#bindings/workshop").Mending | undefined} */
    const mended = await runJob({ task: "makeFair", link: editor.draft.link }, signal, show).catch(() => undefined);
    if (signal.aborted) return;
    this.cancel();
    if (mended?.judgement) remember(mended.judgement, [mended.draft.rules, mended.draft.link]);
    if (mended?.changes.length) editor.mend((fighter) => takeRules(fighter, /** @type {Fighter} */ (mended.draft.fighter)));
    this.report = [...(mended?.changes ?? []), ...(mended?.judgement ? [] : [mended ? messages.fair_gave_up() : messages.judge_failed()])];
    editor.judge();
    redraw();
  }

  /** Unlike {@link stop}, it is for good. */
  cancel() {
    this.stop();
    this.#editor.own.write({ mending: undefined });
  }

  stop() {
    this.#job.abort();
    [this.#job, this.progress, this.report] = [new AbortController(), undefined, []];
  }
}

/**
 * @param {Fighter} fighter
 * @param {Fighter} mended It has the same moves in the same order.
 */
function takeRules(fighter, { health, walk, walk_back, jump, dash, back_dash, air_dash, moves }) {
  const mend = (/** @type {Fighter["moves"][0]} */ { name, about, motion, limb, poses, gesture }, /** @type {number} */ index) =>
    ({ ...moves[index], name, about, motion, limb, poses, gesture });
  Object.assign(fighter, { health, walk, walk_back, jump, dash, back_dash, air_dash, moves: fighter.moves.map(mend) });
}
