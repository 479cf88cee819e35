// Times each tick of thinking by Main Event's top computer, in Chromium: `node thinking.mjs BINDINGS`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../browser/support/chromium.mjs";
import { printTable, rounded } from "./figures.mjs";

const FRAME_MILLISECONDS = 1000 / 60;

/** Runs in the page, whose clock counts tenths of a millisecond. */
async function measure({ glue, wasm }) {
  const module = await import(`data:text/javascript;base64,${glue}`);
  await module.default({ module_or_path: Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)) });
  const times = [];
  for (let pair = 0; pair < 64; pair += 1) {
    const bout = module.Bout.between(pair % 8, Math.floor(pair / 8));
    do {
      const began = performance.now();
      bout.think();
      times.push(performance.now() - began);
    } while (bout.step());
  }
  times.sort((one, other) => one - other);
  const at = (share) => times[Math.floor(times.length * share)];
  return { ticks: times.length, milliseconds: [times.reduce((sum, time) => sum + time) / times.length, at(0.99), at(0.999)] };
}

const [glue, wasm] = [".js", "_bg.wasm"].map((end) => readFileSync(join(process.argv[2], `thinking${end}`), "base64"));
const browser = await launchChromium();
try {
  const { ticks, milliseconds } = await (await browser.newPage()).evaluate(measure, { glue, wasm });
  const row = (name, index) => [name, rounded(milliseconds[index]), rounded((100 * milliseconds[index]) / FRAME_MILLISECONDS)];
  printTable([[`Of ${ticks} ticks`, "ms", "% of a frame at 60 Hz"], ...["Mean", "99th percentile", "99.9th percentile"].map(row)]);
} finally {
  await browser.close();
}
