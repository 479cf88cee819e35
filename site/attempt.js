// For what a browser, or one of its extensions, may refuse.

/**
 * Gives `undefined` if `work` throws. An exception must never pass through Rust, which could not go on.
 * @template T
 * @param {() => T} work
 */
export function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
