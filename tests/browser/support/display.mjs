// A display whose frames come only when a test asks, for the real clock without the waiting.

/** Runs in the page before its scripts. `window.runFrames(hertz, seconds, eachFrame)` then shows that many frames. */
export function installFakeDisplay() {
  let [waiting, now] = [[], 1000];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (hertz, seconds, eachFrame) => {
    for (let frame = 0; frame < Math.round(hertz * seconds); frame += 1) {
      const due = waiting;
      [waiting, now] = [[], now + 1000 / hertz];
      for (const callback of due) callback(now);
      eachFrame?.(now);
    }
    return window.getGameState();
  };
}

/** Resolves to the state after `seconds` of frames. */
export function runFrames(page, hertz, seconds) {
  return page.evaluate(([hertz, seconds]) => window.runFrames(hertz, seconds), [hertz, seconds]);
}

/** A headless tab is never really hidden. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
