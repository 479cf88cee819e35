// Tabs, characters and the exported file, for the tests of what the browser keeps.
import { readFile } from "node:fs/promises";
import { drop, tubeObj } from "./models.mjs";
import { skipDrawing } from "./webgl.mjs";

export const NAME = "#characters [name=name]";

export const act = (page, action) => page.$eval(`[data-action="${action}"]`, (button) => button.click());
export const characterNames = (page) => page.locator("#characters [name=character] option").allTextContents();

/** Waits until the character screen has the character of that name ready. */
export const shown = (page, name) => page.waitForFunction(([field, name]) => {
  const input = document.querySelector(field);
  return input?.checkVisibility() && input.value === name && document.getElementById("character-progress").hidden;
}, [NAME, name]);

export async function makeCharacter(page, name) {
  await drop(page, { [`${name}.obj`]: tubeObj(2, 4) });
  await shown(page, name);
}

export async function anotherTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.addInitScript(skipDrawing);
  await tab.goto(url);
  await tab.waitForFunction(() => window.stepGame);
  return tab;
}

export async function closeMenus(page) {
  while (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
}

/** Resolves to the file's name and bytes. */
export async function exportData(page, { withSecret = false } = {}) {
  await closeMenus(page);
  await act(page, "open settings");
  await page.click("text='Your data' >> visible=true");
  if (withSecret || (await page.isVisible("#data-secret"))) await page.setChecked("#data-secret", withSecret);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#data-export")]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Drops the file, and resolves to what the page then says: the lines of its plan, with their ticks, or else its message. */
export async function offerImport(page, { name = "mine.ringside", bytes }) {
  await page.$eval("#data-status", (status) => (status.textContent = ""));
  await drop(page, { [name]: bytes });
  await page.locator("#data-apply").or(page.locator("#data-status", { hasText: /[^…]$/ })).waitFor();
  const plan = await page.$$eval("#data-plan li", (lines) => lines.map((line) => `${{ true: "☑ ", false: "☐ " }[line.querySelector("input")?.checked] ?? ""}${line.innerText.trim()}`));
  return plan.length > 0 ? plan : page.textContent("#data-status");
}

export async function agreeToImport(page) {
  await page.click("#data-apply");
  await page.locator("#data-status", { hasText: /Imported|Nothing has changed/ }).waitFor();
}

/** Before the page's own scripts: IndexedDB is full while `localStorage` is. */
export function shareOneQuota() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (localStorage.filler0) throw new DOMException("The quota has been exceeded", "QuotaExceededError");
    return put.apply(this, values);
  };
}

export function fillStorage(page) {
  return page.evaluate(() => {
    for (let [size, count] = [1 << 22, 0]; size > 0; size >>= 1) {
      try {
        localStorage[`filler${count}`] = (localStorage[`filler${count}`] ?? "") + "x".repeat(size);
      } catch {
        count = Number("filler0" in localStorage);
      }
    }
  });
}

export const freeStorage = (page) => page.evaluate(() => ["filler0", "filler1"].forEach((key) => localStorage.removeItem(key)));
