// What a player does on the character screen.
import { drop } from "./models.mjs";
import { play } from "./play.mjs";
import { pictureAfter } from "./webgl.mjs";

export const field = (name) => `#characters [name="${name}"]`;

/** Opens a game, and adds what a player does with characters. */
export async function withCharacters(t, id, options) {
  const game = await play(t, id, options);
  const { page } = game;
  const castReady = () => page.waitForSelector("body[data-characters=ready]", { state: "attached" });
  const idle = () => page.waitForSelector("#character-progress", { state: "hidden" });

  async function bring(files, name) {
    await drop(page, files);
    await page.waitForFunction((name) => document.querySelector("#characters [name=name]")?.value === name, name);
    await idle();
  }

  async function fight() {
    await page.click("[data-action=fight]");
    await castReady();
  }

  /** How many pixels are strongly yellow, and strongly magenta, after `ticks`. No stage has either colour. */
  async function colors(ticks = 0) {
    const [picture, found] = [await pictureAfter(page, ticks), { yellow: 0, magenta: 0 }];
    for (let at = 0; at < picture.length; at += 4) {
      const [red, green, blue] = picture.slice(at, at + 3);
      if (red > 90 && green > red * 0.85 && blue < red * 0.45) found.yellow += 1;
      if (red > 90 && blue > red * 0.85 && green < red * 0.25) found.magenta += 1;
    }
    return found;
  }

  const names = () => page.$$eval(`${field("character")} option`, (all) => all.map((option) => option.text));
  return { ...game, castReady, idle, bring, fight, colors, names };
}
