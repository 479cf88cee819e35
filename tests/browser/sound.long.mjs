import assert from "node:assert/strict";
import { test } from "node:test";
import { setHidden } from "./support/display.mjs";
import { linkTo, play } from "./support/play.mjs";

const VOLUMES = {
  "player-punch": 0.5,
  "enemy-punch": 0.5,
  hit: 0.6,
  miss: 0.3,
  "player-hurt": 0.7,
  "player-ko": 0.8,
  "enemy-ko": 0.6,
  warning: 0.5,
  jump: 0.3,
  dash: 0.4,
  blast: 0.5,
  shield: 0.4,
  blocked: 0.4,
  combo: 0.4,
  streak: 0.5,
  choose: 0.3,
  lock: 0.4,
  start: 0.5,
};
const PIECES = ["music:menu", "music:gameplay", "music:game-over"];

/**
 * Runs in the page: renders through the game's own graph, and measures what comes out.
 * `levels` is the RMS of each twentieth of a second, and `spectrogram` the same in each of 16 bands.
 */
async function measure({ names, seconds }) {
  const RATE = 48000;
  const SLICE = RATE / 20;
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  window.renderSound(names, context);
  const buffer = await context.startRendering();
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];

  const levelsOf = (sampleAt) =>
    Array.from({ length: left.length / SLICE }, (_, slice) => {
      let sum = 0;
      for (let index = slice * SLICE; index < (slice + 1) * SLICE; index++) sum += sampleAt(index) ** 2;
      return Math.sqrt(sum / SLICE);
    });
  const spectrogram = Array.from({ length: 16 }, (_, step) => {
    const tuning = 2 * Math.sin((Math.PI * 50 * 1.4 ** step) / RATE);
    let [low, band] = [0, 0];
    return levelsOf((index) => {
      low += tuning * band;
      return (band += tuning * (left[index] - low - 0.2 * band));
    });
  }).flat();
  return {
    peak: left.reduce((peak, sample, index) => Math.max(peak, Math.abs(sample), Math.abs(right[index])), 0),
    // Panning shares a sound's power between the two channels.
    gain: left.reduce((peak, sample, index) => Math.max(peak, Math.hypot(sample, right[index])), 0),
    levels: levelsOf((index) => left[index]),
    spectrogram,
  };
}

/** Runs in the page: notes every context and every started source, and listens at the speakers. */
function eavesdrop() {
  const heard = (window.heard = { contexts: [], starts: [], level: () => 0 });
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const analyser = connect.call(this, this.context.createAnalyser());
      const samples = new Float32Array((analyser.fftSize = 8192));
      heard.contexts.push(this.context);
      heard.level = () => (analyser.getFloatTimeDomainData(samples), Math.max(...samples));
    }
    return connect.call(this, target);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    // Notes are scheduled, and effects play at once.
    heard.starts.push({ isEffect: !when, rate: this.playbackRate.value });
    start.call(this, when);
  };
}

/** Runs in the page: keeps every context suspended until `window.permitted`, as an autoplay policy does. */
function blockAudio() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      super.suspend();
    }

    get state() {
      return window.permitted ? super.state : "suspended";
    }

    resume() {
      return window.permitted ? super.resume() : Promise.reject(new Error("not allowed"));
    }
  };
}

/** From 0 to 1, where 1 is the same sound at any loudness. */
function likeness(one, other) {
  const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
  return dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other));
}

function assertAllDiffer(rendered) {
  for (const [index, one] of rendered.entries()) {
    for (const other of rendered.slice(index + 1)) {
      const alike = likeness(one.spectrogram, other.spectrogram);
      assert.ok(alike < 0.9, `${one.name} and ${other.name} are ${alike} alike`);
    }
  }
}

async function renderEach(page, names, seconds) {
  const rendered = [];
  for (const name of names) rendered.push({ name, ...(await page.evaluate(measure, { names: name, seconds })) });
  return rendered;
}

const effectsOf = (page) => page.evaluate(() => window.heard.starts.filter((start) => start.isEffect));
const untilHeard = (page) => page.waitForFunction(() => window.heard.level() > 0.02);

test("each sound is audible, unclipped and unlike the others, and its gain is the table's", async (t) => {
  const { page } = await play(t, "model-duel");
  const rendered = await renderEach(page, Object.keys(VOLUMES), 1.75);
  for (const { name, peak, gain, levels } of rendered) {
    assert.ok(Math.max(...levels) > 0.03, `${name} is too quiet`);
    assert.ok(peak < 1, `${name} clips`);
    assert.ok(Math.abs(gain - VOLUMES[name]) < 0.01, `${name} has a gain of ${gain}`);
    assert.equal(levels.at(-1), 0, `${name} does not end`);
  }
  assertAllDiffer(rendered);
});

