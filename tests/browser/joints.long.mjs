// The character screen's preview of moves, and its joint editor.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { fingersOn } from "./support/fingers.mjs";
import { drop } from "./support/models.mjs";
import { personGlb, personObj } from "./support/people.mjs";
import { PHONE, assertNear, nextFrame, play } from "./support/play.mjs";
import { pictureAfter } from "./support/webgl.mjs";

const WINDOW = { viewport: { width: 960, height: 540 } };
const field = (name) => `#characters [name="${name}"]`;
const dot = (joint) => `#joint-board [data-joint=${joint}]`;

async function atTheScreen(t, files, options = WINDOW) {
  const game = await play(t, "alien-fighter", options);
  const { page } = game;
  const idle = () => page.waitForSelector("#character-progress", { state: "hidden" });
  const shows = (name) => page.waitForFunction((name) => document.querySelector("#characters [name=name]")?.value === name, name).then(idle);

  async function reopen(name = "person") {
    await game.reload();
    await page.$eval("[data-action='open characters']", (button) => (button.click(), window.stepGame(0)));
    await shows(name);
  }

  async function edit() {
    await page.click("#joints-open");
    await page.waitForSelector("#joints-help");
    await nextFrame(page);
  }

  async function placeOf(joint) {
    return page.$eval(dot(joint), ({ cx, cy, ownerSVGElement }) => {
      const { x, y } = ownerSVGElement.getBoundingClientRect();
      return { x: x + cx.baseVal.value, y: y + cy.baseVal.value };
    });
  }

  async function drag(joint, right, down) {
    const { x, y } = await placeOf(joint);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + right, y + down, { steps: 3 });
    await page.mouse.up();
    await idle();
  }

  /** The rectangles round the figure's yellow and its magenta, in the window's pixels. */
  async function figure() {
    const [picture, { width, height }] = [await pictureAfter(page, 0), page.viewportSize()];
    const around = (isIn) => {
      const found = [...Array(160 * 90).keys()].filter((pixel) => isIn(...picture.slice(4 * pixel, 4 * pixel + 3)));
      const [xs, ys] = [found.map((pixel) => ((pixel % 160) * width) / 160), found.map((pixel) => (Math.floor(pixel / 160) * height) / 90)];
      return { left: Math.min(...xs), right: Math.max(...xs) + width / 160, top: Math.min(...ys), bottom: Math.max(...ys) + height / 90 };
    };
    const body = around((red, green, blue) => red > 90 && green > red * 0.85 && blue < red * 0.45);
    const forearm = around((red, green, blue) => red > 90 && blue > red * 0.85 && green < red * 0.35);
    return { body, forearm, slenderness: (body.bottom - body.top) / (body.right - body.left) };
  }

  const preview = (move) => page.selectOption(field("move"), { label: move });
  if (files) await drop(page, files).then(() => shows("person"));
  return { ...game, idle, shows, reopen, edit, placeOf, drag, figure, preview };
}

function assertMoved(from, to, [right, down], tolerance = 0.6) {
  assertNear(to.x - from.x, right, tolerance);
  assertNear(to.y - from.y, down, tolerance);
}

test("the joints lie on the figure, also after the window changes, and none of the editor is in the first download", async (t) => {
  const asked = [];
  const beforeLoad = (page) => page.on("request", (request) => asked.push(request.url()));
  const { page, shows, edit, placeOf, figure } = await atTheScreen(t, undefined, { ...WINDOW, beforeLoad });
  assert.equal(await page.locator("#joints, #character-moves").count(), 0);
  await drop(page, { "person.glb": personGlb() }).then(() => shows("person"));
  assert.equal(await page.textContent("#joints-opener p"), "Its bones were found by their names.");
  assert.deepEqual(asked.filter((url) => url.includes("joints")), []);
  await edit();
  assert.equal(await page.locator("#joint-board circle").count(), 15);
  for (const size of [WINDOW.viewport, { width: 500, height: 700 }]) {
    await page.setViewportSize(size).then(() => nextFrame(page));
    const [{ forearm }, elbow, wrist] = [await figure(), await placeOf("leftLowerArm"), await placeOf("leftHand")];
    assertNear(elbow.x, forearm.left, 8);
    assertNear(wrist.x, forearm.right, 8);
    assertNear(elbow.y, (forearm.top + forearm.bottom) / 2, 8);
  }
});

