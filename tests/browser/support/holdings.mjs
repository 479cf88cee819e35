// What a page holds, for the soaks.
import assert from "node:assert/strict";
import { nextFrame } from "./play.mjs";
import { countWebGL, keepWasmMemory, skipDrawing } from "./webgl.mjs";

/** Compiled code goes on settling, and the music has a few notes sounding. 2 KB or one node a visit would exceed these. */
const SLACK = { heap: 150_000, audio: 40 };

/** Runs in the page, before its own scripts. */
function keepAudioContext() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
}

export const WATCHING_SCRIPTS = [skipDrawing, countWebGL, keepWasmMemory, keepAudioContext];

/** The page needs `WATCHING_SCRIPTS`, and a real press after this. It gives a function that counts. */
export async function watchHoldings(page) {
  const devtools = await page.context().newCDPSession(page);
  let audioNodes = 0;
  devtools.on("WebAudio.audioNodeCreated", () => (audioNodes += 1));
  devtools.on("WebAudio.audioNodeWillBeDestroyed", () => (audioNodes -= 1));
  await devtools.send("WebAudio.enable");
  return async () => {
    // The last sounds ring out on the audio's own clock, which so many at once hold back.
    const rungOut = await page.evaluate(() => window.audio.currentTime + 3);
    await page.waitForFunction((time) => window.audio.currentTime > time, rungOut, { polling: 100, timeout: 120_000 });
    await nextFrame(page);
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const [gpu, wasm] = await page.evaluate(() => [window.webgl.created - window.webgl.deleted, window.wasmMemory.buffer.byteLength]);
    return { nodes, jsEventListeners, gpu, wasm, heap: usedSize, audio: audioNodes };
  };
}

export function assertLevel(before, after) {
  for (const [kind, count] of Object.entries(after)) {
    assert.ok(count <= before[kind] + (SLACK[kind] ?? 0), `${kind} grew from ${before[kind]} to ${count}`);
  }
}
