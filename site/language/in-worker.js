// Has a worker speak the page's language.

/** @param {[code: string, file: string] | undefined} source The page's `language.source`. */
export async function followPage(source) {
  // English is better than no answer.
  if (source) await import(new URL("language.js", import.meta.url).href).then(({ useInWorker }) => useInWorker(source)).catch(console.warn);
}
