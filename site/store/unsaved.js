// What storage has refused is held in memory. The page says so, tries again, and asks before it closes.

const RETRY_EVERY_MS = 3000;

/** @type {Set<() => void>} A way to try again, for each store that holds something unsaved. */
const retries = new Set();
let timer = 0;

/**
 * @param {() => void} retry
 * @param {boolean} isUnsaved
 */
export function noteUnsaved(retry, isUnsaved) {
  retries[isUnsaved ? "add" : "delete"](retry);
  document.body.toggleAttribute("data-unsaved", retries.size > 0);
  if (isUnsaved) timer ||= setInterval(retryAll, RETRY_EVERY_MS);
}

export function retryAll() {
  [...retries].forEach((retry) => retry());
}

addEventListener("beforeunload", (event) => {
  retryAll();
  if (retries.size > 0) event.preventDefault();
});
