// The figures that a player copies into a bug report.
import assert from "node:assert/strict";
import test from "node:test";
import { act, closeMenus } from "./support/data.mjs";
import { play } from "./support/play.mjs";

test("the figures show over the game, and are copied with the device's name", async (t) => {
  const { page, press } = await play(t, "trump-vs-biden", { context: { permissions: ["clipboard-read", "clipboard-write"] } });
  await act(page, "open settings");
  await page.check("#show-figures");
  await page.waitForSelector("#copy-figures");
  await closeMenus(page);
  await press("KeyA");
  await page.locator("#figures", { hasText: /Frame: \d[^]*Press to picture: \d/ }).waitFor();
  await act(page, "open settings");
  await page.click("#copy-figures");
  await page.locator("#notice", { hasText: "copied" }).waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^Frame: \d[^]*\ntrump-vs-biden \d+×\d+\n.+\nMozilla.*\nweb_bg\.\w+\.wasm$/);
});