test("our motions can replace a model's own clips, and the choice is kept", async (t) => {
  const { page, figure, reopen, idle } = await atTheScreen(t, { "person.glb": personGlb() });
  assert.ok((await figure()).slenderness < 1.2, "its own idle is a T-pose");
  await page.selectOption(field("ignoresClips"), "Built-in for all");
  assert.ok((await figure()).slenderness > 1.8, "ours lowers the arms");
  assert.equal(await page.isVisible("#character-clips"), false);
  await reopen();
  assert.equal(await page.inputValue(field("ignoresClips")), "Built-in for all");
  assert.ok((await figure()).slenderness > 1.8);

  await page.selectOption(field("body"), "Moves as one piece").then(idle);
  assert.ok((await figure()).slenderness < 1.2);
  assert.equal(await page.isVisible("#joints-open"), false);
});

test("every move can be previewed, and plays", async (t) => {
  const { page, preview, figure } = await atTheScreen(t, { "person.glb": personGlb() }, { ...WINDOW, realClock: true, draw: true });
  const moves = await page.locator(`${field("move")} option`).allTextContents();
  assert.deepEqual(["Stance", "Jab", "High kick", "Throw", "Block", "Rise", "Win", "Dance"].filter((move) => !moves.includes(move)), []);
  await preview("At rest");
  const { body: standing } = await figure();
  await preview("Knock-out");
  const hasFallen = async () => (await figure()).body.top > (standing.top + standing.bottom) / 2;
  for (let looks = 0; !(await hasFallen()); looks += 1) assert.ok(looks < 300, "it never fell");

  await page.locator(field("clip")).nth(2).selectOption("Idle");
  assert.equal(await page.$eval(field("move"), (list) => list.selectedOptions[0].text), "Jump", "choosing a clip plays its role");
});

for (const [kind, files] of Object.entries({ rigged: { "person.glb": personGlb() }, fitted: { "person.obj": personObj() } })) {
  test(`a joint of a ${kind} figure is dragged, changes how it moves, is kept, and can be reset`, async (t) => {
    const { page, edit, drag, placeOf, preview, reopen, idle } = await atTheScreen(t, files);
    const pictureOf = (move) => preview(move).then(() => pictureAfter(page, 0));
    await edit();
    const [crouch, knee] = [await pictureOf("Crouch"), await preview("At rest").then(() => placeOf("leftLowerLeg"))];
    await drag("leftLowerLeg", 3, -40);
    assert.equal(await page.inputValue(field("joint")), "leftLowerLeg");
    assertMoved(knee, await placeOf("leftLowerLeg"), [3, -40]);
    const corrected = await pictureOf("Crouch");
    assert.notDeepEqual(corrected, crouch);
    assert.equal(await page.locator("#joint-board circle").count(), 0);

    await reopen().then(edit);
    assertMoved(knee, await placeOf("leftLowerLeg"), [3, -40]);
    assert.deepEqual(await pictureOf("Crouch"), corrected);
    await page.selectOption(field("joint"), "Left knee");
    await page.click("#joint-reset").then(idle);
    assertMoved(knee, await placeOf("leftLowerLeg"), [0, 0]);
    assert.deepEqual(await pictureOf("Crouch"), crouch);
  });
}

test("from the side a joint moves in depth, and a click alone moves nothing", async (t) => {
  const { page, edit, drag, placeOf } = await atTheScreen(t, { "person.glb": personGlb() });
  await edit();
  const front = await placeOf("leftLowerLeg");
  await drag("leftLowerLeg", 2, 2);
  assert.deepEqual(await placeOf("leftLowerLeg"), front);
  await page.selectOption(field("view"), "From the side");
  const side = await placeOf("leftLowerLeg");
  await drag("leftLowerLeg", 20, 0);
  assertMoved(side, await placeOf("leftLowerLeg"), [20, 0]);
  await page.selectOption(field("view"), "From the front");
  assertMoved(front, await placeOf("leftLowerLeg"), [0, 0], 1);
});

test("a finger drags the nearest joint, and the buttons nudge it", async (t) => {
  const { page, edit, placeOf, idle } = await atTheScreen(t, { "person.glb": personGlb() }, PHONE);
  await edit();
  const [wrist, board] = [await placeOf("rightHand"), await page.locator("#joint-board").boundingBox()];
  const inShares = (right, down) => [(2 * (wrist.x + right - board.x)) / board.width - 1, (2 * (wrist.y + down - board.y)) / board.height - 1];
  const finger = await (await fingersOn(page)).touch("#joint-board", ...inShares(0, 25));
  await finger.slide(...inShares(-15, 55));
  await finger.lift().then(idle);
  const dragged = await placeOf("rightHand");
  assertMoved(wrist, dragged, [-15, 30], 1.5);
  await page.getByLabel("Move the joint up").tap();
  await idle();
  assertMoved(dragged, await placeOf("rightHand"), [0, -3.9]);
});