test("a pile-up of every sound over the music is loud and does not clip", async (t) => {
  const { page } = await play(t, "model-duel");
  const everything = ["music:gameplay", ...Array(4).fill(Object.keys(VOLUMES)).flat()].join(" ");
  for (const { peak } of await renderEach(page, [everything, "player-ko ".repeat(40).trim()], 1.75)) {
    assert.ok(peak > 0.7 && peak < 0.99, `the peak is ${peak}`);
  }
});

test("the three pieces are audible throughout, stay under a hit, and differ", async (t) => {
  const { page } = await play(t, "model-duel");
  const rendered = await renderEach(page, PIECES, 12);
  for (const { name, peak, levels } of rendered) {
    for (let second = 0; second < 12; second++) {
      assert.ok(Math.max(...levels.slice(second * 20, second * 20 + 20)) > 0.02, `${name} is silent at ${second} s`);
    }
    assert.ok(peak < VOLUMES.hit * Math.SQRT1_2, `${name} peaks at ${peak}`);
  }
  assertAllDiffer(rendered);
});

test("an unknown sound is refused by name", async (t) => {
  const { page } = await play(t, "model-duel");
  await assert.rejects(page.evaluate(measure, { names: "kazoo", seconds: 1 }), /unknown sound in: kazoo/);
});

test("sound starts with the first press, and what came before it never plays", async (t) => {
  const { page, stepGame, getGameState } = await play(t, "model-duel", { initScripts: [eavesdrop] });
  const before = await getGameState();
  assert.notDeepEqual((await stepGame(200)).players[0].health, before.players[0].health, "the enemy has struck");
  assert.equal(await page.evaluate(() => window.heard.contexts.length), 0);

  await page.keyboard.press("KeyZ");
  await untilHeard(page);
  assert.deepEqual(await effectsOf(page), []);
  await page.keyboard.press("Space");
  await stepGame(1);
  assert.equal((await effectsOf(page)).length, 1);
  assert.equal(await page.evaluate(() => window.heard.contexts.length), 1);
});

test("while audio is blocked the game plays on, and no backlog follows when it is let through", async (t) => {
  const { page, stepGame } = await play(t, "model-duel", { initScripts: [blockAudio, eavesdrop] });
  await page.keyboard.press("KeyJ");
  await stepGame(200);
  // A sound may wait 200 ms for the device to start.
  await page.waitForFunction((since) => Date.now() > since + 200, await page.evaluate(() => Date.now()));
  assert.deepEqual(await page.evaluate(() => window.heard.starts), []);

  await page.evaluate(() => (window.permitted = true));
  await page.keyboard.press("KeyZ");
  await untilHeard(page);
  assert.deepEqual(await effectsOf(page), []);
});

test("with no Web Audio the game plays on in silence", async (t) => {
  const { page, stepGame } = await play(t, "model-duel", { initScripts: [() => delete window.AudioContext] });
  await page.keyboard.press("Space");
  assert.ok((await stepGame(10)).players[0].y > 0);
});

test("the same sound differs slightly from one play to the next", async (t) => {
  const { page, stepGame, setGameState } = await play(t, "model-duel", { initScripts: [eavesdrop] });
  await page.keyboard.press("KeyZ");
  await untilHeard(page);
  for (let jump = 0; jump < 4; jump++) {
    await setGameState({ players: [{ x: -11 }, { x: 11 }] });
    await page.keyboard.press("Space");
    await stepGame(65);
  }
  const rates = (await effectsOf(page)).map(({ rate }) => rate);
  assert.equal(new Set(rates).size, 4);
  assert.ok(rates.every((rate) => Math.abs(rate - 1) < 0.05));
});

