// The judge's worker. The page posts a Job, and gets any number of `{ soFar }` and then `{ result }` or `{ error }`.
// Use a worker for one job and terminate it: that frees its memory, and is also how to cancel.
import instantiate, { judge, makeFair, readLink, trials } from "#bindings/workshop";
import { followPage } from "./language/in-worker.js";

/** @typedef {{ task: keyof typeof TASKS, link: string, language?: [string, string] }} Job */

const report = (/** @type {unknown} */ soFar) => postMessage({ soFar });

const TASKS = {
  judge: (/** @type {string} */ link) => judge(link, report),
  makeFair: (/** @type {string} */ link) => makeFair(readLink(link).text, (round, done) => report({ round, done })),
  trials,
};

const ready = instantiate({ module_or_path: fetch("workshop_bg.wasm") });

onmessage = async (/** @type {MessageEvent<Job>} */ { data: { task, link, language } }) => {
  try {
    await Promise.all([ready, followPage(language)]);
    postMessage({ result: TASKS[task](link) });
  } catch (error) {
    postMessage({ error: `${error}` });
  }
};
