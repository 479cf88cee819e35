// How soon the Maker shows a change, a problem and a verdict: `node maker.mjs SITE`.
import { launchChromium } from "../browser/support/chromium.mjs";
import { serveFolder } from "../browser/support/static-server.mjs";
import { skipDrawing } from "../browser/support/webgl.mjs";
import { median, percentile, printTable, rounded } from "./figures.mjs";

const [server, browser] = [await serveFolder(process.argv[2]), await launchChromium(["--disable-gpu-compositing"])];
const page = await browser.newPage({ viewport: { width: 390, height: 750 }, serviceWorkers: "block" });
page.setDefaultTimeout(120_000);
// Drawing in software would take the core that a graphics card leaves to the judge.
await page.addInitScript(skipDrawing);
const press = (text, inside = "#maker") => page.locator(`${inside} button`, { hasText: text }).first().click();

/** Runs in the page. For each tile, the milliseconds from a press until the frame that shows it has been sent. */
async function timeChanges() {
  const times = [];
  for (const tile of [...document.querySelectorAll("#maker .tile")].slice(0, 10)) {
    await new Promise((resolve) => setTimeout(resolve, 400));
    const start = performance.now();
    tile.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  return times;
}

/** Runs in the page. Types a change into the file, and watches the frames until the seal is one of these. */
async function timeSeal({ pattern, replacement, seals }) {
  const [field, start, gaps] = [document.querySelector("#maker-text"), performance.now(), []];
  Object.assign(field, { value: field.value.replace(new RegExp(pattern), replacement) }).dispatchEvent(new Event("input"));
  for (let last = await new Promise(requestAnimationFrame); !seals.includes(document.querySelector(".seal[role]").dataset.seal); ) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return { time: performance.now() - start, gaps };
}

const samples = { "A part shows": [], "A move shows": [], "The first problem": [], "The whole verdict": [], "A frame, while it judges": [] };
const [parts, moves, problems, verdicts, frames] = Object.values(samples);
for (const name of ["CYAN", "MAGMA", "TOXIC", "VOID", "VOLT", "QUARTZ", "LUNA", "PISTON"]) {
  await page.goto(`${server.url}?game=main-event&mode=maker`);
  await page.locator("#maker .faces-only").last().getByText(name).click();
  await press("Words", "#maker > nav");
  await press("The file");
  const { time, gaps } = await page.evaluate(timeSeal, { pattern: "(?<=health: \\d+)0,", replacement: "1,", seals: ["fair", "unfair"] });
  verdicts.push(time);
  frames.push(...gaps);
  problems.push((await page.evaluate(timeSeal, { pattern: '(?<=input: "5L",.*damage: )\\d+', replacement: "400", seals: ["unfair"] })).time);
  if (!["CYAN", "MAGMA"].includes(name)) continue;
  await press("Body", "#maker > nav");
  parts.push(...(await page.evaluate(timeChanges)));
  await press("Moves", "#maker > nav");
  await page.click("#maker .tile");
  moves.push(...(await page.evaluate(timeChanges)));
}
const row = ([what, times]) => [what, ...[median(times), percentile(times, 0.99)].map(rounded)];
printTable([["Milliseconds", "Median", "99th percentile"], ...Object.entries(samples).map(row)]);
await browser.close();
server.stop();
