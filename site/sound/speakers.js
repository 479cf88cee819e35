// The device's own sound. Where the browser has none, or refuses it, the game plays on in silence.
import { attempt } from "../attempt.js";
import { Mixer, toBuffer } from "./mixer.js";

/** How many milliseconds a sound may wait for the device to start. The first press's own sound needs this. */
const PATIENCE = 200;
/** After this many milliseconds without moving, the clock of a running context counts as frozen. */
const FROZEN_AFTER = 1000;
/** Music is scheduled far enough ahead that the clock need only be read this often, in milliseconds. */
const READ_EVERY = 120;

/** @type {AudioBuffer[]} They can be made at any time, while the speakers can open only after a press. */
const patches = [];

class Speakers extends Mixer {
  #context;
  /** @type {{ sound: Parameters<Mixer["playSound"]>, since: number } | undefined} The latest that found the device not yet running. */
  #waiting;
  /** The context's time when it was last seen to change, and when that was. */
  #time = 0;
  #movedAt = Date.now();
  #readAt = 0;

  /** @param {AudioContext} context */
  constructor(context) {
    super(context, patches);
    this.#context = context;
    document.addEventListener("visibilitychange", () => this.followTab());
  }

  get isRunning() {
    return this.#context.state === "running";
  }

  /** The sound runs only while the tab shows. */
  followTab() {
    (document.hidden ? this.#context.suspend() : this.#context.resume()).catch(() => {});
  }

  /** @type {Mixer["playSound"]} */
  playSound(...sound) {
    if (document.hidden) return;
    if (this.isRunning) super.playSound(...sound);
    else this.#waiting = { sound, since: Date.now() };
  }

  /** Is called on each frame. Now and then it gives the context's time, if that runs. */
  update() {
    const now = Date.now();
    if (!this.#waiting && Math.abs(now - this.#readAt) < READ_EVERY) return;
    this.#readAt = now;
    const [time, isRunning] = [this.#context.currentTime, this.isRunning];
    if (time !== this.#time || !isRunning) {
      this.#time = time;
      this.#movedAt = now;
    } else if (now - this.#movedAt > FROZEN_AFTER) {
      // On iOS a context can come back from the background as running, with its clock stopped. Suspending it frees it.
      this.#movedAt = now;
      this.#context.suspend().catch(() => {});
      this.followTab();
    }
    if (!isRunning) return;
    if (this.#waiting && now - this.#waiting.since < PATIENCE) super.playSound(...this.#waiting.sound);
    this.#waiting = undefined;
    return time;
  }
}

/** @type {Speakers | undefined} */
let speakers;
/** @type {[number, number]} */
let volumes = [1, 1];

/** @type {import("#bindings/web").Mixer} A sound or a note that the browser refuses is left out. */
export const mixer = {
  loadPatch: (patch, samples, sampleRate) => attempt(() => (patches[patch] = toBuffer(samples, sampleRate))),
  playSound: (...sound) => attempt(() => speakers?.playSound(...sound)),
  playNote: (...note) => attempt(() => speakers?.playNote(...note)),
  endPiece: () => attempt(() => speakers?.endPiece()),
};

/** Call it on every press, and when a finger lifts: only then does a touch permit sound. */
export function unlockSound() {
  attempt(() => {
    speakers ??= open();
    if (!speakers.isRunning) speakers.followTab();
  });
}

function open() {
  // Otherwise an iPhone's silent switch mutes the game. Other browsers have no session.
  attempt(() => (/** @type {any} */ (navigator).audioSession.type = "playback"));
  const opened = new Speakers(new AudioContext());
  opened.setVolumes(...volumes);
  return opened;
}

/** @param {[number, number]} chosen The music's and the effects'. */
export function setVolumes(...chosen) {
  volumes = chosen;
  attempt(() => speakers?.setVolumes(...chosen));
}

export const updateSound = () => attempt(() => speakers?.update());