test("keys alone open the editor, choose a joint, move it and reset it", async (t) => {
  const { page, placeOf, idle } = await atTheScreen(t, { "person.glb": personGlb() });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await idle();
  };
  await page.press("#joints-open", "Enter");
  await page.waitForSelector("#joint-board:focus circle");
  await nextFrame(page);
  const wrist = await placeOf("leftHand");
  await press("PageDown", "ArrowRight", "ArrowRight", "Shift+ArrowDown");
  assertMoved(wrist, await placeOf("leftHand"), [2 * 2.4, 5 * 2.4]);
  assert.equal(await page.getAttribute("#joint-board:focus", "aria-label"), "The figure's joints: Left wrist");

  await page.press("#joints-reset", "Enter");
  await page.click("#question >> text=/^Reset all$/").then(idle);
  assertMoved(wrist, await placeOf("leftHand"), [0, 0]);
  await page.press("#joints-close", "Enter");
  await page.waitForSelector("#joints-open:focus");
});

test("a joint takes another bone, whose name stays text, and says when a limb is left without", async (t) => {
  const markup = "<img src=hand>";
  const { page, edit, placeOf, idle, reopen } = await atTheScreen(t, { "person.glb": personGlb((name) => (name === "LeftHand" ? markup : name)) });
  const pick = (joint, bone) => page.selectOption(field("joint"), joint).then(() => page.selectOption(field("bone"), { label: bone })).then(idle);
  await edit();
  const wrist = await placeOf("leftHand");
  assert.equal(await page.inputValue(field("bone")), "LeftForeArm");
  await pick("Left elbow", markup);
  assert.deepEqual([await placeOf("leftLowerArm"), await page.locator(`${dot("leftHand")}, #characters img`).count()], [wrist, 0]);

  await pick("Right hip", "None");
  assert.match(await page.textContent("#joints-problem"), /moves as one piece until/);
  await reopen().then(edit);
  assert.equal(await page.inputValue(field("bone")), markup);
  await pick("Right hip", "RightUpLeg");
  assert.equal(await page.textContent("#joints-problem"), "");
});

test("corrections are in the export, and damaged ones are refused", async (t) => {
  const here = await atTheScreen(t, { "person.glb": personGlb() });
  await here.edit();
  await here.drag("head", 0, 25);
  const head = await here.placeOf("head");
  await here.page.click("#characters [data-action=close]");
  await here.page.$eval("[data-action='open data']", (button) => (button.click(), window.stepGame(0)));
  const [download] = await Promise.all([here.page.waitForEvent("download"), here.page.click("#data-export")]);
  const exported = await readFile(await download.path());

  const { page, reopen, edit, placeOf } = await atTheScreen(t);
  const contents = unzipSync(exported);
  const damaged = strFromU8(contents["ringside.json"]).replace(/"head":\[.*?\]/, '"head":"up"');
  await drop(page, { "bad.ringside": zipSync({ ...contents, "ringside.json": strToU8(damaged) }) });
  await page.locator("#data-status", { hasText: /bad\.ringside: .* damaged/ }).waitFor();
  await drop(page, { "good.ringside": exported });
  await page.click("#data-apply");
  await page.locator("#data-status", { hasText: "New character: person." }).waitFor();
  await reopen().then(edit);
  assertMoved(head, await placeOf("head"), [0, 0]);
});

test("a character stored by release 8b5cf3c keeps its choices and gains the motions", async (t) => {
  const { page, reopen, figure, shows } = await atTheScreen(t);
  await page.evaluate(async ([glb, obj]) => {
    const choices = { up: 0, quarterTurns: 2, flat: false, tinted: false, visible: [true], clips: Array(12).fill(null) };
    const file = (name, content) => [{ name, blob: new File([content], name) }];
    const entries = [
      { version: 1, id: "1-1", name: "Rigged", files: file("old.glb", Uint8Array.from(glb)), choices },
      { version: 1, id: "2-1", name: "Bare", files: file("old.obj", obj), choices: { ...choices, quarterTurns: 0 } },
    ];
    const opening = indexedDB.open("ringside");
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("characters");
      for (const entry of entries) store.put(entry, entry.id);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, [[...personGlb()], personObj()]);
  const chosen = () => Promise.all(["quarterTurns", "flat", "tinted", "clip"].map((name) => page.locator(field(name)).first().inputValue()));

  await reopen("Bare");
  assert.deepEqual(await chosen(), ["As it is", "Solid", "Its own", "Built-in motion"]);
  assert.ok((await figure()).slenderness > 1.8, "its arms are lowered");
  await page.selectOption(field("character"), { label: "Rigged" }).then(() => shows("Rigged"));
  assert.deepEqual(await chosen(), ["Turned round", "Solid", "Its own", "Built-in motion"]);
  const { slenderness, body, forearm } = await figure();
  assert.ok(slenderness > 1.8 && forearm.right < (body.left + body.right) / 2, "its arms are lowered, and its back is turned");
});

