// Makes a puppet from photos of two sizes: `node photo.mjs SITE`.
import { launchChromium } from "../browser/support/chromium.mjs";
import { photoOfPage } from "../browser/support/pictures.mjs";
import { serveFolder } from "../browser/support/static-server.mjs";
import { countWebGL, skipDrawing } from "../browser/support/webgl.mjs";
import { median, printTable, rounded } from "./figures.mjs";
import { timeImport } from "./importing.mjs";

const RUNS = 5;
const [server, browser] = [await serveFolder(process.argv[2]), await launchChromium()];

const rows = [["Megapixels", "File, MB", "Until it is on screen, ms", "Longest gap between frames, ms"]];
for (const width of [1275, 4032]) {
  const [buffer, results] = [await photoOfPage(await browser.newPage(), { width }), []];
  for (let turn = 0; turn < RUNS; turn += 1) {
    const page = await browser.newPage({ viewport: { width: 480, height: 270 }, serviceWorkers: "block" });
    for (const script of [skipDrawing, countWebGL]) await page.addInitScript(script);
    await page.goto(`${server.url}?game=alien-fighter`, { waitUntil: "networkidle" });
    // As for a player, who takes the photo from this screen.
    await page.$eval('[data-action="open characters"]', (button) => button.click());
    await page.waitForSelector("#character-form");
    results.push(await timeImport(page, { name: "page.jpg", mimeType: "image/jpeg", buffer }));
    if (!(await page.isVisible("#joints-open"))) throw new Error("the figure got no joints");
    await page.close();
  }
  const medians = ["time", "longestGap"].map((name) => rounded(median(results.map((result) => result[name]))));
  rows.push([((0.75 * width * width) / 1e6).toFixed(1), (buffer.length / 1e6).toFixed(1), ...medians]);
}
printTable(rows);
console.log(`Ten times the pixels take ${(rows[2][2] / rows[1][2]).toFixed(1)} times as long.`);
await browser.close();
server.stop();
