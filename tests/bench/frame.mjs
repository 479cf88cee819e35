// Times a frame's callbacks and a one-pixel `readPixels` after them, which waits for the picture: `node frame.mjs SITE [PEER]`.
import { launchChromium } from "../browser/support/chromium.mjs";
import { serveFolder } from "../browser/support/static-server.mjs";
import { withoutAntialiasing } from "../browser/support/webgl.mjs";
import { median, printTable, rounded } from "./figures.mjs";
import { takeOverFrames, watchFirstFrame } from "./instruments.mjs";
import { getReady, keysAt, peer, site, subjects } from "./subjects.mjs";

const VIEWPORT = { width: 640, height: 360 };
/** Past Main Event's entrance. These frames are run without being drawn. */
const LEAD_IN = 240;
const ROUNDS = 8;
const FRAMES_A_ROUND = 6;
const QUALITIES = { High: 1, Medium: 2, Low: 3 };

/** Runs in the page. */
function allowSkipping() {
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((name) => /^(draw(Arrays|Elements)|clear$)/.test(name))) {
    const original = gl[name];
    gl[name] = function (...values) {
      if (!window.isSkipping) original.apply(this, values);
    };
  }
  const now = performance.now.bind(performance);
  window.timeFrame = async (keys) => {
    const [script, began, { drawnWith }] = [await window.runFrame(keys), now(), window];
    drawnWith.readPixels(0, 0, 1, 1, drawnWith.RGBA, drawnWith.UNSIGNED_BYTE, new Uint8Array(4));
    return script + now() - began;
  };
}

const browser = await launchChromium();

async function open(subject, quality) {
  const [server, page] = [await serveFolder(subject.folder ?? site), await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" })];
  await page.addInitScript((quality) => (localStorage["ringside.settings"] = JSON.stringify({ version: 1, quality })), quality);
  // The peer has no antialiasing, and in software it costs about as much as the rest of a frame.
  for (const script of [withoutAntialiasing, allowSkipping, takeOverFrames, watchFirstFrame]) await page.addInitScript(script);
  await page.goto(`${server.url}?${subject.query}&seed=7`, { waitUntil: "networkidle" });
  await getReady(page, subject);
  let frame = 0;
  const run = (count, isSkipping) =>
    page.evaluate(async ([script, isSkipping]) => {
      const times = [];
      window.isSkipping = isSkipping;
      for (const keys of script) times.push(await window.timeFrame(keys));
      return times;
    }, [Array.from({ length: count }, () => keysAt(frame++, subject)), isSkipping]);
  await run(LEAD_IN, true);
  await run(FRAMES_A_ROUND, false);
  return { subject, run, times: [], stop: () => page.close().then(server.stop) };
}

const rows = [];
for (const [title, quality] of Object.entries(QUALITIES)) {
  const pages = [];
  for (const subject of subjects) pages.push(await open(subject, quality));
  // The pages take turns, so that a busy moment falls on all of them.
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { run, times } of pages) times.push(...(await run(FRAMES_A_ROUND, false)));
  }
  const [times, ratio] = [pages.map(({ times }) => median(times)), (time) => ` (${(time / times.at(-1)).toFixed(2)}×)`];
  rows.push([`${title}, ms`, ...pages.map(({ subject }, index) => rounded(times[index]) + (peer && !subject.folder ? ratio(times[index]) : ""))]);
  for (const { stop } of pages) await stop();
}
await browser.close();
printTable([["", ...subjects.map(({ name }) => name)], ...rows]);
