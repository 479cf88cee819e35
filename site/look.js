// Plays Main Event's announcer and its fighters' voices. `cargo xtask voices` makes the recordings.

/** At full volume, this leaves room for the effects, which play through another graph. */
const LEVEL = 0.6;
/** From this pitch up, a fighter has the higher of the two voices. */
const HIGH = 1.05;

/** @param {import("./app.js").App} app */
export function open(app) {
  /** @type {Map<string, AudioBuffer>} */
  const recordings = new Map();
  /** @type {Map<number, AudioBufferSourceNode>} What each speaker is saying. */
  const speaking = new Map();
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {Promise<void> | undefined} */
  let loading;

  async function load() {
    const decoder = new OfflineAudioContext(1, 1, 22_050);
    const file = await decoder.decodeAudioData(await (await fetch("voices/lines.mp3")).arrayBuffer());
    /** @type {Record<string, [number, number]>} Each line's start and length, in seconds. */
    const places = await (await fetch("voices/lines.json")).json();
    for (const [line, place] of Object.entries(places)) {
      const [start, length] = place.map((seconds) => Math.round(seconds * file.sampleRate));
      const recording = new AudioBuffer({ length, sampleRate: file.sampleRate });
      recording.copyToChannel(file.getChannelData(0).subarray(start, start + length), 0);
      recordings.set(line, recording);
    }
  }

  // Sound may start only within a press. Without it, or without the recordings, the game plays on in silence.
  function unlock() {
    if (app.status.game !== "main-event" || document.hidden || !window.AudioContext) return;
    loading ??= load().catch(() => (loading = undefined));
    context ??= new AudioContext();
    context.resume().catch(() => {});
  }
  for (const type of ["keydown", "pointerup"]) addEventListener(type, unlock, { capture: true });
  // A pad raises no event, so each line also tries.
  const unlockIfAllowed = () => navigator.userActivation?.hasBeenActive && unlock();
  app.watch(["game"], unlockIfAllowed);
  document.addEventListener("visibilitychange", () => speaking.forEach((source) => source.stop()));

  return {
    /**
     * @param {string} line
     * @param {string} name The fighter that the announcer names.
     * @param {number} speaker A side, or 2 for the announcer.
     * @param {number} pitch
     * @param {number} volume
     */
    speak(line, name, speaker, pitch, volume) {
      if (!context) unlockIfAllowed();
      const isHigh = pitch >= HIGH;
      const own = speaker < 2 ? `${isHigh ? "high" : "low"}-${line}` : `${name.toLowerCase()}-${line}`;
      const buffer = recordings.get(own) ?? recordings.get(line);
      if (!buffer || context?.state !== "running") return;
      speaking.get(speaker)?.stop();
      // The recordings are already low or high, so they need only half of the way.
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate: Math.sqrt(pitch) });
      source.connect(new GainNode(context, { gain: LEVEL * volume })).connect(context.destination);
      source.start();
      speaking.set(speaker, source);
    },
  };
}
