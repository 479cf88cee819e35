// Runs the import worker.
import * as messages from "#messages";

/** @typedef {import("../importer.js").Job} Job */
/** @typedef {import("../importer.js").Character} Character */

/**
 * Rejects with an Error whose message is for the player, or with the signal's reason.
 * @param {Job} job
 * @param {{ signal?: AbortSignal, onProgress?: (share: number) => void }} watch
 * @returns {Promise<Character>}
 */
export async function importCharacter(job, { signal, onProgress }) {
  signal?.throwIfAborted();
  const worker = new Worker(new URL("importer.js", import.meta.url), { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = () => reject(new Error(messages.character_importer_could_not()));
      worker.onmessage = ({ data }) => {
        if ("progress" in data) onProgress?.(data.progress);
        else if ("error" in data) reject(new Error(data.error));
        else resolve(data);
      };
      worker.postMessage({ ...job, language: globalThis.language?.source });
    });
  } finally {
    worker.terminate();
  }
}

/** @param {string} name Of a file in `characters/`. */
export async function download(name) {
  const response = await fetch(`characters/${name}`).catch(() => undefined);
  if (!response?.ok) throw new Error(messages.character_could_not_downloaded({ name }));
  return [{ name, blob: await response.blob() }];
}
