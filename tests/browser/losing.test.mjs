// Nothing that the player has made is lost: not to the disk, another tab, a closing page or a stray press.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import * as data from "./support/data.mjs";
import { drop, riggedGlb, tubeObj, zipOf } from "./support/models.mjs";
import { playAlone } from "./support/solo.mjs";

const { NAME, act, anotherTab, characterNames: names, makeCharacter, shown } = data;
const WINDOW = { viewport: { width: 800, height: 450 } };

test("a character outlasts its file on the disk, and a name that is left with Escape is kept", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "ringside-"));
  t.after(() => rm(folder, { recursive: true, force: true }));
  await writeFile(join(folder, "hero.glb"), riggedGlb());
  const countRequests = () => (navigator.storage.persist = async () => (window.askedToPersist = true));
  const { page, reload } = await playAlone(t, "alien-fighter", { ...WINDOW, initScripts: [countRequests] });
  await page.setInputFiles("#character-file", join(folder, "hero.glb"));
  await shown(page, "hero");
  assert.equal(await page.evaluate(() => window.askedToPersist), true);

  await rm(folder, { recursive: true });
  await page.selectOption("#characters [name=quarterTurns]", "Turned round");
  await page.fill(NAME, "Default enemy");
  await page.keyboard.press("Escape");
  await page.waitForSelector("#characters option:text-is('Default enemy 2')", { state: "attached" });
  await reload();
  await act(page, "open characters");
  await shown(page, "Default enemy 2");
  assert.equal(await page.inputValue("#characters [name=quarterTurns]"), "Turned round");
  assert.equal(await page.isVisible("#character-unstored"), false);
});

test("an import that fails after its screen was closed says so", async (t) => {
  const { page } = await playAlone(t, "alien-fighter", WINDOW);
  let letImporterLoad;
  const closed = new Promise((resolve) => (letImporterLoad = resolve));
  await page.context().route("**/importer.*", (route) => closed.then(() => route.continue()));
  await drop(page, { "far.obj": "v 0 0 0\nf 1 2 3\n" });
  await page.waitForSelector("#characters progress");
  await page.keyboard.press("Escape");
  letImporterLoad();
  await page.locator("#notice", { hasText: "far.obj" }).waitFor();
});

test("two tabs", async (t) => {
  const { page, reload, storedRounds, stored } = await playAlone(t, "model-duel", WINDOW);
  const tabs = [page, await anotherTab(page)];

  await t.test("keep every round that ends in both at the same moment", async () => {
    const playRounds = () => {
      for (let round = 0; round < 9; round += 1) {
        window.stepGame(3000);
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code: "KeyR" }));
      }
    };
    await Promise.all(tabs.map((tab) => tab.evaluate(playRounds)));
    await page.waitForFunction(() => localStorage.length >= 18);
    assert.equal((await storedRounds()).length, 18);
  });

  await t.test("keep each other's bindings, and use them at once", async () => {
    for (const [index, [name, code]] of [["Attack: J", "KeyU"], ["Heavy attack: K", "KeyI"]].entries()) {
      await act(tabs[index], "open controls");
      await tabs[index].getByRole("button", { name, exact: true }).click();
      await tabs[index].keyboard.press(code);
      await tabs[index].keyboard.press("Escape");
    }
    await page.locator("#duel-help", { hasText: /U: Attack\s+I: Heavy/ }).waitFor();
    assert.deepEqual((await stored("settings")).bindings, { "duel.light.0": "KeyU", "duel.heavy.0": "KeyI" });
  });

  await t.test("keep each other's characters and seats", async () => {
    for (const [index, name] of ["one", "two"].entries()) {
      await drop(tabs[index], { [`${name}.obj`]: tubeObj(2, 4) });
      await shown(tabs[index], name);
    }
    await tabs[1].check("[value='alien-fighter 1']");
    await page.waitForFunction(() => localStorage["ringside.cast"].includes("alien-fighter.p2"));
    await tabs[0].check("[value='alien-fighter 0']");
    await reload();
    await act(page, "open characters");
    await shown(page, "two");
    assert.deepEqual((await names(page)).slice(2), ["one", "two"]);
    assert.deepEqual(Object.keys((await stored("cast")).seats).sort(), ["alien-fighter.p1", "alien-fighter.p2", "model-duel.p1"]);
  });
});

