import assert from "node:assert/strict";
import test from "node:test";
import { isOver, play } from "./support/play.mjs";

const DEFAULTS = { p1Motions: false, p2Motions: false,
  ...{ flash: true, shake: true, numbers: true, sound: true, warnings: true, rumble: true },
  ...{ music: 60, effects: 100, speed: 100 },
};

function settingsOf(page) {
  return page.evaluate((names) => {
    const valueOf = (input) => (input.type === "range" ? input.valueAsNumber : input.checked);
    return Object.fromEntries(names.map((name) => [name, valueOf(document.querySelector(`#settings [name=${name}]`))]));
  }, Object.keys(DEFAULTS));
}

test("settings start at their defaults, and are kept with a format version", async (t) => {
  const { page, texts, reload } = await play(t, null);
  await page.click("#home >> text='Settings'");
  const labels = ["Screen Flash Effects", "Screen Shake", "Damage Numbers", "Sound Effects", "Attack Warnings"];
  assert.deepEqual(await texts("#settings fieldset:first-of-type > *"), ["Combat Feedback Settings", ...labels]);
  assert.deepEqual(await settingsOf(page), DEFAULTS);

  for (const label of labels) await page.getByLabel(label).uncheck();
  await page.getByLabel("Music volume").fill("15");
  await page.getByLabel("Game speed").fill("50");
  await reload();
  const off = { flash: false, shake: false, numbers: false, sound: false, warnings: false };
  assert.deepEqual(await settingsOf(page), { ...DEFAULTS, ...off, music: 15, speed: 50 });
  assert.equal(await page.evaluate(() => JSON.parse(localStorage["ringside.settings"]).version), 1);
});

test("stored nonsense", async (t) => {
  const { page, texts, reload, goTo } = await play(t, "trump-vs-biden");
  async function visitWith(settings, scores) {
    const stored = { "ringside.settings": settings, "ringside.scores": scores };
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
    await reload();
  }

  await t.test("that is no JSON object gives the defaults", async () => {
    await visitWith("{not json", "[7]");
    assert.deepEqual(await settingsOf(page), DEFAULTS);
    assert.deepEqual(await texts(".best-score"), ["0"]);
  });

  await t.test("in one setting resets that setting alone", async () => {
    const bindings = { "duel.light.0": "KeyU", "duel.heavy.0": "<b>" };
    const settings = { version: 1, flash: "no", shake: false, music: 20, effects: null, speed: 3, bindings };
    await visitWith(JSON.stringify(settings), JSON.stringify({ version: 1, "trump-vs-biden": -4 }));
    assert.deepEqual(await settingsOf(page), { ...DEFAULTS, shake: false, music: 20 });
    assert.deepEqual(await texts(".best-score"), ["0"]);
    await goTo("model-duel");
    assert.match((await texts("#duel-help p"))[0], /U: Attack {4}K: Heavy Attack$/);
  });
});

function blocked() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
}

function full() {
  Storage.prototype.setItem = () => {
    throw new DOMException("The quota has been exceeded", "QuotaExceededError");
  };
}

for (const storage of [blocked, full]) {
  test(`with storage ${storage.name}, settings and the best score last for the visit`, async (t) => {
    const { page, until, texts, startRound, stepGame, goTo } = await play(t, null, { initScripts: [storage] });
    await page.click("#home >> text='Settings'");
    await page.getByLabel("Screen Flash Effects").uncheck();
    await startRound("trump-vs-biden");
    assert.equal(await page.isVisible("#flash"), false);
    await page.keyboard.down("Space");
    const { score } = await until(isOver, () => stepGame(120));
    await goTo("trump-vs-biden");
    assert.ok(score[0] > 0);
    assert.deepEqual(await texts(".best-score"), [`${score[0]}`]);
  });
}
