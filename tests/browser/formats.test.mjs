import assert from "node:assert/strict";
import test from "node:test";
import { field, withCharacters } from "./support/characters.mjs";
import { dracoGlb, pyramidStl, veiledVrm, yellowFbx } from "./support/formats.mjs";
import { drop, riggedGlb, zipOf } from "./support/models.mjs";
import { assertNear } from "./support/play.mjs";
import { countWebGL, pictureAfter, withoutAntialiasing } from "./support/webgl.mjs";

/** Opens Model Duel, and adds `readers`: those that have been asked for. */
async function watchingReaders(t, options) {
  const readers = new Set();
  const note = (request) => request.url().match(/(?<=\/)(fbx|stl|draco)(?=\.\w+\.wasm)/g)?.forEach((name) => readers.add(name));
  const game = await withCharacters(t, "model-duel", { beforeLoad: (page) => page.context().on("request", note), ...options });
  await game.castReady();
  return { ...game, readers };
}

for (const [reader, files, facts] of [
  ["fbx", { "pack.zip": await zipOf({ "source/hero.FBX": yellowFbx() }) }, /^2 triangles, 1 clip/],
  ["draco", { "hero.glb": await dracoGlb() }, /^1,?058 triangles, 1 clip/],
]) {
  test(`a file that needs the ${reader} reader downloads it alone, fights, and is there after a reload`, async (t) => {
    const { page, bring, fight, colors, readers, reload, castReady } = await watchingReaders(t);
    assert.deepEqual([...readers], []);
    await bring(files, "hero");
    assert.match(await page.textContent("#character-facts"), facts);
    assert.equal(await page.textContent("#character-warnings"), "");
    await fight();
    assert.ok((await colors()).yellow > 5);
    await reload();
    await castReady();
    assert.ok((await colors()).yellow > 5);
    assert.deepEqual([...readers], [reader]);
  });
}

test("a chosen STL downloads its reader alone, and stands up in its side's colour", async (t) => {
  const { page, bring, readers } = await watchingReaders(t);
  await bring({ "plain.glb": riggedGlb() }, "plain");
  assert.deepEqual([...readers], []);
  await page.setInputFiles("#characters [type=file]:not([webkitdirectory])", { name: "tower.stl", mimeType: "model/stl", buffer: pyramidStl() });
  await page.waitForSelector("#character-facts:has-text('4 triangles, 0 clips')");
  assert.equal(await page.inputValue(field("up")), "Z");
  assert.notEqual(await page.inputValue(field("tinted")), "Its own");
  assert.deepEqual([...readers], ["stl"]);
});

test("a reader that cannot be downloaded says so, and works at the next try", async (t) => {
  const { page, bring } = await watchingReaders(t, { allowedErrors: [/Failed to (load|fetch)/] });
  await page.context().route("**/fbx.*.wasm", (route) => route.abort(), { times: 1 });
  await drop(page, { "hero.fbx": yellowFbx() });
  await page.waitForSelector("#character-status:has-text('hero.fbx: the reader of its format could not be downloaded')");
  await bring({ "hero.fbx": yellowFbx() }, "hero");
});

for (const [canvas, initScripts] of Object.entries({ smooth: [], jagged: [withoutAntialiasing] })) {
  test(`a VRM needs no reader, and on a ${canvas} canvas its veil hides as much as its alpha says, in 12 draw calls`, async (t) => {
    const { page, bring, fight, readers, stepGame } = await watchingReaders(t, { initScripts: [countWebGL, ...initScripts] });
    async function pictureWith(alpha) {
      await bring({ [`veil ${alpha}.vrm`]: veiledVrm(alpha) }, `veil ${alpha}`);
      await fight();
      return pictureAfter(page, 0);
    }
    const solid = await pictureWith(255);
    const greens = [...solid.keys()].filter((at) => at % 4 === 1 && solid[at] > 90 && Math.max(solid[at - 1], solid[at + 1]) < solid[at] * 0.4);
    const green = (picture) => greens.reduce((sum, at) => sum + picture[at], 0);
    assert.ok(greens.length > 20, `${greens.length} green pixels`);
    const [thin, thick] = [await pictureWith(64), await pictureWith(128)];
    assertNear((green(thick) - green(thin)) / (green(solid) - green(thin)), 1 / 3, 0.1);
    // A jagged canvas is dithered, so there each pixel is all veil or all square.
    const reddened = greens.filter((at) => thick[at - 1] > solid[at - 1]).length / greens.length;
    if (canvas === "smooth") assert.equal(reddened, 1, "the red shows through");
    else assertNear(reddened, 1 / 2, 0.1);

    const draws = () => page.evaluate(() => window.webgl.draws);
    const before = await draws();
    await stepGame(1);
    assert.ok((await draws()) - before <= 12);
    assert.deepEqual([...readers], []);
  });
}
