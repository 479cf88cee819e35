// Times each tick of thinking by Main Event's top computer, in Chromium: `node thinking.mjs BINDINGS`.
import { printTable, rounded } from "./figures.mjs";
import { runInPage } from "./wasm-example.mjs";

const FRAME_MILLISECONDS = 1000 / 60;

/** Runs in the page, whose clock counts tenths of a millisecond. */
function measure({ Bout }) {
  const times = [];
  for (let pair = 0; pair < 64; pair += 1) {
    const bout = Bout.between(pair % 8, Math.floor(pair / 8));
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

const { ticks, milliseconds } = await runInPage(process.argv[2], "thinking", measure);
const row = (name, index) => [name, rounded(milliseconds[index]), rounded((100 * milliseconds[index]) / FRAME_MILLISECONDS)];
printTable([[`Of ${ticks} ticks`, "ms", "% of a frame at 60 Hz"], ...["Mean", "99th percentile", "99.9th percentile"].map(row)]);
