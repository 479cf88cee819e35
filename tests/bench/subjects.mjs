// The games that a benchmark plays, and a peer if its arguments are `SITE PEER`.
import { launchChromium } from "../browser/support/chromium.mjs";
import { watchFirstFrame } from "./instruments.mjs";

const VIEWPORT = { width: 480, height: 270 };

export const [site, peer] = process.argv.slice(2);
/** `taps` are pressed in turn, one every half second, while A and D are held in turn. */
export const subjects = [
  { name: "Alien Fighter", query: "game=alien-fighter&p2=5", opening: ["KeyF", "Enter"], taps: ["KeyF", "KeyH"] },
  { name: "Model Duel", query: "game=model-duel", taps: ["KeyJ", "Space", "KeyR"], ready: "[data-characters=ready]" },
  { name: "Trump vs Biden", query: "game=trump-vs-biden", taps: ["Space"] },
  { name: "Main Event", query: "game=main-event&p2=5", opening: ["KeyF", "Enter"], taps: ["KeyG", "KeyH"] },
  ...(peer ? [{ name: "Peer", folder: peer, query: "", taps: ["Space"] }] : []),
];

/** Each visit has a new browser, so that no cache is warm. */
export async function visit({ server, query }, { scripts = [], network }, measure) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
    // A player's browser has its GPU process running already.
    await page.evaluate(() => document.createElement("canvas").getContext("webgl2").getError());
    await page.waitForTimeout(1000);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    if (network) await devtools.send("Network.emulateNetworkConditions", network);
    for (const script of [...scripts, watchFirstFrame]) await page.addInitScript(script);
    await page.goto(`${server.url}?${query}&seed=7`, { waitUntil: "networkidle" });
    return await measure(page, devtools);
  } finally {
    await browser.close();
  }
}

export async function getReady(page, { opening = [], ready }) {
  if (ready) await page.waitForSelector(ready, { state: "attached" });
  // A real press lets the sound start.
  await page.keyboard.press("KeyZ");
  await page.evaluate(async (opening) => {
    while (!window.drawnWith) await window.runFrame();
    for (const code of opening) for (const type of ["keydown", "keyup"]) await window.runFrame([[type, code]]);
  }, opening);
}

/** The key events of a fight's frame, as `runFrame` takes them. */
export function keysAt(frame, { taps }) {
  const [held, tapped] = [frame % 120 < 60 ? "KeyA" : "KeyD", taps[Math.floor(frame / 30) % taps.length]];
  const keys = [];
  if (frame % 60 === 0 || frame % 60 === 59) keys.push([frame % 60 ? "keyup" : "keydown", held]);
  if (frame % 30 === 0 || frame % 30 === 4) keys.push([frame % 30 ? "keyup" : "keydown", tapped]);
  return keys;
}
