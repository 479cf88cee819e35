// The file that carries all of a player's data to another browser.
import assert from "node:assert/strict";
import test from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { act, agreeToImport, characterNames, closeMenus, exportData, makeCharacter, offerImport, shown } from "./support/data.mjs";
import { drop, riggedGlb } from "./support/models.mjs";
import { playAlone } from "./support/solo.mjs";

const WINDOW = { viewport: { width: 800, height: 450 } };

/** A browser at home that has stored these records. */
async function browserWith(t, records = {}) {
  const game = await playAlone(t, null, WINDOW);
  await game.page.evaluate((records) => {
    for (const [name, fields] of Object.entries(records)) {
      localStorage[`ringside.${name}`] = JSON.stringify({ version: 1, ...fields }).replace("HERE", `${location.origin}/`);
    }
  }, records);
  await game.reload();
  return game;
}

test("everything is exported to one file, and imported elsewhere without harming what is there", async (t) => {
  const here = await playAlone(t, "model-duel", WINDOW);
  await here.stepGame(3000);
  await here.page.evaluate(() => (localStorage["ringside.scores"] = '{"version":1,"trump-vs-biden":50,"model-duel-arcade":1}'));
  await drop(here.page, { "hero.glb": riggedGlb() });
  await shown(here.page, "hero");
  await act(here.page, "open settings");
  await here.page.getByLabel("Music volume").fill("15");
  const file = await exportData(here.page);

  const { page, stepGame, stored, storedRounds } = await browserWith(t, { scores: { "trump-vs-biden": 7, "model-duel-arcade": 2000 } });
  assert.deepEqual(await offerImport(page, file), [
    ...["New replays: 1", "Better scores: 1", "New character: hero"],
    ...["☑ Music volume: the default → 15%", "☑ hero plays P1 in Model Duel"],
  ]);
  assert.deepEqual(await storedRounds(), []);
  await agreeToImport(page);
  assert.equal(await offerImport(page, file), "Nothing has changed.");
  await stepGame(0);
  assert.deepEqual(await stored("scores"), { version: 1, "trump-vs-biden": 50, "model-duel-arcade": 2000 });
  assert.deepEqual([await page.inputValue("[name=music]"), (await storedRounds()).length], ["15", 1]);
  await page.goto(here.page.url());
  await page.waitForFunction(() => window.stepGame);
  await act(page, "open characters");
  await shown(page, "hero");
  assert.match(await page.textContent("#character-facts"), /2 clips/);
});

test("a file that is cut short, or has one damaged byte, is refused whole", async (t) => {
  const here = await browserWith(t, { scores: { "trump-vs-biden": 50 } });
  await makeCharacter(here.page, "hero");
  const { bytes } = await exportData(here.page);
  const { page, stored } = await browserWith(t);
  const damagedAt = (text) => bytes.with(bytes.indexOf(text) + text.length, "7".charCodeAt(0));
  for (const broken of [bytes.subarray(0, 300), damagedAt('"trump-vs-biden":'), damagedAt("\nf ")]) {
    assert.equal(await offerImport(page, { bytes: broken }), "mine.ringside: it is not a file that Ringside exported, or it is damaged.");
  }
  assert.deepEqual(await stored("scores"), {});
});

test("a character that was edited after the export is kept beside the file's", async (t) => {
  const { page } = await browserWith(t);
  await makeCharacter(page, "hero");
  const file = await exportData(page);
  await closeMenus(page);
  await act(page, "open characters");
  await shown(page, "hero");
  await page.selectOption("#characters [name=quarterTurns]", "Turned round");
  assert.equal(await offerImport(page, file), "Imported. The file's hero differs from yours, so you keep both.");
  assert.equal(await offerImport(page, file), "Nothing has changed.");
  await closeMenus(page);
  await act(page, "open characters");
  for (const [name, facing] of [["hero", "Turned round"], ["hero 2", "As it is"]]) {
    await page.selectOption("#characters [name=character]", { label: name });
    await shown(page, name);
    assert.equal(await page.inputValue("#characters [name=quarterTurns]"), facing);
  }
  assert.equal((await characterNames(page)).length, 4);
});

test("an import says which settings and keys will change, and changes only those", async (t) => {
  const file = await exportData((await browserWith(t, { settings: { bindings: { "duel.light.0": "KeyU" } } })).page);
  const { page, stored } = await browserWith(t, { settings: { shake: false, bindings: { "duel.heavy.0": "KeyI" } } });
  assert.deepEqual(await offerImport(page, file), [
    "☑ Screen Shake: off → the default",
    "☑ The control “duel light”: the default → U",
    "☐ The control “duel heavy”: I → the default",
  ]);
  await agreeToImport(page);
  assert.deepEqual(await stored("settings"), { version: 1, bindings: { "duel.light.0": "KeyU", "duel.heavy.0": "KeyI" } });
  assert.equal(await page.isChecked("#settings [name=shake]"), true);
});

test("the secret is left out unless it is asked for, and the file says which", async (t) => {
  const { page } = await browserWith(t, { identity: { HERE: { id: 1, secret: "the-secret" } } });
  const onlyInRooms = await browserWith(t, { rooms: { HERE: { key: "the-secret" } } });
  assert.match((await exportData(onlyInRooms.page, { withSecret: true })).name, /-private/);
  for (const [withSecret, note] of [[false, /does not hold your recovery code/], [true, /holds your recovery code/]]) {
    const { name, bytes } = await exportData(page, { withSecret });
    const text = Object.values(unzipSync(bytes)).map((file) => strFromU8(file)).join();
    assert.deepEqual([text.includes("the-secret"), name.includes("private")], [withSecret, withSecret]);
    assert.match(text, note);
  }
});

test("a browser that has played online is offered the file's player, and keeps its own too", async (t) => {
  const there = await browserWith(t, { identity: { HERE: { id: 1, secret: "theirs" } } });
  const file = await exportData(there.page, { withSecret: true });
  const { page, stored } = await browserWith(t, { identity: { HERE: { id: 2, secret: "own" } } });
  assert.match(`${await offerImport(page, file)}`, /^☐ Play as the file's player on 127\.0\.0\.1:\d+\. Your present one stays/);
  await page.check("#data-plan input");
  await agreeToImport(page);
  const { secret, others } = (await stored("identity"))[new URL("/", page.url())];
  assert.deepEqual([secret, others], ["theirs", ["own"]]);
});
