import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible } from "./support/accessibility.mjs";
import { withCharacters } from "./support/characters.mjs";
import { fingersOn } from "./support/fingers.mjs";
import { drop, riggedGlb } from "./support/models.mjs";
import { PERSON, photoOfPage, withNote } from "./support/pictures.mjs";

const PHONE = { viewport: { width: 360, height: 640 }, touch: true };

/** Runs in the page. */
async function everythingStored() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const all = await answer((await answer(indexedDB.open("ringside"))).transaction("characters").objectStore("characters").getAll());
  return JSON.stringify(all, (_, value) => (value instanceof ArrayBuffer ? new TextDecoder("latin1").decode(value) : value));
}

const openScreen = (page) => page.$eval('[data-action="open characters"]', (button) => button.click());

/** In a match its head is too small to tell from its border, so this looks at the turntable. */
async function assertPlaysWithYellowHead({ page, idle, colors }) {
  await page.waitForSelector("#character-form");
  await idle();
  assert.ok(await page.isChecked('[value="model-duel 0"]'));
  assert.ok((await colors()).yellow > 5);
}

/** Draws a line with a finger. Points are shares of the canvas. */
async function trace(fingers, canvas, ...points) {
  const [first, ...rest] = points.map((point) => point.map((share) => 2 * share - 1));
  const finger = await fingers.touch(canvas, ...first);
  for (const point of rest) await finger.slide(...point);
  await finger.lift();
}

test("on a phone, a photo of two drawings shows its cut, is mended by finger, plays, and keeps no note of where it was taken", async (t) => {
  const game = await withCharacters(t, "model-duel", PHONE);
  const { page, idle, fight, reload } = game;
  await openScreen(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.tap("text=Take a photo")]);
  assert.equal(await chooser.element().getAttribute("capture"), "environment");
  const buffer = withNote(await photoOfPage(page, { places: [0.27, 0.7] }), "12 Secret Street");
  await chooser.setFiles({ name: "me.jpg", mimeType: "image/jpeg", buffer });
  await page.waitForSelector("#cut canvas");
  assert.match(await page.textContent("#character-warnings"), /more than one figure/);
  await assertAccessible(page);

  const fingers = await fingersOn(page);
  const isCut = ({ wanted, point: [x, y] }) => {
    const canvas = document.querySelector("#cut canvas");
    return wanted === (canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data[3] === 255);
  };
  const comesToBe = (wanted, point) => page.waitForFunction(isCut, { wanted, point }).then(idle);
  await trace(fingers, "#cut canvas", [0.03, 0.05], [0.49, 0.95]);
  await comesToBe(true, [0.27, 0.2]);
  assert.equal(await page.textContent("#character-warnings"), "");
  await page.tap("#cut [value=add]");
  await trace(fingers, "#cut canvas", [0.27, 0.2], [0.42, 0.2]);
  await comesToBe(true, [0.4, 0.2]);
  await page.tap("#cut-undo");
  await comesToBe(false, [0.4, 0.2]);
  await page.tap("#cut [value=joints]");
  await page.waitForSelector("#joint-board [data-joint=leftLowerArm]");

  await fight();
  await reload();
  await openScreen(page);
  await assertPlaysWithYellowHead(game);
  const stored = await page.evaluate(everythingStored);
  assert.ok(stored.includes('"crop":[') && stored.includes("PNG") && !stored.includes("Secret"));
});

test("a figure that is drawn and filled here outlasts a reload, and gets joints", async (t) => {
  const game = await withCharacters(t, "model-duel", PHONE);
  const { page, reload } = game;
  const openPad = () => openScreen(page).then(() => page.tap("#drawing-open"));
  await openPad();
  await page.tap("#drawing-finish");
  assert.equal(await page.textContent("#character-status"), "Draw a figure first.");
  await assertAccessible(page);
  const fingers = await fingersOn(page);
  const draw = (...points) => trace(fingers, "#drawing-page", ...points);
  await draw([0.4, 0.08], [0.6, 0.08], [0.6, 0.26], [0.4, 0.26], [0.4, 0.08]);
  await draw([0.15, 0.5], [0.5, 0.35], [0.85, 0.5]);
  await draw([0.5, 0.26], [0.5, 0.6], [0.3, 0.92]);
  await draw([0.5, 0.6], [0.7, 0.92]);
  await page.tap("#drawing [value=fill]");
  await page.tap("#drawing [aria-label=Yellow]");
  await draw([0.1, 0.1]);
  assert.match(await page.textContent("#character-status"), /Close the outline/);
  await draw([0.5, 0.17]);

  await reload();
  await openPad();
  await page.dblclick("#drawing-finish");
  await page.waitForSelector("#cut-open");
  assert.ok(await page.isVisible("#joints-open"));
  assert.deepEqual([await page.textContent("#character-warnings"), await page.locator("[name=character] option:text('Drawing')").count()], ["", 1]);
  await assertPlaysWithYellowHead(game);
});

test("an SVG gets joints, a HEIC is named, and a photo beside a model loses its note", async (t) => {
  const { page, bring } = await withCharacters(t, "model-duel");
  const path = `<path d="${PERSON.join("")}M50 30V60" stroke="#000"/><circle cx="50" cy="14" r="9"/>`;
  await bring({ "stick.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${path}</svg>` }, "stick");
  assert.ok(await page.isVisible("#joints-open"));
  await drop(page, { "IMG_1.HEIC": "\0\0\0\x18ftypheic\0\0\0\0mif1heic" });
  await page.waitForSelector("#character-status:has-text('it is a HEIC photo')");
  await bring({ "hero.glb": riggedGlb(), "me.jpg": withNote(await photoOfPage(page, { width: 100 }), "12 Secret Street") }, "hero");
  const stored = await page.evaluate(everythingStored);
  assert.ok(stored.includes("JFIF") && !stored.includes("Secret"));
});
