// Pictures of a figure, made in the page.

/** A person with a yellow head, in a square whose side is 100. */
export const PERSON = ["M50 22V34", "M50 36L25 48M50 36L75 48", "M50 58L37 88M50 58L63 88"];

/** A JPEG of an unevenly lit page with a drawing at each of `places`, which are shares of its width. */
export async function photoOfPage(page, { width = 800, places = [0.5] } = {}) {
  const text = await page.evaluate(drawPage, { width, places, lines: PERSON });
  return Buffer.from(text, "base64");
}

async function drawPage({ width, places, lines }) {
  const canvas = new OffscreenCanvas(width, Math.round(0.75 * width));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  const light = context.createLinearGradient(0, 0, width, width);
  ["#d8d0c0", "#908878"].forEach((color, stop) => light.addColorStop(stop, color));
  Object.assign(context, { fillStyle: light, strokeStyle: "#303050", lineCap: "round" }).fillRect(0, 0, width, width);
  // A camera's noise, which is most of what a photo's decoder works on.
  const noise = context.getImageData(0, 0, canvas.width, canvas.height);
  for (let at = 0, seed = 1; at < noise.data.length; at++) if (at % 4 < 3) noise.data[at] += ((seed = (seed * 48271) % 2147483647) % 9) - 4;
  context.putImageData(noise, 0, 0);
  for (const place of places) {
    context.setTransform(width / 170, 0, 0, width / 170, place * width - width / 3.4, 0.08 * width);
    for (const line of lines) context.stroke(new Path2D(line));
    for (const [path, fillStyle] of [["M41 14a9 9 0 1 0 18 0a9 9 0 1 0-18 0", "#c8b800"], ["M44 32h12v28h-12z", "#406090"]]) {
      Object.assign(context, { fillStyle }).fill(new Path2D(path));
      context.stroke(new Path2D(path));
    }
  }
  return new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 })).arrayBuffer()).toBase64();
}

/** The JPEG with a comment in it, as a camera would note a place. */
export function withNote(jpeg, note) {
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.of(0xff, 0xfe, 0, note.length + 2), Buffer.from(note), jpeg.subarray(2)]);
}
