// The import worker: `new Worker("importer.js", { type: "module" })`.
//
// The page posts a Job. The worker answers with any number of `{ progress }`, from 0 to 1, then with `{ error }`, a
// sentence for the player, or with a Character, or `{ baked }` if it asked for that. Use a worker for one job and terminate it: that frees its memory,
// and is also how to cancel.
import * as messages from "#messages";
import instantiate, { Corrections as Correcting, Imported, Readers, Selection, connectLanguage, motionTitles } from "#bindings/importer";

import { holdsModel } from "./characters/dropped.js";
import { bake, unpack } from "./importer-baking.js";
import { decodedByBrowser, pictureOf, withoutMetadata } from "./importer-pictures.js";
import { decodeLayers } from "./importer-textures.js";
import { followPage } from "./language/in-worker.js";

/**
 * @typedef {object} Job
 * @property {{ name: string, blob: Blob }[]} files Everything dropped together. A name may be a relative path.
 * @property {boolean} [isNew] The files are still to be stored, so pictures are to lose their metadata.
 * @property {string} [pick] One of an earlier answer's `candidates`; otherwise the likeliest model that is not broken.
 * @property {number} [maxTextureSide] Larger textures are scaled down.
 * @property {Corrections} [corrections]
 * @property {Choices} [choices] The player's. A skeleton that is guessed from a shape follows their up and facing.
 * @property {boolean} [bakes] Asks for the bytes of a reduced copy, to send to a room.
 * @property {Blob} [baked] Such a copy, to read in place of the files.
 */

/**
 * `rigging::Corrections`. Joints go by their names in VRM.
 * @typedef {object} Corrections
 * @property {boolean} [isHuman] Whether its limbs move, where the player has said so.
 * @property {Record<string, string | null>} [bones] For a joint, one of `Skeleton.bones`, or null for none.
 * @property {Record<string, [number, number, number]>} [joints] Where a joint has been moved to, in the file's scene.
 * @property {import("#bindings/importer").Cut} [cut] For a picture.
 */

/** @typedef {import("#bindings/importer").Skeleton} Skeleton */
/** @typedef {import("#bindings/importer").Choices} Choices */
/** @typedef {import("#bindings/web").CharacterBuffers & Facts} Character */

/**
 * @typedef {object} Facts
 * @property {Job["files"]} [files] To store in place of new ones.
 * @property {import("./importer-pictures.js").Picture} [picture] The one that a puppet was cut from.
 * @property {string[]} partNames
 * @property {string[]} clipNames
 * @property {string[]} motions The title of each of `Motion::ALL`.
 * @property {Skeleton} skeleton
 * @property {Choices} suggested
 * @property {number} triangles
 * @property {string[]} warnings
 * @property {string[]} candidates Every model among the files, likeliest first.
 * @property {string} picked The candidate that this is.
 * @property {string} name A name to offer for it: the model's, or its folder's or archive's where that is generic.
 */

const DEFAULT_TEXTURE_SIDE = 2048;

/** An importer that stops with less memory than this in use has met something that it cannot read. */
const MUCH_MEMORY = 1_000_000_000;

const loaded = instantiate({ module_or_path: fetch("importer_bg.wasm") }).catch(() => undefined);

/**
 * @param {Job} job
 * @returns {Promise<Character | { baked: Uint8Array }>}
 */