test("a reload in mid-run keeps the replay and the score", async (t) => {
  const { page, press, until, stepGame, reload, text, storedRounds } = await playAlone(t, "trump-vs-biden", WINDOW);
  await press("Enter");
  await page.keyboard.down("Space");
  const { score, gameOver } = await until((state) => state.score[0] > 0, () => stepGame(20));
  await reload();
  assert.deepEqual([gameOver, await text(".best-score"), (await storedRounds()).length], [false, `${score[0]}`, 1]);
});

test("no double press answers a question, by mouse or by keys", async (t) => {
  const { page, choose, menus, stored } = await playAlone(t, null, WINDOW);
  await choose("Controls");
  await page.getByRole("button", { name: "Attack: J", exact: true }).click();
  await page.keyboard.press("KeyU");
  const isDisabledAtOnce = await page.evaluate(() => {
    document.querySelector("[data-action=reset-bindings]").click();
    document.getElementById("question-yes").click();
    document.activeElement.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2 }));
    return document.getElementById("question-yes").disabled;
  });
  assert.deepEqual([isDisabledAtOnce, await menus()], [true, ["controls", "question"]]);
  await page.keyboard.press("Enter");
  assert.deepEqual([await menus(), (await stored("settings")).bindings], [["controls"], { "duel.light.0": "KeyU" }]);
});

test("a character that a full storage refuses is called unsaved until there is room, and is then saved", async (t) => {
  const { page, reload } = await playAlone(t, "alien-fighter", { ...WINDOW, initScripts: [data.shareOneQuota] });
  await makeCharacter(page, "first");
  await data.fillStorage(page);
  await makeCharacter(page, "second");
  await page.waitForSelector("#character-unstored");
  await data.freeStorage(page);
  await page.selectOption("#characters [name=quarterTurns]", "Turned round");
  await page.waitForSelector("#character-unstored", { state: "hidden" });
  await reload();
  await act(page, "open characters");
  await page.selectOption("#characters [name=character]", { label: "second" });
  await shown(page, "second");
  assert.equal(await page.inputValue("#characters [name=quarterTurns]"), "Turned round");
});

test("the work on one model of a pack is back when that model is picked again", async (t) => {
  const { page } = await playAlone(t, "alien-fighter", WINDOW);
  await drop(page, { "pack.zip": await zipOf({ "large.obj": tubeObj(4, 6), "small.obj": tubeObj(2, 4) }) });
  await page.selectOption("#characters [name=quarterTurns]", "Turned round");
  const facings = [];
  for (const index of [1, 0]) {
    const before = await page.textContent("#character-facts");
    await page.selectOption("#characters [name=pick]", { index });
    await page.locator("#character-facts:visible", { hasNotText: before }).waitFor();
    facings.push(await page.inputValue("#characters [name=quarterTurns]"));
  }
  assert.deepEqual(facings, ["As it is", "Turned round"]);
});

test("a second drop waits for the first", async (t) => {
  const { page } = await playAlone(t, "alien-fighter", WINDOW);
  let resolve;
  const bothDropped = new Promise((done) => (resolve = done));
  await page.context().route("**/importer.*", (route) => bothDropped.then(() => route.continue()));
  await drop(page, { "one.obj": tubeObj(2, 4) });
  await page.waitForSelector("#characters progress");
  await drop(page, { "two.obj": tubeObj(2, 4) });
  resolve();
  await shown(page, "two");
  assert.deepEqual((await names(page)).slice(2), ["one", "two"]);
});

test("a character that is deleted in one tab goes from the other, which says so", async (t) => {
  const { page } = await playAlone(t, "alien-fighter", WINDOW);
  await makeCharacter(page, "hero");
  const tab = await anotherTab(page);
  await act(tab, "open characters");
  await shown(tab, "hero");
  await tab.click("#character-delete");
  await tab.click("#question-yes");
  await page.locator("#character-status", { hasText: "hero has been deleted in another tab." }).waitFor();
  assert.ok(!(await names(page)).includes("hero"));
});
