// Plays a few seconds of each game and saves them as the README's animation, and one moment as the picture that links show:
// `node readme.mjs SITE ANIMATION PICTURE`.
import WebP from "node-webpmux";
import { launchChromium } from "../browser/support/chromium.mjs";
import { serveFolder } from "../browser/support/static-server.mjs";

const VIEWPORT = { width: 960, height: 540 };
const SCALE = 0.75;
const TICKS_A_FRAME = 3;

// A step is a patch, or the keys to hold and for how many frames.
const SCENES = {
  "main-event": [
    { players: [{ fighter: "CYAN" }, { fighter: "MAGMA" }] },
    { phase: "playing", fighting: true, players: [{ x: -1.5, meter: 100 }, { x: 1.6, health: 400 }] },
    [["KeyD", "KeyW"], 10],
    [["KeyG"], 7],
    [["KeyF"], 4],
    [["KeyG"], 6],
    [["KeyD", "KeyH"], 7],
    [["KeyY"], 56],
  ],
  "alien-fighter": [
    { phase: "playing" },
    [["KeyD", "Semicolon"], 5],
    [["KeyD", "KeyW", "ArrowLeft"], 12],
    [["ArrowLeft", "KeyT"], 3],
    [["KeyK"], 5],
    [["KeyD"], 3],
    [["KeyF"], 9],
  ],
  "model-duel": [[[], 14], [["KeyA", "KeyS"], 6], [[], 4], [["KeyD", "KeyW"], 5], [["KeyK"], 12]],
  "trump-vs-biden": [[["Enter"], 8], { combo: 4 }, [["KeyD"], 17], [["Space"], 14], [["KeyA"], 6], [[], 14]],
};

const [site, file, preview] = process.argv.slice(2);
const server = await serveFolder(site);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: VIEWPORT });
const devTools = await page.context().newCDPSession(page);
const frames = [];

async function record(keys, count) {
  for (const key of keys) await page.keyboard.down(key);
  for (let frame = 0; frame < count; frame++) {
    await page.evaluate((ticks) => window.stepGame(ticks), TICKS_A_FRAME);
    const clip = { x: 0, y: 0, ...VIEWPORT, scale: SCALE };
    const { data } = await devTools.send("Page.captureScreenshot", { format: "webp", quality: 55, clip });
    const delay = (TICKS_A_FRAME * 1000) / 60;
    frames.push(await WebP.Image.generateFrame({ buffer: Buffer.from(data, "base64"), delay }));
  }
  for (const key of keys) await page.keyboard.up(key);
}

for (const [game, steps] of Object.entries(SCENES)) {
  await page.goto(`${server.url}?game=${game}&seed=1&clock=manual`, { waitUntil: "networkidle" });
  await page.waitForFunction(() => window.stepGame);
  for (const step of steps) {
    await (Array.isArray(step) ? record(...step) : page.evaluate((patch) => window.setGameState(patch), step));
  }
}
await WebP.Image.save(file, { frames, width: VIEWPORT.width * SCALE, height: VIEWPORT.height * SCALE, loops: 0 });

await page.setViewportSize({ width: 1200, height: 630 });
await page.goto(`${server.url}?game=main-event&seed=1&clock=manual`, { waitUntil: "networkidle" });
await page.waitForFunction(() => window.stepGame);
await page.addStyleTag({ content: "#buttons, #pause-button, #overlay { display: none !important; }" });
await page.evaluate(() => {
  window.setGameState({ players: [{ fighter: "LUNA" }, { fighter: "CYAN" }] });
  window.setGameState({ phase: "playing", fighting: true, players: [{ x: -0.85, health: 700, meter: 120 }, { x: 0.75, health: 600, meter: 70 }] });
  window.stepGame(60);
});
await page.keyboard.down("KeyG");
await page.evaluate(() => {
  while (window.stepGame(1).players[1].action !== "hitstun");
  window.stepGame(4);
});
await page.screenshot({ path: preview, quality: 80 });
await browser.close();
await server.stop();
