// The exported file: a ZIP that holds `ringside.json`, the characters' files, and a note for whoever opens it.
import * as messages from "#messages";
import { BlobReader, BlobWriter, configure, TextReader, TextWriter, ZipReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";

/** @typedef {Omit<import("./library.js").Entry, "version"> & { files: import("./library.js").Files }} Character */

/**
 * @typedef {object} Archive
 * @property {Record<string, Record<string, any>>} records By name, as `records.js` reads them.
 * @property {Character[]} characters
 */

const INDEX = "ringside.json";
const VERSION = 1;
const MOST_BYTES = 2_000_000_000;

// The site's content security policy allows no worker that is not a file of its own.
configure({ useWebWorkers: false });

/**
 * @param {Archive} archive
 * @param {boolean} holdsSecrets
 */
export async function writeArchive({ records, characters }, holdsSecrets) {
  const size = characters.flatMap(({ files }) => files).reduce((sum, { blob }) => sum + blob.size, 0);
  if (size > MOST_BYTES - 10_000_000) throw new Error(messages.data_characters_over_2());
  const listed = characters.map((character) => ({ ...character, files: character.files.map(({ name }) => name) }));
  // Models and pictures are mostly compressed already.
  const zip = new ZipWriter(new BlobWriter(), { level: 0, dataDescriptor: false, bufferedWrite: true });
  await zip.add("README.txt", new TextReader(`${messages.export_note()}\n${holdsSecrets ? messages.export_note_secret() : messages.export_note_open()}\n`));
  await zip.add(INDEX, new TextReader(JSON.stringify({ version: VERSION, holdsSecrets, records, characters: listed })));
  for (const [character, { files }] of characters.entries()) {
    for (const [index, { blob }] of files.entries()) await zip.add(pathOf(character, index), new BlobReader(blob));
  }
  return zip.close();
}

/**
 * Reads and checks the whole file. It rejects with a message for the player.
 * @param {File} file
 * @returns {Promise<Archive>}
 */
export function readArchive(file) {
  return read(file).catch((cause) => {
    throw new Error(`${file.name}: ${cause instanceof Refusal ? cause.message : messages.data_not_file_ringside()}.`, { cause });
  });
}

class Refusal extends Error {}

/** @param {File} file */
async function read(file) {
  if (file.size > MOST_BYTES) throw new Refusal(messages.data_over_limit_2());
  const entries = await new ZipReader(new BlobReader(file), { checkCrc32: true }).getEntries();
  if (entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > MOST_BYTES) {
    throw new Refusal(messages.data_unpacks_over_limit());
  }
  const byPath = new Map(entries.map((entry) => [entry.filename, /** @type {import("@zip.js/zip.js").FileEntry} */ (entry)]));
  const entryAt = (/** @type {string} */ path) => byPath.get(path) ?? fail();

  const { version, records, characters } = JSON.parse(await entryAt(INDEX).getData(new TextWriter()));
  if (version > VERSION) throw new Refusal(messages.data_comes_from_newer());
  if (version !== VERSION || ![records, ...Object.values(records)].every(isObject)) fail();

  /** @type {Character[]} */
  const found = [];
  for (const { id, name, pick, choices, corrections, otherPicks, files } of characters) {
    const works = [{ choices, corrections }, ...Object.values(otherPicks ?? {})];
    if (typeof id !== "string" || typeof name !== "string" || !works.every(isSound)) fail();
    const blobs = [];
    for (const name of files) blobs.push({ name: String(name), blob: await entryAt(pathOf(found.length, blobs.length)).getData(new BlobWriter()) });
    found.push({ id, name, pick, choices, corrections, otherPicks, files: blobs });
  }
  return { records, characters: found };
}

/** @returns {never} */
function fail() {
  throw new Refusal(messages.data_not_file_ringside());
}

/** @param {any} value */
function isObject(value) {
  return value?.constructor === Object;
}

/** @param {any} work What the player has changed about a model. */
function isSound({ choices, corrections = {} }) {
  const { isHuman = true, bones = {}, joints = {}, cut = {} } = corrections;
  return (
    (!choices || [choices.visible, choices.clips].every(Array.isArray)) &&
    typeof isHuman === "boolean" &&
    [corrections, bones, joints, cut].every(isObject) &&
    isSoundCut(cut) &&
    Object.values(bones).every((bone) => bone === null || typeof bone === "string") &&
    Object.values(joints).every((at) => areNumbers(at, 3))
  );
}

/** @param {any} cut */
function isSoundCut({ crop, frame, strokes = [] }) {
  const isStroke = (/** @type {any} */ it) =>
    typeof it?.adds === "boolean" && Number.isFinite(it.radius) && Array.isArray(it.points) && it.points.every((/** @type {unknown} */ at) => areNumbers(at, 2));
  return [crop, frame].every((box) => box === undefined || areNumbers(box, 4)) && Array.isArray(strokes) && strokes.every(isStroke);
}

/**
 * @param {unknown} list
 * @param {number} count
 */
function areNumbers(list, count) {
  return Array.isArray(list) && list.length === count && list.every(Number.isFinite);
}

/**
 * @param {number} character
 * @param {number} file
 */
function pathOf(character, file) {
  return `characters/${character}/${file}`;
}
