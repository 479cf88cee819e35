import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible, axeViolations, faintTexts, smallTargets } from "./support/accessibility.mjs";
import { PHONE, play } from "./support/play.mjs";
import { assertEveryScreenIsAccessible } from "./support/screens.mjs";

test("on a phone, every screen passes axe-core and has readable text and large targets", (t) => assertEveryScreenIsAccessible(t, PHONE));

test("the message of a browser that cannot play passes too, and each check can fail", async (t) => {
  const noWebGL = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const { page } = await play(t, null, { waitForGame: false, initScripts: [noWebGL] });
  await page.locator("#problem").waitFor();
  await assertAccessible(page);

  await page.$eval("#problem", (problem) => {
    problem.querySelector("p").style.color = "#556";
    problem.appendChild(document.createElement("button")).style.cssText = "min-height: 0; height: 30px";
  });
  assert.match(`${await axeViolations(page)}`, /button-name/);
  assert.match(`${await faintTexts(page)}`, /needs WebGL2/);
  assert.match(`${await smallTargets(page)}`, /× 30 px/);
});
