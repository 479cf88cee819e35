// The parts of importing a picture that need the browser.

/**
 * @typedef {object} Picture
 * @property {ImageBitmap} bitmap With a line around the figure, and dimmed beyond that.
 * @property {[number, number, number, number]} frame The figure's left, top, right and bottom, as shares of it.
 * @property {boolean} isUnsure
 */

const SHOWN_SIDE = 1024;
/** A larger file is left to the importer to refuse. */
const MOST_PHOTO_BYTES = 30_000_000;
const PHOTO_SIDE = 1280;

/**
 * @param {import("#bindings/importer").Imported} imported
 * @returns {Promise<Picture | undefined>}
 */
export async function pictureOf(imported) {
  const picture = imported.picture();
  if (!picture) return undefined;
  const pixels = new ImageData(new Uint8ClampedArray(/** @type {ArrayBuffer} */ (picture.pixels.buffer)), picture.width);
  const [resizeWidth, resizeHeight] = scaled(pixels, SHOWN_SIDE);
  const bitmap = await createImageBitmap(pixels, { resizeWidth, resizeHeight, resizeQuality: resizeWidth > 3 * pixels.width ? "pixelated" : "medium" });
  return { bitmap, frame: /** @type {Picture["frame"]} */ ([...picture.frame]), isUnsure: picture.isUnsure };
}

/**
 * Turns a HEIC or AVIF photo into a PNG, in a browser that can decode it. The importer names the format of one that stays.
 * @param {import("./importer.js").Job["files"]} files
 */
export async function decodedByBrowser(files) {
  if (files.length !== 1) return files;
  const [{ name, blob }] = files;
  const isPhoto = blob.size <= MOST_PHOTO_BYTES && (await blob.slice(4, 8).text().catch(() => "")) === "ftyp";
  const bitmap = isPhoto && (await createImageBitmap(blob).catch(() => undefined));
  if (!bitmap) return files;
  const canvas = new OffscreenCanvas(...scaled(bitmap, Math.min(PHOTO_SIDE, Math.max(bitmap.width, bitmap.height))));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return [{ name, blob: await canvas.convertToBlob() }];
}

/**
 * @param {{ width: number, height: number }} picture
 * @param {number} side The longer one that is wanted.
 * @returns {[number, number]}
 */
function scaled({ width, height }, side) {
  const scale = side / Math.max(width, height);
  return [Math.ceil(width * scale), Math.ceil(height * scale)];
}
