// Plays each game, and a peer if one is named: `node games.mjs SITE [PEER]`.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveFiles } from "../browser/support/static-server.mjs";
import { countWebGL } from "../browser/support/webgl.mjs";
import { mean, measureInTurns, percentile, printBesidePeer } from "./figures.mjs";
import { takeOverFrames } from "./instruments.mjs";
import { getReady, keysAt, site, subjects, visit } from "./subjects.mjs";

const RUNS = 5;
const FRAMES = 600;
/** Isolation sharpens the page's clock from 100 µs to 5. */
const HEADERS = { "cross-origin-embedder-policy": "require-corp", "cross-origin-opener-policy": "same-origin" };

function fight(page, subject) {
  return page.evaluate(async (script) => {
    const samples = [];
    for (const keys of script) {
      const before = { ...window.webgl };
      const time = await window.runFrame(keys);
      samples.push({ time, draws: window.webgl?.draws - before.draws, made: window.webgl?.created - before.created });
    }
    if (window.getGameState?.().phase.match(/select|ready/)) throw new Error("the fight never began");
    return samples;
  }, Array.from({ length: FRAMES }, (_, frame) => keysAt(frame, subject)));
}

function play(subject, scripts, measure = (page) => fight(page, subject)) {
  return visit(subject, { scripts: [takeOverFrames, ...scripts] }, async (page, devtools) => {
    await getReady(page, subject);
    // Every call is still made, but no pixel is filled, which in software would take most of an hour.
    await page.evaluate(() => window.drawnWith.enable(window.drawnWith.RASTERIZER_DISCARD));
    return measure(page, devtools);
  });
}

/** JavaScript's heap only, under the site's own scripts. */
function allocation(subject) {
  return play(subject, [], async (page, devtools) => {
    const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
    await devtools.send("HeapProfiler.startSampling", { samplingInterval: 256, ...collected });
    await fight(page, subject);
    const { profile } = await devtools.send("HeapProfiler.stopSampling");
    const all = (node) => node.children.reduce((sum, child) => sum + all(child), node.selfSize);
    const ofSite = (node) =>
      node.callFrame.url.startsWith("http") ? all(node) : node.children.reduce((sum, child) => sum + ofSite(child), 0);
    return ofSite(profile.head) / FRAMES;
  });
}

async function timings(subject) {
  const times = (await play(subject, [])).map(({ time }) => time);
  return {
    "Script a frame, mean ms": mean(times),
    "Script a frame, p99 ms": percentile(times, 0.99),
  };
}

/** These do not vary from run to run. */
async function counts(subject) {
  const samples = await play(subject, [countWebGL]);
  return {
    "Draw calls a frame, mean": mean(samples.map(({ draws }) => draws)),
    "Draw calls a frame, most": Math.max(...samples.map(({ draws }) => draws)),
    "Allocated a frame, KB": (await allocation(subject)) / 1000,
    "GPU objects made in play": samples.reduce((sum, { made }) => sum + made, 0),
  };
}

for (const subject of subjects) subject.server = await serveFiles((path) => readFile(join(subject.folder ?? site, path)), HEADERS);
const figures = await measureInTurns(subjects, RUNS, timings);
for (const [index, subject] of subjects.entries()) {
  console.error(`${subject.name}: counting`);
  Object.assign(figures[index], await counts(subject));
  subject.server.stop();
}
printBesidePeer(subjects, figures);
