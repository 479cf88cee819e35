// Imports OBJ archives with Ringside, and with Three.js and JSZip in the same page: `node import.mjs SITE`.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchChromium } from "../browser/support/chromium.mjs";
import { tubeObj, zipOf } from "../browser/support/models.mjs";
import { serveFolder } from "../browser/support/static-server.mjs";
import { countWebGL, skipDrawing } from "../browser/support/webgl.mjs";
import { median, printTable, rounded } from "./figures.mjs";
import { timeImport } from "./importing.mjs";

const RUNS = 5;
const PEER = `
  import JSZip from "jszip";
  import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
  window.importWithThree = async (file) => {
    const text = await (await JSZip.loadAsync(file)).file("tube.obj").async("string");
    return new OBJLoader().parse(text).children[0].geometry.attributes.position.count / 3;
  };`;

const resolveDir = fileURLToPath(new URL(".", import.meta.url));
const peer = (await build({ stdin: { contents: PEER, resolveDir }, bundle: true, minify: true, write: false })).outputFiles[0];
const [server, browser] = [await serveFolder(process.argv[2]), await launchChromium()];

async function run(who, buffer) {
  const page = await browser.newPage({ viewport: { width: 480, height: 270 }, serviceWorkers: "block" });
  // The software renderer would take the cores that are being measured.
  for (const script of [skipDrawing, countWebGL]) await page.addInitScript(script);
  await page.goto(`${server.url}?game=alien-fighter`, { waitUntil: "networkidle" });
  await page.addScriptTag({ content: peer.text });
  const result = await timeImport(page, { name: "tube.zip", mimeType: "application/zip", buffer }, who);
  await page.close();
  return result;
}

const rows = [["Triangles", "Ringside, ms", "Three.js, ms", "Ratio", "Longest gap between frames, ms"]];
for (const rings of [200, 2000]) {
  const [triangles, archive] = [rings * 500, await zipOf({ "tube.obj": tubeObj(rings, 250) })];
  const results = { Ringside: [], Three: [] };
  for (let turn = 0; turn < RUNS; turn += 1) for (const who in results) results[who].push(await run(who, archive));
  if (Object.values(results).flat().some((result) => result.triangles !== triangles)) throw new Error("a count is wrong");
  const medians = (name) => Object.values(results).map((runs) => rounded(median(runs.map((result) => result[name]))));
  const [ours, theirs] = medians("time");
  rows.push([triangles, ours, theirs, (ours / theirs).toFixed(2), medians("longestGap").join(" against ")]);
}
printTable(rows);
console.log(`Ten times the size takes ${(rows[2][1] / rows[1][1]).toFixed(1)} times as long.`);
await browser.close();
server.stop();
