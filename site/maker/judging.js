// Runs the judge's worker, and remembers for this tab which fighters it has found fair.
import * as messages from "#messages";
import { keepForTab, readForTab } from "../store/tab.js";

/** @typedef {import("#bindings/workshop").Judgement} Judgement */

const WORKER = new URL("judge.js", import.meta.url);
/** The worker's name changes with each release, and so may a verdict. */
const MEMORY = `verdicts ${WORKER.pathname}`;
const REMEMBERED = 40;

/**
 * It rejects with the signal's reason, or if the worker fails.
 * @param {import("../judge.js").Job} job
 * @param {AbortSignal} signal
 * @param {(soFar: any) => void} [onProgress]
 * @returns {Promise<any>}
 */
export async function runJob(job, signal, onProgress) {
  signal.throwIfAborted();
  const worker = new Worker(WORKER, { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = () => reject(new Error(messages.judge_failed()));
      worker.onmessage = ({ data }) => ("soFar" in data ? onProgress?.(data.soFar) : "error" in data ? reject(new Error(data.error)) : resolve(data.result));
      worker.postMessage({ ...job, language: globalThis.language?.source });
    });
  } finally {
    worker.terminate();
  }
}

/**
 * @param {Judgement} judgement
 * @param {string[]} keys Its link, and anything else that it will be asked for by.
 */
export function remember({ winRate, problems }, keys) {
  if (problems.length > 0) return;
  const entries = Object.entries({ ...readForTab(MEMORY), ...Object.fromEntries(keys.map((key) => [key, winRate])) });
  keepForTab(MEMORY, Object.fromEntries(entries.slice(-REMEMBERED)));
}

/** Judges one fighter at a time. A new one stops the one before. */
export class Judging {
  /** @type {Judgement | undefined} It is absent if the judge has failed. */
  judgement = { done: 0, winRate: undefined, problems: [] };
  #job = new AbortController();
  #key = "";
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @returns {"judging" | "fair" | "unfair" | "failed"} */
  get seal() {
    if (!this.judgement) return "failed";
    return this.judgement.problems.length > 0 ? "unfair" : this.judgement.winRate === undefined ? "judging" : "fair";
  }

  get words() {
    return { judging: messages.seal_judging, fair: messages.seal_fair, unfair: messages.seal_unfair, failed: messages.seal_failed }[this.seal]();
  }

  /**
   * @param {string} link
   * @param {string} [key] Fighters with the same one get the same verdict.
   * @param {number} [delay] In milliseconds, for the next change of a run to come.
   */
  async follow(link, key = link, delay = 0) {
    if (key === this.#key) return;
    this.stop();
    const [{ signal }, winRate] = [this.#job, readForTab(MEMORY)?.[key]];
    this.#key = key;
    this.judgement = { done: winRate === undefined ? 0 : 1, winRate, problems: [] };
    if (winRate !== undefined) return;
    const show = (/** @type {Judgement | undefined} */ judgement) => signal.aborted || ((this.judgement = judgement), this.#onChange());
    await new Promise((resolve) => setTimeout(resolve, delay));
    const judgement = await runJob({ task: "judge", link }, signal, show).catch(() => undefined);
    if (judgement) remember(judgement, [key, link]);
    show(judgement);
  }

  stop() {
    this.#job.abort();
    [this.#job, this.#key, this.judgement] = [new AbortController(), "", { done: 0, winRate: undefined, problems: [] }];
  }
}
