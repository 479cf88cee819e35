import assert from "node:assert/strict";
import test from "node:test";
import { castLoaded, GAMES, nextFrame, play } from "./support/play.mjs";
import { runInPage, runNatively } from "./support/scripted-run.mjs";
import { countWebGL, keepWasmMemory } from "./support/webgl.mjs";

/** Runs in the page: rounds with attacks in them, each ended and restarted. Gives how many began again. */
function restart(times) {
  const press = (code) => ["keydown", "keyup"].forEach((type) => dispatchEvent(new KeyboardEvent(type, { code })));
  let restarts = 0;
  for (let round = 0; round < times; round += 1) {
    window.setGameState({ players: [{ x: -1 }, { x: 1 }] });
    ["KeyF", "KeyH", "KeyK", "Space"].forEach(press);
    window.stepGame(20);
    window.setGameState({ players: [{ health: 0 }] });
    const { gameOver } = window.stepGame(70);
    press("KeyR");
    if (gameOver && window.stepGame().phase === "playing") restarts += 1;
  }
  return restarts;
}

test("100 restarts leave listeners, nodes, GPU objects and memory level", async (t) => {
  // Without Web Audio: sounds that are still playing would count as listeners.
  const noAudio = () => delete window.AudioContext;
  const { page, startRound } = await play(t, null, { initScripts: [countWebGL, keepWasmMemory, noAudio] });
  const session = await page.context().newCDPSession(page);
  async function holdings() {
    // Replaced text lives on until the next layout.
    await nextFrame(page);
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const inPage = await page.evaluate(() => ({ gpu: window.webgl.created, bytes: window.wasmMemory.buffer.byteLength }));
    return { nodes, jsEventListeners, ...inPage };
  }

  for (const id of GAMES) {
    await startRound(id);
    await castLoaded(page);
    await page.evaluate(restart, 5);
    const before = await holdings();
    assert.equal(await page.evaluate(restart, 100), 100);
    for (const [kind, count] of Object.entries(await holdings())) {
      assert.ok(count <= before[kind], `${id}: ${kind} grew from ${before[kind]} to ${count}`);
    }
  }
});

test("through whole matches a frame takes at most 40 draw calls, and no effect creates a GPU object", async (t) => {
  const { page, goTo } = await play(t, "alien-fighter", { initScripts: [countWebGL] });
  await page.evaluate(() => {
    const { stepGame } = window;
    window.stepGame = (ticks) => {
      const before = window.webgl.draws;
      const state = stepGame(ticks);
      window.mostDraws = Math.max(window.mostDraws ?? 0, window.webgl.draws - before);
      return state;
    };
  });

  for (const id of GAMES) {
    await goTo(id);
    await castLoaded(page);
    const created = await page.evaluate(() => ((window.mostDraws = 0), window.webgl.created));
    await page.evaluate(runInPage, (await runNatively(id)).keys);
    const [draws, createdSince] = await page.evaluate(() => [window.mostDraws, window.webgl.created]);
    t.diagnostic(`${id}: at most ${draws} draw calls a frame`);
    assert.ok(draws > 0 && draws <= 40, `${id} took ${draws} draw calls`);
    assert.ok(created > 0);
    assert.equal(createdSince, created, id);
  }
});
