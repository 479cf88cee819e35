// Each of the Maker's screens, at the smallest sizes and at a desk's.
import assert from "node:assert/strict";
import test from "node:test";
import { axeViolations, smallTargets } from "./support/accessibility.mjs";
import { openMaker } from "./support/maker.mjs";
import { startRooms } from "./support/online.mjs";

const STEPS = [["Gallery"], ["Built in"], ["Remix"], ["Colours"], ["Shape"], ["Style"], ["Moves", "#maker > nav"], ["S", "#maker .cards"], ["Tune"], ["Timeline"],
  ["Words", "#maker > nav"], ["The file"], ["Fair", "#maker > nav"], ["Share", "#maker > nav"]];

/** Runs in the page. A row of chips scrolls sideways by design. */
function faultsOfLayout() {
  const [panel, stage] = ["#maker-panel", "#maker > .arena"].map((selector) => document.querySelector(selector));
  const isCut = (one) => !one.closest(".chips, h1") && (one.getBoundingClientRect().right > innerWidth + 1 || one.scrollWidth > one.clientWidth + 1);
  const cut = [...document.querySelectorAll("#maker :is(button, label, p, h2)")].filter(isCut).map((one) => `"${one.textContent.trim()}" is cut off`);
  return [...cut, ...[panel, stage].filter((one) => one.clientHeight < 140).map((one) => `${one.id || one.className} has no room`)];
}

for (const [width, height] of [[320, 568], [640, 360], [780, 290], [1280, 720]]) {
  test(`the Maker fits ${width} by ${height}, and is accessible`, { timeout: 180_000 }, async (t) => {
    const { page, tap } = await openMaker(t, (await startRooms(t)).url, undefined, { viewport: { width, height } });
    const faults = [];
    for (const step of [undefined, ...STEPS]) {
      if (step) await tap(...step);
      await page.waitForSelector("#maker-panel :is(button, progress, h2) >> visible=true");
      const found = [...(await page.evaluate(faultsOfLayout)), ...(await smallTargets(page)), ...(width === 320 ? await axeViolations(page) : [])];
      faults.push(...found.map((fault) => `${step?.[0]}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}
