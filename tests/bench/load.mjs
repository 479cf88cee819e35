// How soon each game can be played from a link, and a peer if one is named: `node load.mjs SITE [PEER]`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { serveFiles } from "../browser/support/static-server.mjs";
import { measureInTurns, printBesidePeer } from "./figures.mjs";
import { site, subjects, visit } from "./subjects.mjs";

const RUNS = 3;
const THROTTLED = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

function host(folder) {
  const packed = new Map();
  function read(path) {
    if (!packed.has(path)) packed.set(path, brotliCompressSync(readFileSync(join(folder, path))));
    return packed.get(path);
  }
  return serveFiles(read, { "content-encoding": "br" });
}

/** Runs in the page. Each game takes presses from its first frame on, and a match against the computer also waits for the later modules. */
async function timeLoading() {
  const [firstFrame, files] = [await window.firstFrame, performance.getEntries()];
  const bytes = files.filter(({ responseEnd }) => responseEnd <= firstFrame).reduce((sum, file) => sum + file.encodedBodySize, 0);
  const later = location.search.includes("p2=") ? files.filter(({ name }) => name.endsWith(".wasm")) : [];
  return { firstFrame, bytes, match: Math.max(firstFrame, ...later.map(({ responseEnd }) => responseEnd)) };
}

const load = (subject, network) => visit(subject, { network }, (page) => page.evaluate(timeLoading));

async function timings(subject) {
  const [plain, { bytes, firstFrame, match }] = [await load(subject), await load(subject, THROTTLED)];
  return {
    "Loaded before the first frame, KB": bytes / 1000,
    "First frame, ms": plain.firstFrame,
    "First frame, throttled, ms": firstFrame,
    "All that a match needs, throttled, ms": match,
  };
}

const ours = await host(site);
for (const subject of subjects) {
  subject.server = subject.folder ? await host(subject.folder) : ours;
  // This has its files compressed before any visit is timed.
  await load(subject);
}
printBesidePeer(subjects, await measureInTurns(subjects, RUNS, timings));
for (const { server } of subjects) server.stop();
