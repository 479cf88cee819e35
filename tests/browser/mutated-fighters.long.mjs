// Random and damaged fighters' files, natively and in the page. RINGSIDE_MUTATIONS sets how many.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";
import { openMaker } from "./support/maker.mjs";
import { startRooms, visit } from "./support/online.mjs";
import { RINGSIDE } from "./support/ringside-server.mjs";

const COUNT = Number(process.env.RINGSIDE_MUTATIONS ?? 10_000);

/** Runs in the Maker. */
function type(text) {
  Object.assign(document.querySelector("#maker-text"), { value: text }).dispatchEvent(new Event("input"));
  return document.querySelector(".mistake span")?.textContent;
}

/** Runs in a page on the manual clock. */
async function playReplay({ replay, ticks, hash }) {
  const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  location.replace(`#replay=${replay}`);
  await changed;
  for (let tries = 0; tries < 200 && window.stepGame(ticks).hash !== hash; tries += 1) await new Promise((resolve) => setTimeout(resolve, 20));
  return window.getGameState();
}

test("each gets the same refusal, or plays a match to the same end", { timeout: 3_600_000 }, async (t) => {
  const { url } = await startRooms(t);
  const maker = await openMaker(t, url, "?game=main-event&mode=maker&clock=manual");
  await maker.tap("CYAN");
  await maker.showFile();
  const viewer = await visit(t, `${url}?game=main-event&clock=manual`);
  const counts = { refused: 0, played: 0 };
  for await (const line of createInterface(spawn(join(dirname(RINGSIDE), "examples/mutations"), [`${COUNT}`]).stdout)) {
    const native = JSON.parse(line);
    if (native.cause) {
      assert.ok((await maker.page.evaluate(type, native.text))?.includes(native.cause), `${native.seed}: ${native.cause}`);
    } else {
      const { hash, gameOver } = await viewer.page.evaluate(playReplay, native);
      assert.deepEqual([hash, gameOver], [native.hash, true], `${native.seed}`);
    }
    counts[native.cause ? "refused" : "played"] += 1;
    // A page keeps each fighter that it has read.
    if (!native.cause && counts.played % 500 === 0) await viewer.reload();
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.refused + counts.played === COUNT && Math.min(counts.refused, counts.played) > COUNT / 10);
});
