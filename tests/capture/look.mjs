// Draws sheets of Main Event's look: `node look.mjs SITE FOLDER [SHEET…]`. ONLY=CYAN,VOLT picks the fighters.
import { mkdir } from "node:fs/promises";
import { launchChromium } from "../browser/support/chromium.mjs";
import { act } from "../browser/support/data.mjs";
import { serveFolder } from "../browser/support/static-server.mjs";
import { differences, LEAST_DIFFERENCE } from "./lightness.mjs";
import { FIGHTERS, openStudio, STAGES } from "./studio.mjs";

const WIDE = [1280, 720];
const PHONE = [390, 750];
const KEYS = { "→": "KeyD", "←": "KeyA", "↓": "KeyS", L: "KeyF", H: "KeyG", S: "KeyH", T: "KeyT" };
const LEFT_HALF = [0.08, 0.08, 0.46, 0.9];

const [site, folder, ...names] = process.argv.slice(2);
const fighters = process.env.ONLY?.split(",") ?? FIGHTERS;
const server = await serveFolder(site);
const browser = await launchChromium();
const open = (size, stage) => openStudio(browser, server.url, size, stage);
const after = (fighter) => FIGHTERS[(FIGHTERS.indexOf(fighter) + 1) % FIGHTERS.length];

const SHEETS = {
  async stages() {
    for (const [name, size, columns, width] of [["wide", WIDE, 3, 640], ["phone", PHONE, 9, 210]]) {
      const studio = await open(size, 0);
      for (let stage = 1; stage <= STAGES; stage++) {
        await studio.nextStage();
        for (const [index, fighter] of fighters.entries()) {
          const [one, other] = [[-1.3, 1.3], [-7.5, -4.5], [-2, 5]][(index + 1 - stage + STAGES) % 3];
          await studio.fight({ fighter, x: one }, { fighter: after(fighter), x: other });
          await studio.keep(fighter);
        }
        await studio.save(`${folder}/stage-${stage}-${name}.png`, columns, width);
      }
    }
  },

  async fighters() {
    const studio = await open(WIDE);
    for (const color of [0, 1, 2, 3]) {
      for (const fighter of fighters) {
        await studio.fight({ fighter, color }, { fighter: after(fighter) });
        await studio.keep(fighter, LEFT_HALF);
      }
      await studio.save(`${folder}/colour-${color + 1}.png`, 5, 400);
    }
  },

  /** Each move that one press gives, on its first active tick. `cargo xtask sheets --moves` has the rest too, with their boxes. */
  async moves() {
    const studio = await open([854, 480]);
    for (const fighter of fighters) {
      const start = () => studio.fight({ fighter, x: -1.6, meter: 100 }, { fighter: after(fighter), x: 1.9 });
      await start();
      // The list is written only while it is open.
      await act(studio.page, "open move-list");
      await studio.page.evaluate(() => window.stepGame(0));
      await act(studio.page, "close");
      const rows = await studio.page.$$eval("#move-rows [data-side='0']", (rows) => rows.map((row) => ["kbd", "b", "td:nth-child(3)"].map((it) => row.querySelector(it).textContent)));
      for (const [input, name, startup] of rows.filter(([input]) => /^(.* )?[LHST]$/.test(input) && !/,|H \+/.test(input))) {
        await start();
        if (/[a-z]/.test(input)) await studio.press("KeyW").then(() => studio.step(10));
        await studio.press(...[...input].flatMap((sign) => KEYS[sign] ?? []));
        const { players } = await studio.step(1);
        await studio.step(Math.max(0, Number(startup) - players[0].frame));
        await studio.keep(name, [0.1, 0, 0.62, 1]);
      }
      await studio.save(`${folder}/moves-${fighter.toLowerCase()}.png`, 7, 280);
    }
  },

  async supers() {
    const studio = await open([854, 480]);
    for (const fighter of fighters) {
      await studio.fight({ fighter, x: -0.6, meter: 100 }, { fighter: after(fighter), x: 0.7, health: 120 });
      await studio.press("KeyY");
      for (const ticks of [6, 34, 28, 150]) await studio.step(ticks).then(() => studio.keep(fighter));
    }
    await studio.save(`${folder}/supers.png`, 4, 480);
  },

  async faces() {
    const studio = await open(WIDE);
    const HEAD = [0.26, 0.16, 0.24, 0.46];
    const scenes = [["calm", {}, [], 1], ["weary", { health: 100 }, [], 1], ["straining", {}, ["KeyG"], 3], ["shouting", {}, ["KeyH"], 15], ["wincing", {}, ["KeyL"], 16], ["bracing", {}, ["KeyL", "KeyA"], 16], ["thrown", {}, ["KeyO"], 10]];
    for (const fighter of fighters) {
      for (const [name, own, keys, ticks] of scenes) {
        await studio.fight({ fighter, x: -0.5, ...own }, { fighter: "CYAN", color: 1, x: keys.some((key) => /[LO]$/.test(key)) ? 0.5 : 1.6 });
        for (const key of keys) await studio.page.keyboard.down(key);
        await studio.step(ticks);
        for (const key of keys) await studio.page.keyboard.up(key);
        await studio.keep(name, HEAD);
      }
    }
    await studio.save(`${folder}/faces.png`, scenes.length, 230);
  },

  async silhouettes() {
    const studio = await open(WIDE);
    for (const [index, fighter] of fighters.entries()) {
      await studio.fight({ fighter }, { fighter: "VOLT", x: 1.9 });
      await studio.page.evaluate(keepSilhouette, { caption: `${index + 1}`, crop: LEFT_HALF });
    }
    await studio.save(`${folder}/silhouettes.png`, 5, 300);
  },

  async lightness() {
    const studio = await open([480, 270], 0);
    const results = [];
    for (let stage = 1; stage <= STAGES; stage++) {
      await studio.nextStage();
      for (const [fighter, color] of fighters.flatMap((fighter) => [[fighter, 0], [fighter, 2]])) {
        await studio.fight({ fighter, color }, { fighter, color: color + 1 });
        const sides = await studio.page.evaluate(differences);
        results.push(...sides.map((sights, side) => ({ fighter, color: color + side + 1, stage, least: Math.round(Math.min(...sights)) })));
      }
    }
    console.log(`The smallest of ${results.length} differences in lightness, each under the worst of four kinds of sight:`);
    console.table(results.sort((one, other) => one.least - other.least).slice(0, 8));
    if (!results.every(({ least }) => least >= LEAST_DIFFERENCE)) process.exitCode = 1;
  },
};

/** Runs in the page. */
function keepSilhouette(cell) {
  const [picture, stage] = ["all", "stage"].map((what) => window.takePicture(what));
  const [all, behind] = [picture, stage].map((it) => it.getContext("2d").getImageData(0, 0, it.width, it.height));
  for (let at = 0; at < all.data.length; at += 4) all.data.fill([0, 1, 2].some((it) => all.data[at + it] !== behind.data[at + it]) ? 0 : 255, at, at + 3);
  picture.getContext("2d").putImageData(all, 0, 0);
  window.cells.push({ ...cell, picture });
}

await mkdir(folder, { recursive: true });
for (const name of names.length > 0 ? names : Object.keys(SHEETS)) {
  if (!SHEETS[name]) throw new Error(`the sheets are ${Object.keys(SHEETS).join(", ")}`);
  await SHEETS[name]();
}
await browser.close();
await server.stop();
