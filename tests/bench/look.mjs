// What Main Event's look costs: the download before player select, and making each body. `node look.mjs SITE`.
import { statSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../browser/support/chromium.mjs";
import { serveFolder } from "../browser/support/static-server.mjs";
import { skipDrawing } from "../browser/support/webgl.mjs";
import { FIGHTERS } from "../capture/studio.mjs";
import { median, printTable, rounded } from "./figures.mjs";

const [site] = process.argv.slice(2);
const [server, browser] = [await serveFolder(site), await launchChromium()];
const kilobytes = (names) => rounded([...names].reduce((sum, name) => sum + (statSync(join(site, `${name}.gz`), { throwIfNoEntry: false })?.size ?? 0), 0) / 1000);

/** The look is asked for as select shows, so all that was asked for before it is what select needs. */
async function weigh() {
  const [page, names] = [await browser.newPage({ serviceWorkers: "block" }), []];
  page.on("request", (request) => names.push(new URL(request.url()).pathname.slice(1) || "index.html"));
  await page.goto(`${server.url}?game=main-event&p2=3`, { waitUntil: "networkidle" });
  await page.close();
  const firstOfLook = names.findIndex((name) => name.startsWith("look."));
  return [names.slice(0, firstOfLook), names].map((names) => kilobytes(new Set(names)));
}

/** Runs in the page. A colour that has not been seen yet needs a body of its own. */
function timeBodies(fighters) {
  const time = (fighter, color) => {
    const began = performance.now();
    window.setGameState({ players: [{ fighter, color }] });
    window.stepGame(0);
    return performance.now() - began;
  };
  return fighters.map((fighter) => [1, 2, 3].map((color) => time(fighter, color)));
}

const [beforeSelect, whole] = await weigh();
const page = await browser.newPage({ viewport: { width: 480, height: 270 }, serviceWorkers: "block" });
await page.addInitScript(skipDrawing);
await page.goto(`${server.url}?game=main-event&clock=manual`, { waitUntil: "networkidle" });
const times = (await page.evaluate(timeBodies, FIGHTERS)).map(median);
printTable([
  ["Main Event against the computer", ""],
  ["Before player select, gzip KB", beforeSelect],
  ["With the look, gzip KB", whole],
  ["A frame that makes a new body, median ms", rounded(median(times))],
  ["The same for the slowest fighter, ms", rounded(Math.max(...times))],
]);
await browser.close();
await server.stop();
