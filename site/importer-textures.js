// Decodes a character's images into layers of one size, for a texture array.
import * as messages from "#messages";

/** @typedef {import("#bindings/importer").EncodedImage} EncodedImage */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ bitmap: ImageBitmap, hasAlpha: boolean, problem?: string }} Layer */

/** For all layers together: 64 MB on the GPU before mipmaps. */
const MAX_TEXELS = 4096 * 4096;
const ALPHA_PROBE_SIDE = 256;

/**
 * A layer with a problem must be drawn opaque.
 * @param {EncodedImage[]} images
 * @param {number} maxSide
 */
export async function decodeLayers(images, maxSide) {
  const size = layerSize(images, maxSide);
  /** @type {Layer[]} */
  const layers = [];
  // One at a time, so that only one is ever in memory at its full size.
  for (const image of images) layers.push(await decode(image, size));
  return layers;
}

/**
 * @param {EncodedImage[]} images
 * @param {number} maxSide
 * @returns {Size}
 */
function layerSize(images, maxSide) {
  const width = Math.min(maxSide, Math.max(1, ...images.map((image) => image.width)));
  const height = Math.min(maxSide, Math.max(1, ...images.map((image) => image.height)));
  const scale = Math.min(1, Math.sqrt(MAX_TEXELS / (width * height * images.length)));
  return { width: Math.max(1, Math.floor(width * scale)), height: Math.max(1, Math.floor(height * scale)) };
}

/**
 * @param {EncodedImage} image
 * @param {Size} size
 * @returns {Promise<Layer>}
 */
async function decode(image, { width, height }) {
  /** @type {ImageBitmapOptions} */
  const options = {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: "medium",
    premultiplyAlpha: "none",
    colorSpaceConversion: "none",
  };
  const blob = new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (image.bytes)], { type: image.mime });
  const bitmap = await createImageBitmap(blob, options).catch(() => undefined);
  if (!bitmap) {
    const white = new ImageData(Uint8ClampedArray.of(255, 255, 255, 255), 1);
    const problem = messages.model_texture_left_out_image({ name: image.name });
    return { bitmap: await createImageBitmap(white, options), hasAlpha: false, problem };
  }
  if (image.mime === "image/jpeg") return { bitmap, hasAlpha: false };
  // The probe sees every texel only of a small image.
  const isSmall = Math.max(width, height) <= ALPHA_PROBE_SIDE;
  const alphas = isSmall || image.alphaCutoff > 0 ? probeAlphas(bitmap) : undefined;
  const hasAlpha = !isSmall || !alphas?.every((alpha) => alpha === 255);
  const isAllHoles = alphas?.every((alpha) => alpha < image.alphaCutoff);
  return { bitmap, hasAlpha, problem: isAllHoles ? messages.model_texture_transparent_all({ name: image.name }) : undefined };
}

/** @param {ImageBitmap} bitmap */
function probeAlphas(bitmap) {
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.min(side, ALPHA_PROBE_SIDE));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3);
}
