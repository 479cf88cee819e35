import assert from "node:assert/strict";
import test from "node:test";
import { nextFrame, play } from "./support/play.mjs";

test("the keyboard alone works home and every menu", async (t) => {
  const { page, press, menus } = await play(t, null);
  const isOn = (selector) => page.evaluate((selector) => document.activeElement.matches(selector), selector);
  async function reach(selector, key) {
    for (let steps = 0; steps < 20 && !(await isOn(selector)); steps += 1) await page.keyboard.press(key);
    assert.ok(await isOn(selector), `${key} does not lead to ${selector}`);
  }
  const choose = (action, key) => reach(`[data-action="${action}"]`, key).then(() => press("Enter"));

  await choose("open settings", "Tab");
  await reach("[name=numbers]", "Tab");
  await press("Space");
  assert.equal(await page.isChecked("[name=numbers]"), false);
  await reach("[name=speed]", "Tab");
  await press("ArrowLeft");
  assert.equal(await page.inputValue("[name=speed]"), "95");
  await choose("open controls", "Tab");
  assert.deepEqual(await menus(), ["settings", "controls"]);
  await press("Escape");
  assert.deepEqual(await menus(), ["settings"]);
  await press("Escape");
  assert.ok(await isOn('#home [data-action="open settings"]'), "the focus returns to where it was");

  assert.equal((await choose("go game=trump-vs-biden", "Shift+Tab")).phase, "ready");
  await nextFrame(page);
  assert.equal((await press("Space")).phase, "playing");
  assert.equal((await press("Escape")).paused, true);
  const resumed = await press("Space");
  assert.deepEqual([resumed.paused, resumed.projectiles], [false, []], "the press on Resume must not throw");
  await press("Escape");
  assert.equal((await choose("go", "ArrowDown")).game, null);
});

test("keys go by position, and hints show the layout's letters", async (t) => {
  function azerty() {
    navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"], ["KeyA", "q"], ["Semicolon", "m"]]);
  }
  const { page, hold, texts, stepGame, startRound } = await play(t, "model-duel", { initScripts: [azerty] });
  assert.match((await texts("#duel-help p"))[0], /^ZQSD: Move/);

  const session = await page.context().newCDPSession(page);
  for (const key of ["q", "Q", "ф"]) {
    await startRound("model-duel");
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyA", key });
    assert.ok((await stepGame(5)).players[0].x < -4, key);
    await session.send("Input.dispatchKeyEvent", { type: "keyUp", code: "KeyA", key });
  }
  await page.keyboard.down("Shift");
  assert.ok((await hold("KeyW", 5)).players[0].z < 0);
});

test("the game's keys are kept from the browser, and its shortcuts are not", async (t) => {
  const { page, press, startRound } = await play(t, "alien-fighter");
  await startRound("alien-fighter");
  await page.evaluate(() => addEventListener("keydown", (event) => (window.prevented = event.defaultPrevented)));
  const isPrevented = (keys) => page.keyboard.press(keys).then(() => page.evaluate(() => window.prevented));

  for (const keys of ["Control+KeyF", "Meta+KeyH", "Alt+KeyG", "KeyZ", "Tab"]) {
    assert.equal(await isPrevented(keys), false, keys);
  }
  assert.deepEqual((await press()).players[0].cooldowns, { strike: 0, dash: 0, blast: 0, shield: 0 });
  for (const keys of ["Semicolon", "ArrowUp", "ArrowLeft", "KeyF"]) assert.equal(await isPrevented(keys), true, keys);
  assert.deepEqual((await press()).projectiles.map((blast) => blast.owner), [1]);
});

test("P2's blast key works under the legacy code that Firefox gives it", async (t) => {
  const { page, startRound, stepGame } = await play(t, "alien-fighter");
  await startRound("alien-fighter");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", code: "Semicolon", key: ";", windowsVirtualKeyCode: 59 });
  assert.deepEqual((await stepGame()).projectiles.map((blast) => blast.owner), [1]);
});

test("full screen is entered and left from the settings, which stay in front", async (t) => {
  const { page, press, menus } = await play(t, "model-duel", { viewport: { width: 800, height: 600 } });
  await press("Escape");
  await page.click("#pause >> text='Settings'");
  for (const [label, isFull] of [["Full screen", true], ["Leave full screen", false]]) {
    await page.getByRole("button", { name: label, exact: true }).click();
    await page.waitForFunction((isFull) => !!document.fullscreenElement === isFull, isFull);
    assert.deepEqual(await menus(), ["pause", "settings"]);
  }
});

test("a rebound key works, shows in the hints and its conflicts, is kept, and can be reset", async (t) => {
  const { page, press, texts, stepGame, reload } = await play(t, "model-duel");
  const help = async () => (await texts("#duel-help p"))[0];
  const notes = async () => (await texts("#controls small")).filter(Boolean);
  const openControls = () => press("Escape").then(() => page.click("#pause >> text=Controls"));
  async function rebind(name, code) {
    await page.getByRole("button", { name, exact: true }).click();
    await press(code);
  }

  await openControls();
  await stepGame(0);
  assert.deepEqual(await notes(), []);
  await rebind("Attack: J", "Escape");
  await rebind("Attack: J", "KeyK");
  assert.deepEqual(await notes(), ["⚠ K is also “Heavy attack”", "⚠ K is also “Attack”"]);
  await rebind("Attack: K", "KeyU");
  assert.deepEqual(await notes(), []);
  assert.equal(await help(), "WASD: Move    SPACE: Jump    U: Attack    K: Heavy Attack");

  await reload();
  assert.match(await help(), /U: Attack/);
  assert.equal((await press("KeyJ")).players[0].cooldowns.attack, 0);
  assert.ok((await press("KeyU")).players[0].cooldowns.attack > 0);

  await openControls();
  await page.click("#controls >> text=Reset");
  assert.match(await help(), /U: Attack/);
  await page.click("#question >> text=Reset");
  assert.match(await help(), /J: Attack/);
  await reload();
  assert.match(await help(), /J: Attack/);
});
