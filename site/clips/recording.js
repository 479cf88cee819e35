// Makes a video of a stretch of a replay, frame by frame, so that a slow device only takes longer.
import * as messages from "#messages";
import { AudioBufferSource, BufferTarget, CanvasSource, getFirstEncodableAudioCodec, getFirstEncodableVideoCodec, Mp4OutputFormat, Output, WebMOutputFormat } from "mediabunny";

import { Mixer } from "../sound/mixer.js";
import { app } from "../page.js";
import { drawOverlay } from "./overlay.js";

const FRAMES_A_SECOND = 30;
const SAMPLE_RATE = 48_000;
const [VIDEO_BITRATE, AUDIO_BITRATE] = [4_000_000, 128_000];

/**
 * MP4 comes first, since more sites and phones take it.
 * @type {{ Format: typeof Mp4OutputFormat | typeof WebMOutputFormat, video: import("mediabunny").VideoCodec[], audio: import("mediabunny").AudioCodec[] }[]}
 */
const FORMATS = [
  { Format: Mp4OutputFormat, video: ["avc"], audio: ["aac"] },
  { Format: WebMOutputFormat, video: ["vp8", "vp9"], audio: ["opus"] },
];

/**
 * @param {{ from: number, seconds: number, width: number, height: number }} clip `from` is in ticks.
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<{ video: Blob, extension: string, isSilent: boolean }>}
 */
export async function record({ from, seconds, width, height }, onProgress, signal) {
  const { format, video, audio } = await chooseFormat(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pictures = new CanvasSource(canvas, { codec: video, bitrate: VIDEO_BITRATE });
  const sound = audio && new AudioBufferSource({ codec: audio, bitrate: AUDIO_BITRATE });
  const output = new Output({ format, target: new BufferTarget() });
  output.addVideoTrack(pictures, { frameRate: FRAMES_A_SECOND });
  if (sound) output.addAudioTrack(sound);
  const frames = Math.round(seconds * FRAMES_A_SECOND);
  try {
    await output.start();
    app.shell.setFilm(from);
    for (let frame = 0; frame < frames; frame += 1) {
      signal.throwIfAborted();
      const { fighters } = app.shell.drawFilm(canvas, app.shell.ticksPerSecond / FRAMES_A_SECOND) ?? {};
      if (!fighters) throw new Error(messages.clip_picture_was_lost());
      drawOverlay(canvas, fighters);
      await pictures.add(frame / FRAMES_A_SECOND, 1 / FRAMES_A_SECOND);
      onProgress(frame / frames);
      await nextTask();
    }
    if (sound) {
      const context = new OfflineAudioContext(2, (frames * SAMPLE_RATE) / FRAMES_A_SECOND, SAMPLE_RATE);
      const mixer = new Mixer(context);
      mixer.setVolumes(0.6, 1);
      app.shell.soundFilm(mixer, seconds);
      await sound.add(await context.startRendering());
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  } finally {
    app.shell.setFilm();
  }
  return { video: new Blob([output.target.buffer ?? ""], { type: format.mimeType }), extension: format.fileExtension, isSilent: !sound };
}

/**
 * A format with sound comes before one without.
 * @param {number} width
 * @param {number} height
 */
async function chooseFormat(width, height) {
  let silent;
  for (const { Format, ...codecs } of FORMATS) {
    const video = await getFirstEncodableVideoCodec(codecs.video, { width, height, bitrate: VIDEO_BITRATE });
    const audio = await getFirstEncodableAudioCodec(codecs.audio, { numberOfChannels: 2, sampleRate: SAMPLE_RATE, bitrate: AUDIO_BITRATE });
    if (video && audio) return { format: new Format(), video, audio };
    if (video) silent ??= { format: new Format(), video, audio };
  }
  if (silent) return silent;
  throw new Error(messages.clip_browser_cannot_encode());
}

/** Lets the page answer a press. A hidden tab would hold a timer back for a second. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((done) => {
    port1.onmessage = done;
    port2.postMessage(0);
  });
}
