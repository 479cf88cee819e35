// Working the Maker as a player does.
import { execFileSync } from "node:child_process";
import { visit } from "./online.mjs";
import { RINGSIDE } from "./ringside-server.mjs";

export const PHONE = { viewport: { width: 390, height: 750 }, touch: true };
/** A verdict takes some seconds of a core that the other tests want too. */
export const JUDGING = { timeout: 150_000 };

export const rosterFile = (name) => execFileSync(RINGSIDE, ["fighter", "export", name], { encoding: "utf8" });

export function linkToEditedCyan() {
  const input = rosterFile("CYAN").replace('"CYAN"', '"<i>NOVA"').replace("health: 1000", "health: 1111");
  return `#fighter=${execFileSync(RINGSIDE, ["fighter", "link", "-"], { input, encoding: "utf8" }).trim()}`;
}

/** Opens an address of the server at `url` on a phone. It takes the options of `visit`. */
export async function openMaker(t, url, rest = "?game=main-event&mode=maker", options = {}) {
  const visitor = await visit(t, url + rest, { ...PHONE, ...options });
  return { ...visitor, ...makerAt(visitor.page) };
}

export function makerAt(page) {
  const presses = [];
  /** Taps the button with this text, inside what the selector finds. */
  async function tap(text, inside = "#maker") {
    presses.push(text);
    await page.locator(`${inside} button`).filter({ has: page.getByText(text), visible: true }).or(page.locator(inside).getByRole("button", { name: text, exact: true })).first().tap();
  }
  const tab = (name) => tap(name, "#maker > nav");

  async function pickMove(old, name) {
    await tab("Moves");
    await tap(old, "#maker .cards");
    // The new tile may be where the old one was, and the page ignores the second half of a double tap.
    await page.waitForTimeout(500);
    await tap(name, "#maker .cards");
  }

  async function showFile() {
    await tab("Words");
    await tap("The file");
    return page.inputValue("#maker-text");
  }

  const sealed = (seal, selector = "#maker .seal") => page.waitForSelector(`${selector}[data-seal=${seal}]`, JUDGING);
  return { presses, tap, tab, pickMove, showFile, sealed };
}
