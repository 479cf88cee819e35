// The Web Audio graph: two buses, an echo for the music, and a limiter. `crates/browser/audio` says what to play.
//
// Those nodes are made once. Each sound and note adds a short chain that nothing refers to, and which the browser
// frees when it has played.

const LIMITER = { threshold: -2, ratio: 20, knee: 0, attack: 0.001, release: 0.08 };
/** Web Audio's compressor raises its output by 0.6 of what it takes from a full-scale input: here 1.14 dB. */
const UNDO_MAKEUP_GAIN = 0.877;
/** Rounds off whatever gets past the compressor. It spans inputs from -1.6 to 1.6, and leaves all within 0.8 alone. */
const CEILING = [-0.98, -0.95, -0.8, -0.4, 0, 0.4, 0.8, 0.95, 0.98];
const CEILING_SPAN = 1.6;
/** A level then moves in about a tenth of a second, which leaves no click. */
const FADE = 0.035;

/** @typedef {import("#bindings/web").Mixer} MixerForRust */

/** @type {(samples: Float32Array<ArrayBuffer>, sampleRate: number) => AudioBuffer} */
export function toBuffer(samples, sampleRate) {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** @implements {MixerForRust} */
export class Mixer {
  #patches;
  #context;
  #music;
  #effects;
  #echo;
  #piece;

  /**
   * @param {BaseAudioContext} context
   * @param {AudioBuffer[]} patches
   */
  constructor(context, patches = []) {
    this.#patches = patches;
    this.#context = context;
    const [limiter, ceiling] = [new DynamicsCompressorNode(context, LIMITER), new WaveShaperNode(context, { curve: CEILING })];
    limiter.connect(this.#gain(UNDO_MAKEUP_GAIN / CEILING_SPAN, ceiling));
    ceiling.connect(context.destination);
    this.#music = this.#gain(1, limiter);
    this.#effects = this.#gain(1, limiter);
    this.#piece = this.#gain(1, this.#music);
    const delay = new DelayNode(context, { delayTime: 0.31 });
    this.#echo = this.#gain(0.3, delay);
    delay.connect(this.#echo);
    delay.connect(this.#panner(0.6, this.#music));
  }

  /** @type {(music: number, effects: number) => void} Each is from 0 to 1. */
  setVolumes(music, effects) {
    this.#music.gain.value = music;
    this.#effects.gain.value = effects;
  }

  /** @type {MixerForRust["loadPatch"]} */
  loadPatch(patch, samples, sampleRate) {
    this.#patches[patch] = toBuffer(samples, sampleRate);
  }

  /** @type {MixerForRust["playSound"]} */
  playSound(patch, rate, level, at, pan) {
    this.#start(patch, rate, level, at, this.#panner(pan, this.#effects));
  }

  /** @type {MixerForRust["playNote"]} */
  playNote(patch, rate, level, at, end, echoes) {
    const envelope = this.#start(patch, rate, level, at, this.#piece);
    if (echoes) envelope.connect(this.#echo);
    envelope.gain.setTargetAtTime(0, end, FADE);
  }

  /** Fades out all the notes so far. */
  endPiece() {
    this.#piece.gain.setTargetAtTime(0, 0, FADE);
    this.#piece = this.#gain(1, this.#music);
  }

  /** @type {(patch: number, rate: number, level: number, at: number, into: AudioNode) => GainNode} */
  #start(patch, rate, level, at, into) {
    const [source, envelope] = [this.#context.createBufferSource(), this.#gain(level, into)];
    source.buffer = this.#patches[patch];
    source.playbackRate.value = rate;
    source.connect(envelope);
    source.start(at);
    return envelope;
  }

  /** @type {(level: number, into: AudioNode) => GainNode} */
  #gain(level, into) {
    const node = this.#context.createGain();
    node.gain.value = level;
    node.connect(into);
    return node;
  }

  /** @type {(pan: number, into: AudioNode) => AudioNode} */
  #panner(pan, into) {
    const node = this.#context.createStereoPanner();
    node.pan.value = pan;
    node.connect(into);
    return node;
  }
}
