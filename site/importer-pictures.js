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
 * The files of a model, with no place, date or camera in any photo among them. A HEIC is no use as a texture, so it goes.
 * @param {import("./importer.js").Job["files"]} files
 */
export async function withoutMetadata(files) {
  const kept = [];
  for (const { name, blob } of files.filter(({ name }) => !/\.hei[cf]$/i.test(name))) {
    const bytes = /\.(jpe?g|jfif)$/i.test(name) && blob.size <= MOST_PHOTO_BYTES && (await blob.arrayBuffer().catch(() => undefined));
    kept.push({ name, blob: bytes ? new Blob(pixelsOfJpeg(new Uint8Array(bytes))) : blob });
  }
  return kept;
}

/**
 * The pieces of a JPEG that a decoder needs. Anything else that has its name stays whole.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function pixelsOfJpeg(bytes) {
  const [SCAN, END, COMMENT, ADOBE_COLORS] = [0xda, 0xd9, 0xfe, 0xee];
  const pieces = [bytes.subarray(0, 2)];
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== SCAN) {
    const [marker, end] = [bytes[at + 1], at + 2 + 256 * bytes[at + 2] + bytes[at + 3]];
    if (marker <= 0xe0 || marker === ADOBE_COLORS || (marker > 0xef && marker !== COMMENT)) pieces.push(bytes.subarray(at, end));
    at = end;
  }
  if (bytes[1] !== 0xd8 || bytes[at] !== 0xff) return [bytes];
  // Phones add more pictures after the end, each with its own notes.
  const end = bytes.findIndex((byte, index) => index > at && byte === END && bytes[index - 1] === 0xff);
  return [...pieces, bytes.subarray(at, end < 0 ? undefined : end + 1)];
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
