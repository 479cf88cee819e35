import assert from "node:assert/strict";
import test from "node:test";
import { castLoaded, FACE_TO_FACE, GAMES, play } from "./support/play.mjs";
import { pictureAfter } from "./support/webgl.mjs";

const LABELS = {
  flash: "Screen Flash Effects",
  shake: "Screen Shake",
  numbers: "Damage Numbers",
  sound: "Sound Effects",
  warnings: "Attack Warnings",
};

/** What the page can show of a fight in each game. Shakes of the canvas are looked at below. */
const KINDS = {
  "alien-fighter": ["flash", "numbers", "sound"],
  "model-duel": ["flash", "numbers", "sound", "warnings"],
  "trump-vs-biden": ["flash", "numbers", "shake", "sound", "warnings"],
};

function watchSound() {
  window.soundsStarted = 0;
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (...values) {
      [window.audioContext, window.soundsStarted] = [this.context, window.soundsStarted + 1];
      return start.apply(this, values);
    };
  }
}

/** Runs in the page: hits both ways, a heal and a knock-out. Music cannot start a sound meanwhile, as no frame passes. */
function fight() {
  const press = (code) => ["keydown", "keyup"].forEach((type) => dispatchEvent(new KeyboardEvent(type, { code })));
  const shows = (selector) => [...document.querySelectorAll(selector)].some((element) => element.style.display);
  const [seen, soundsBefore] = [new Set(), window.soundsStarted];
  for (let step = 0; step < 60; step += 1) {
    if (step === 10) window.setGameState({ players: [{ x: -1, health: 3 }, { x: 1 }] });
    if (step === 10) ["KeyF", "KeyJ", "Space"].forEach(press);
    if (step === 50) window.setGameState({ players: [{ health: 100 }] });
    if (step === 55) window.setGameState({ players: [{ health: 0 }] });
    window.stepGame(4);
    if (shows("#flash")) seen.add("flash");
    if (shows(".number")) seen.add("numbers");
    if (shows(".warning")) seen.add("warnings");
    if (!new DOMMatrix(document.getElementById("hearts").style.transform).isIdentity) seen.add("shake");
  }
  if (window.soundsStarted > soundsBefore) seen.add("sound");
  return { seen: [...seen].sort(), hash: window.getGameState().hash };
}

async function setToggles({ page, setGameState }, wanted) {
  await setGameState({ paused: true });
  await page.click("#pause >> text='Settings'");
  for (const [kind, on] of Object.entries(wanted)) await page.getByLabel(LABELS[kind] ?? kind).setChecked(on);
  await setGameState({ paused: false });
}

test("each toggle silences its own kind in every game, and leaves the hash alone", async (t) => {
  const game = await play(t, "model-duel", { initScripts: [watchSound] });
  const { page, press, startRound, stepGame } = game;
  await press("KeyJ");
  await page.waitForFunction(() => window.audioContext?.state === "running");
  async function fightIn(id) {
    // Time for the flash limiter to forget the last fight.
    await stepGame(90);
    await startRound(id);
    return page.evaluate(fight);
  }

  const hashes = {};
  for (const id of GAMES) {
    const { seen, hash } = await fightIn(id);
    assert.deepEqual(seen, KINDS[id], id);
    hashes[id] = hash;
  }
  let restored = {};
  for (const [off, label] of Object.entries(LABELS)) {
    await t.test(label, async () => {
      await setToggles(game, { ...restored, [off]: false });
      restored = { [off]: true };
      for (const id of GAMES) {
        assert.deepEqual(await fightIn(id), { seen: KINDS[id].filter((kind) => kind !== off), hash: hashes[id] }, id);
      }
    });
  }
});

test("toggles apply at once, to what is already on screen", async (t) => {
  const game = await play(t, "model-duel");
  const { page, press, until, texts, stepGame, setGameState } = game;
  await setGameState(FACE_TO_FACE);
  await stepGame(30);
  await press("KeyJ");
  await until((state) => state.tick >= 46, () => setGameState(FACE_TO_FACE).then(() => stepGame()));
  const showing = () => stepGame(0).then(() => texts("#flash, .warning, .number"));
  assert.deepEqual(await showing(), ["", "!", "-15"]);
  // Not through the menu, whose opening ends a flash by itself.
  for (const kind of ["flash", "numbers", "warnings"]) await page.$eval(`[name=${kind}]`, (box) => box.click());
  assert.deepEqual(await showing(), []);
});

test("Screen Shake moves the picture during a hit, and the camera ends where it began", async (t) => {
  const game = await play(t, "model-duel", { draw: true });
  const { page, startRound, setGameState } = game;
  async function picturesOfAHit() {
    await startRound("model-duel");
    await castLoaded(page);
    await setGameState({ players: [{ x: 8 }, { x: 10 }] });
    const pictures = [await pictureAfter(page, 0)];
    await page.keyboard.press("KeyJ");
    pictures.push(await pictureAfter(page, 1), await pictureAfter(page, 30));
    // The left quarter holds only the far wall and the floor.
    const [before, ...later] = pictures.map((bytes) => bytes.filter((_, index) => index % 640 < 160));
    return later.map((bytes) => bytes.some((byte, index) => Math.abs(byte - before[index]) > 3));
  }
  await setToggles(game, { "Following camera": false });
  assert.deepEqual(await picturesOfAHit(), [true, false]);
  await setToggles(game, { shake: false });
  assert.deepEqual(await picturesOfAHit(), [false, false]);
});