async function importCharacter({ files, isNew, pick, corrections, choices, bakes, baked, maxTextureSide = DEFAULT_TEXTURE_SIDE }) {
  if (!(await loaded)) throw new Error(messages.character_importer_could_not());

  const plain = isNew ? ((await plainPictures(await decodedByBrowser(files))) ?? (await withoutMetadata(files))) : undefined;
  const imported = baked
    ? Imported.fromBaked(await unpack(baked, Imported.mostBakedBytes()))
    : await readModel(plain ?? files, { pick, corrections, choices });
  const picked = imported.picked();
  const warnings = imported.warnings();
  const layers = await decodeLayers(imported.images(), maxTextureSide);
  for (const [index, { problem }] of layers.entries()) {
    if (!problem) continue;
    warnings.push(`${picked}: ${problem}`);
    imported.makeOpaque(index);
  }
  if (bakes) return { baked: await bake(imported, layers, { ...imported.suggested(), ...choices }) };
  return {
    files: plain,
    picture: await pictureOf(imported),
    description: imported.description(),
    vertices: /** @type {ArrayBuffer} */ (imported.vertices().buffer),
    indices: /** @type {ArrayBuffer} */ (imported.indices().buffer),
    textures: layers.map(({ bitmap }) => bitmap),
    hasAlpha: layers.some(({ hasAlpha }) => hasAlpha),
    partNames: imported.partNames(),
    clipNames: imported.clipNames(),
    motions: motionTitles(),
    skeleton: imported.skeleton(),
    suggested: imported.suggested(),
    triangles: imported.triangles(),
    warnings,
    candidates: imported.candidates(),
    picked,
    name: imported.name(),
  };
}

/**
 * @param {Corrections} [corrections]
 * @param {Choices} [choices]
 */
function correcting({ isHuman, bones = {}, joints = {} } = {}, choices) {
  const all = new Correcting(isHuman);
  if (choices) all.orient(choices.up, choices.quarterTurns);
  for (const [joint, bone] of Object.entries(bones)) all.pickBone(joint, bone);
  for (const [joint, [x, y, z]] of Object.entries(joints)) all.moveJoint(joint, x, y, z);
  return all;
}

/** @param {Job["files"]} files */
async function plainPictures(files) {
  const pictures = holdsModel(files) ? undefined : (await select(files)).plainPictures();
  return pictures?.map(({ name, bytes }) => ({ name, blob: new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)]) }));
}

/** @param {Job["files"]} files */
async function select(files) {
  const selection = new Selection(files.map(({ name }) => name), Float64Array.from(files, ({ blob }) => blob.size));
  for (const { name, blob } of files) selection.add(name, await read(name, blob));
  return selection;
}

/**
 * Only an import can tell which reader the files need, so it starts again once that one is downloaded.
 * @param {Job["files"]} files
 * @param {Pick<Job, "pick" | "corrections" | "choices">} wishes
 */
async function readModel(files, { pick, corrections, choices }) {
  const readers = new Readers();
  let highest = 0;
  const report = (/** @type {number} */ share) => postMessage({ progress: 0.9 * (highest = Math.max(highest, share)) });
  for (;;) {
    const selection = await select(files);
    try {
      return selection.import(readers, pick, correcting(corrections, choices), corrections?.cut ?? {}, report);
    } catch (error) {
      if (!isRefusal(error) || !(await readers.downloadLacking())) throw error;
    }
  }
}

/**
 * The importer's refusals are plain Errors. Any other kind is a crash, whose message is not for players.
 * @param {unknown} error
 * @returns {error is Error}
 */
function isRefusal(error) {
  return error instanceof Error && error.name === "Error";
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
async function read(name, blob) {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch (cause) {
    throw new Error(messages.model_cannot_read_may({ name }), { cause });
  }
}

addEventListener("message", async (/** @type {MessageEvent<Job & { language?: [string, string] }>} */ { data: job }) => {
  try {
    if (job.language) await Promise.all([followPage(job.language), loaded.then((exports) => exports && connectLanguage())]);
    const character = await importCharacter(job);
    if ("baked" in character) return postMessage(character);
    const { description, vertices, indices } = character;
    // The textures are copied: WebKit cannot upload a bitmap that was transferred from a worker that has ended.
    postMessage(character, { transfer: [description.buffer, vertices, indices] });
  } catch (error) {
    if (isRefusal(error)) return postMessage({ error: error.message });
    console.warn(error);
    const isOutOfMemory = error instanceof RangeError || ((await loaded)?.memory.buffer.byteLength ?? 0) > MUCH_MEMORY;
    const cause = isOutOfMemory ? messages.model_importer_stopped_may() : messages.model_damaged_download_save();
    postMessage({ error: `${job.pick ?? job.files[0]?.name ?? messages.model_the_character()}: ${cause}` });
  }
});
