import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import test from "node:test";
import { openInFirefox } from "./support/firefox.mjs";
import { readSiteFile } from "./support/harness.mjs";
import { ALL_GAMES } from "./support/play.mjs";
import { runInPage, runNatively } from "./support/scripted-run.mjs";
import { serveFiles } from "./support/static-server.mjs";

/** Runs in Firefox: plays each game in a frame, and tells the server how it went. */
async function playAll(scripts, runInPage) {
  const until = async (isDone) => {
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  const results = {};
  for (const [id, keys] of scripts) {
    const frame = Object.assign(document.createElement("iframe"), { src: `site/?game=${id}&seed=7&clock=manual`, width: 640, height: 360 });
    await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
    const [game, { body }] = [frame.contentWindow, frame.contentDocument];
    await until(() => body.dataset.screen !== "loading");
    if (!game.stepGame) {
      results[id] = body.querySelector("#problem-text").textContent;
      continue;
    }
    await until(() => id !== "model-duel" || body.dataset.characters === "ready");

    const gl = body.querySelector("#view").getContext("webgl2");
    const isColorful = () => {
      game.stepGame(0);
      const pixels = new Uint32Array(gl.drawingBufferWidth * gl.drawingBufferHeight);
      gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
      return new Set(pixels).size > 500;
    };
    // Main Event's look arrives after its first screen.
    const deadline = performance.now() + 20_000;
    await until(() => isColorful() || performance.now() > deadline);
    const drawn = { isColorful: isColorful(), glError: gl.getError() };
    // Software rendering would take minutes over the whole script.
    gl.drawElementsInstanced = gl.clear = () => {};
    const { tick, hash } = game.eval(runInPage)(keys);
    results[id] = { tick, hash, ...drawn };
    frame.remove();
  }
  return results;
}

test("Firefox draws every game, and hashes 10,000 ticks of each as native code does", { timeout: 180_000 }, async (t) => {
  const [scripts, expected] = [[], {}];
  for (const id of ALL_GAMES) {
    const { keys, hash } = await runNatively(id);
    scripts.push([id, keys]);
    expected[id] = { tick: 10_000, hash, isColorful: true, glError: 0 };
  }
  const page = `<!doctype html><body><script>
    (${playAll})(${JSON.stringify(scripts)}, ${JSON.stringify(`(${runInPage})`)})
      .catch(String)
      .then((results) => fetch("report", { method: "POST", body: JSON.stringify(results) }));
  </script>`;
  let report;
  const reported = new Promise((resolve) => (report = resolve));
  const server = await serveFiles(async (path, request) => {
    if (path === "/report") return report(await json(request));
    return path === "/index.html" ? page : readSiteFile(path.replace("/site/", ""));
  });
  t.after(server.stop);

  await openInFirefox(t, server.url);
  assert.deepEqual(await reported, expected);
});
