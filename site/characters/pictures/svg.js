// Has the browser draw an SVG, which it does only in a page and not in a worker.

const SIDE = 1024;
/** A larger one would hold the page up. */
const MOST_BYTES = 20_000_000;

/**
 * An SVG becomes a PNG under the same name. Any other file stays, and so does an SVG that cannot be drawn.
 * @param {import("../../importer.js").Job["files"][0]} file
 */
export async function drawnIfSvg(file) {
  if (!/\.svg$/i.test(file.name) || file.blob.size > MOST_BYTES) return file;
  // As an image, it runs no script and fetches nothing.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([file.blob], { type: "image/svg+xml" })) });
  try {
    await image.decode();
    const [width, height] = [image.naturalWidth || 1, image.naturalHeight || 1];
    const scale = SIDE / Math.max(width, height);
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return { name: file.name, blob: await canvas.convertToBlob() };
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
