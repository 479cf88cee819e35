// Opens Main Event on the manual clock, and takes pictures of its canvas.
import { readdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";

const namesIn = (folder) => readdirSync(new URL(`../../content/${folder}`, import.meta.url)).sort().map((file) => file.replace(/^\d+-|\.ron$/g, ""));
export const FIGHTERS = ["fighters", "boss"].flatMap(namesIn).map((name) => name.toUpperCase());
export const STAGES = namesIn("stages").length;

/** Runs in the page. Only a picture is drawn, and it may leave out the fighters. */
function installCamera() {
  const gl = WebGL2RenderingContext.prototype;
  const draw = gl.drawElementsInstanced;
  let wanted = "nothing";
  gl.drawElementsInstanced = function (mode, count, type, ...rest) {
    const isFighter = type === this.UNSIGNED_INT && !this.isEnabled(this.BLEND);
    if (wanted === "all" || (wanted === "stage" && !isFighter)) draw.call(this, mode, count, type, ...rest);
  };
  window.takePicture = (what = "all") => {
    wanted = what;
    window.stepGame(0);
    wanted = "nothing";
    const view = document.getElementById("view");
    const copy = new OffscreenCanvas(view.width, view.height);
    copy.getContext("2d", { willReadFrequently: true }).drawImage(view, 0, 0);
    return copy;
  };
  window.cells = [];
}

/** `stage` counts from 1. */
export async function openStudio(browser, url, [width, height], stage = 5) {
  const page = await browser.newPage({ viewport: { width, height }, serviceWorkers: "block" });
  await page.addInitScript(installCamera);
  await page.goto(`${url}?game=main-event&seed=1&clock=manual`);
  await page.waitForFunction(() => window.stepGame);
  const step = (ticks) => page.evaluate((ticks) => window.stepGame(ticks), ticks);
  const patch = (patch) => page.evaluate((patch) => window.setGameState(patch), patch);

  async function nextStage() {
    await patch({ phase: "select" });
    await page.$eval("[data-action='option 0']", (button) => button.click());
    await step(2);
  }
  for (let turn = 0; turn < stage; turn++) await nextStage();

  return {
    page,
    step,
    patch,
    nextStage,

    /** Starts a round. Each player is a patch. */
    async fight(...players) {
      await patch({ phase: "select" });
      await step(30);
      await patch({ players: players.map(({ fighter, color = 0 }) => ({ fighter, color })) });
      await patch({ phase: "playing" });
      await patch({ fighting: true, players: players.map((player, side) => ({ x: [-1.3, 1.3][side], ...player })) });
      await step(40);
    },

    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      await step(1);
      for (const key of keys) await page.keyboard.up(key);
    },

    /** Adds a cell to the sheet. `crop` is the left, the top, the width and the height, as shares. */
    keep: (caption, crop = [0, 0, 1, 1]) => page.evaluate((cell) => void window.cells.push({ ...cell, picture: window.takePicture() }), { caption, crop }),

    async save(file, columns, cellWidth) {
      const url = await page.evaluate(arrange, { columns, cellWidth });
      await writeFile(file, Buffer.from(url.split(",")[1], "base64"));
      console.log(file);
    },
  };
}

/** Runs in the page. */
function arrange({ columns, cellWidth }) {
  const cells = window.cells.splice(0);
  const areaOf = ({ picture, crop }) => crop.map((share, index) => share * (index % 2 === 0 ? picture.width : picture.height));
  const [, , wide, tall] = areaOf(cells[0]);
  const cellHeight = Math.round((cellWidth * tall) / wide);
  const sheet = Object.assign(document.createElement("canvas"), { width: columns * cellWidth, height: Math.ceil(cells.length / columns) * cellHeight });
  const context = Object.assign(sheet.getContext("2d"), { imageSmoothingQuality: "high", font: "bold 13px sans-serif" });
  cells.forEach((cell, index) => {
    const [left, top] = [(index % columns) * cellWidth, Math.floor(index / columns) * cellHeight];
    context.drawImage(cell.picture, ...areaOf(cell), left, top, cellWidth - 2, cellHeight - 2);
    context.fillText(cell.caption, left + 4, top + 14);
  });
  return sheet.toDataURL();
}
