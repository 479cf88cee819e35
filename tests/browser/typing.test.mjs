// Names and keys, on keyboards of every kind.
import assert from "node:assert/strict";
import test from "node:test";
import { NAME, characterNames, makeCharacter } from "./support/data.mjs";
import { playAlone } from "./support/solo.mjs";

const WINDOW = { viewport: { width: 800, height: 450 } };

test("a character's name", async (t) => {
  const { page, menus } = await playAlone(t, null, WINDOW);
  await makeCharacter(page, "Bob");
  async function nameAfter(type) {
    await page.focus(NAME);
    await type();
    await page.$eval(NAME, (field) => field.blur());
    return (await characterNames(page)).at(-1);
  }

  await t.test("leaves Enter, Escape and the arrows to an input method", async () => {
    await page.focus(NAME);
    // Chrome and Firefox say `isComposing`. Safari gives only the `keyCode` for the key that ends a composition.
    for (const sign of [{ isComposing: true }, { keyCode: 229 }]) {
      for (const code of ["ArrowDown", "Enter", "Escape"]) {
        const isLeft = await page.$eval(NAME, (field, key) => field.dispatchEvent(new KeyboardEvent("keydown", key)) && field === document.activeElement, { ...sign, code, key: code, bubbles: true, cancelable: true });
        assert.deepEqual([isLeft, await menus()], [true, ["characters"]], code);
      }
    }
  });

  await t.test("stays as it was when it is erased, or shows nothing", async () => {
    assert.equal(await nameAfter(async () => {
      for (const key of ["End", "Backspace", "Backspace", "Backspace"]) await page.keyboard.press(key);
    }), "Bob");
    for (const blank of ["\u200b", "\u3164", "\u2800"]) assert.equal(await nameAfter(() => page.fill(NAME, blank)), "Bob");
  });

  await t.test("is cut between whole characters", async () => {
    assert.match(await nameAfter(() => page.fill(NAME, `x${"👩🏽‍🚀".repeat(60)}`)), /^x(👩🏽‍🚀)+$/u);
  });
});

test("without a layout map, the hints learn AZERTY from presses, and keep it", async (t) => {
  const noMap = () => delete Navigator.prototype.keyboard;
  const { page, reload, text } = await playAlone(t, "model-duel", { ...WINDOW, initScripts: [noMap] });
  assert.match(await text("#duel-help p >> nth=0"), /^W ?A ?S ?D/);
  await page.evaluate(() => {
    for (const [code, key] of [["KeyW", "z"], ["KeyA", "q"]]) {
      for (const type of ["keydown", "keyup"]) document.body.dispatchEvent(new KeyboardEvent(type, { code, key, bubbles: true }));
    }
  });
  assert.match(await text("#duel-help p >> nth=0"), /^Z ?Q ?S ?D/);
  await reload();
  assert.match(await text("#duel-help p >> nth=0"), /^Z ?Q ?S ?D/);
});
