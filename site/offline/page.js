// The page's side of playing offline. Plain HTTP, private windows and sandboxed frames refuse it, and play goes on.

export function keepSite() {
  attempt(() => navigator.serviceWorker.register("sw.js"));
}

/** @param {string[]} files Those of `characters/` to keep beside the importer. */
export function keepImporter(files) {
  attempt(async () => (await navigator.serviceWorker.ready).active?.postMessage(files));
}

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  try {
    await work();
  } catch {
    // The game needs the network next time too.
  }
}
