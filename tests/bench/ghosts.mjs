// Times learning a ghost and playing it, in Chromium: `node ghosts.mjs BINDINGS`.
import { median, percentile, printTable, rounded } from "./figures.mjs";
import { runInPage } from "./wasm-example.mjs";

/** Runs in the page. */
function measure({ Matches }) {
  const [one, ten, tick, bytes] = [[], [], [], []];
  function timed(work) {
    const began = performance.now();
    return [work(), performance.now() - began];
  }
  for (let card = 0; card < 8; card += 1) {
    const matches = Matches.with(card);
    for (let index = 0; index < 10; index += 1) one.push(timed(() => matches.learn(index, index + 1))[1]);
    const [text, time] = timed(() => matches.learn(0, 10));
    const [ticks, thought] = timed(() => matches.think(text));
    [ten[card], tick[card], bytes[card]] = [time, (1000 * thought) / ticks, (text.length * 3) / 4];
  }
  return { "Learning from one match, in ms": one, "Learning from ten, in ms": ten, "A tick of play, in µs": tick, "A ghost, in bytes": bytes };
}

const samples = await runInPage(process.argv[2], "ghost_cost", measure);
printTable([["", "Median", "Worst"], ...Object.entries(samples).map(([what, all]) => [what, rounded(median(all)), rounded(percentile(all, 0.999))])]);
