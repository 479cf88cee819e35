// Packs a character to send to a room, and unpacks one that has arrived. `models::baked` has the contents.
import * as messages from "#messages";

const MOST_BYTES = 2_000_000;
/** Each is tried in turn, until the copy is small enough. */
const SIZES = [
  { triangles: 16_000, side: 512 },
  { triangles: 8000, side: 256 },
  { triangles: 4000, side: 128, clips: [] },
];

/**
 * @param {import("#bindings/importer").Imported} imported
 * @param {import("./importer-textures.js").Layer[]} layers
 * @param {import("./importer.js").Choices} choices
 */
export async function bake(imported, layers, choices) {
  for (const { triangles, side, clips = choices.clips } of SIZES) {
    const images = await Promise.all(layers.map(({ bitmap }) => encode(bitmap, side)));
    const plain = /** @type {Uint8Array<ArrayBuffer>} */ (await imported.bake({ ...choices, clips }, images, triangles));
    const packed = await new Response(new Blob([plain]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
    if (packed.byteLength <= MOST_BYTES) return new Uint8Array(packed);
  }
  throw new Error(messages.model_over_2_mb());
}

/**
 * A browser that cannot write WebP writes PNG.
 * @param {ImageBitmap} bitmap
 * @param {number} side
 */
async function encode(bitmap, side) {
  const canvas = new OffscreenCanvas(Math.min(side, bitmap.width), Math.min(side, bitmap.height));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob({ type: "image/webp", quality: 0.85 })).arrayBuffer());
}

/**
 * It stops as soon as more than `most` bytes have come out.
 * @param {Blob} packed
 * @param {number} most
 */
export async function unpack(packed, most) {
  let size = 0;
  const limit = new TransformStream({
    transform: (piece, stream) => ((size += piece.length) > most ? stream.error() : stream.enqueue(piece)),
  });
  try {
    return new Uint8Array(await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).arrayBuffer());
  } catch (cause) {
    throw new Error(size > most ? messages.model_unpacks_over_mb({ most: most / 1e6 }) : messages.model_it_is_damaged(), { cause });
  }
}