test("the music and the effects each have their own volume", async (t) => {
  const { page, stepGame, setGameState, reload } = await play(t, "model-duel", { initScripts: [eavesdrop] });
  async function visitWith(volumes) {
    await page.evaluate((volumes) => (localStorage["ringside.settings"] = JSON.stringify(volumes)), volumes);
    await reload();
    await page.keyboard.press("KeyZ");
    await page.waitForFunction(() => window.heard.contexts[0]?.state === "running");
  }
  const jump = async () => {
    await setGameState({ players: [{ x: -11 }, { x: 11 }] });
    await page.keyboard.press("Space");
    await stepGame(65);
  };
  /** The peak over half a second of the audio's own clock. */
  const loudest = () =>
    page.evaluate(async () => {
      const [context] = window.heard.contexts;
      let peak = 0;
      for (const end = context.currentTime + 0.5; context.currentTime < end; await new Promise(setTimeout)) {
        peak = Math.max(peak, window.heard.level());
      }
      return peak;
    });

  await visitWith({ music: 0, effects: 0 });
  await jump();
  assert.equal(await loudest(), 0);

  await visitWith({ music: 0, effects: 100 });
  assert.equal(await loudest(), 0);
  // A short sound can be over before a slow machine listens.
  let peak = 0;
  for (let jumps = 0; jumps < 20 && peak < 0.02; jumps++) peak = await jump().then(loudest);
  assert.ok(peak >= 0.02, "the effects are silent without the music");

  await visitWith({ music: 100, effects: 0 });
  await untilHeard(page);
});

test("a hit is panned to the side on which it happens", async (t) => {
  function watchPanners() {
    const { createStereoPanner } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.createStereoPanner = function () {
      return (window.lastPanner = createStereoPanner.call(this));
    };
  }
  const { page, stepGame, setGameState } = await play(t, "model-duel", { initScripts: [eavesdrop, watchPanners] });
  await page.keyboard.press("KeyZ");
  await untilHeard(page);
  for (const side of [-1, 1]) {
    await setGameState({ players: [{ x: 8 * side, cooldowns: { attack: 0 } }, { x: 10 * side }] });
    await page.keyboard.press("KeyJ");
    await stepGame(2);
    assert.ok((await page.evaluate(() => window.lastPanner.pan.value)) * side > 0.3);
  }
});

test("a hidden tab is silent, and sounds again when it is shown", async (t) => {
  const { page } = await play(t, "model-duel", { initScripts: [eavesdrop] });
  await page.keyboard.press("KeyZ");
  await untilHeard(page);
  for (const [hidden, state] of [
    [true, "suspended"],
    [false, "running"],
  ]) {
    await setHidden(page, hidden);
    await page.waitForFunction((state) => window.heard.contexts[0].state === state, state);
  }
});

test("nodes that have played are freed", async (t) => {
  const { page, stepGame, setGameState } = await play(t, "model-duel", { initScripts: [eavesdrop] });
  const devtools = await page.context().newCDPSession(page);
  let [made, freed] = [0, 0];
  devtools.on("WebAudio.audioNodeCreated", () => made++);
  devtools.on("WebAudio.audioNodeWillBeDestroyed", () => freed++);
  await devtools.send("WebAudio.enable");
  await page.keyboard.press("KeyZ");
  await untilHeard(page);
  for (let bout = 0; bout < 30; bout++) {
    await setGameState({ players: [{ health: 100 }, { health: 100 }] });
    await stepGame(200);
  }
  assert.ok(made > 300, `only ${made} nodes were made`);
  // What may remain is the mixer, and the notes that are sounding or scheduled.
  const audioTime = () => page.evaluate(() => window.heard.contexts[0].currentTime);
  for (const end = (await audioTime()) + 10; made - freed > 100 && (await audioTime()) < end; ) {
    await devtools.send("HeapProfiler.collectGarbage");
  }
  assert.ok(made - freed <= 100, `${made - freed} of ${made} nodes remain`);
});

test("Main Event's announcer is downloaded after a press in that game, and then calls the round", async (t) => {
  function noteVoices() {
    const { start } = AudioBufferSourceNode.prototype;
    window.lengths = [];
    AudioBufferSourceNode.prototype.start = function (...values) {
      window.lengths.push(this.buffer.duration);
      start.apply(this, values);
    };
  }
  const requests = [];
  const beforeLoad = (page) => page.on("request", (request) => requests.push(request.url()));
  const { page, stepGame } = await play(t, "alien-fighter", { beforeLoad, initScripts: [noteVoices] });
  await page.$eval(linkTo("home"), (button) => button.click());
  await page.click("#home .logo");
  assert.deepEqual(requests.filter((url) => url.includes("voices")), []);

  const listed = page.waitForResponse(/lines\.json/);
  await page.click("#play");
  const [, seconds] = (await (await listed).json())["round-1"];
  await page.click("#fighters >> text=Fight the computer");
  await stepGame(5);
  await stepGame(110);
  assert.ok((await page.evaluate(() => window.lengths)).some((length) => Math.abs(length - seconds) < 0.001));
});
