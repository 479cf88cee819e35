// What is in a video file.
import { execFile } from "node:child_process";
import { promisify } from "node:util";

async function ffprobe(...options) {
  const { stdout } = await promisify(execFile)(process.env.FFPROBE ?? "ffprobe", ["-v", "error", "-of", "json", ...options], { maxBuffer: 1e8 });
  return JSON.parse(stdout);
}

/** One figure of each decoded frame, as the filter `graph` measures it. */
async function measure(graph, figure) {
  const { frames } = await ffprobe("-f", "lavfi", "-i", graph, "-show_entries", `frame_tags=lavfi.${figure}`);
  return frames.map((frame) => Number(frame.tags[`lavfi.${figure}`].replace("inf", "Infinity")));
}

export const streamsOf = async (path) => (await ffprobe("-show_streams", path)).streams.map((stream) => stream.codec_type);

export async function probe(path) {
  const { format, streams } = await ffprobe("-show_format", "-show_streams", path);
  const { width, height } = streams.find((stream) => stream.codec_type === "video");
  return {
    seconds: Number(format.duration),
    size: [width, height],
    /** For each picture, how much it differs from the one before. */
    changes: await measure(`movie=${path},scale=160:160,signalstats`, "signalstats.YDIF"),
    /** In decibels, for each few milliseconds. */
    peaks: await measure(`amovie=${path},astats=metadata=1:reset=1`, "astats.Overall.Peak_level"),
  };
}
