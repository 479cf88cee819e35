// Lists the files of a drop, with those inside its folders.

/** One more than the importer takes, so that it names the limit. */
const MOST_FILES = 10_001;
/** More loose files than this are taken for one pack, whose model the player picks. */
const MOST_AT_ONCE = 100;
const [MODEL, ARCHIVE, PICTURE] = [/\.(glb|gltf|vrm|fbx|obj|stl|drc|dae|pmx|vox)$/i, /\.zip$/i, /\.(png|jpe?g|jfif|webp|gif|svg|bmp|hei[cf]|avif)$/i];

/** @param {(File | FileSystemEntry)[]} dropped */
export async function filesOf(dropped) {
  /** @type {import("../importer.js").Job["files"]} */
  const files = [];
  const waiting = [...dropped];
  for (const item of waiting) {
    if (files.length === MOST_FILES) break;
    if (item instanceof File) files.push({ name: item.name, blob: item });
    else if (item.isFile) files.push({ name: item.fullPath.slice(1), blob: await fileOf(item) });
    else for await (const batch of batchesOf(item)) waiting.push(...batch);
  }
  return files;
}

/** @param {import("../importer.js").Job["files"]} files */
export const holdsModel = (files) => files.some(({ name }) => MODEL.test(name));

/**
 * The files of each character in a drop. Models with different names are characters of their own, and so are archives or
 * pictures that come with nothing else. What is in a folder stays together.
 * @param {import("../importer.js").Job["files"]} files
 */
export function perCharacter(files) {
  const isLoose = files.length <= MOST_AT_ONCE && files.every(({ name }) => !name.includes("/"));
  const ofKind = (/** @type {RegExp} */ kind) => files.filter(({ name }) => kind.test(name));
  const models = ofKind(MODEL);
  const leads = models.length > 0 ? models : ([ARCHIVE, PICTURE].map(ofKind).find((found) => found.length === files.length) ?? []);
  const stemOf = (/** @type {{ name: string }} */ { name }) => name.replace(/\.[^.]*$/, "").toLowerCase();
  const [stems, rest] = [[...new Set(leads.map(stemOf))], files.filter((file) => !leads.includes(file))];
  if (!isLoose || stems.length < 2) return [files];
  return stems.map((stem) => [...leads.filter((file) => stemOf(file) === stem), ...rest]);
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File>}
 */
function fileOf(entry) {
  return new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
}

/** @param {FileSystemEntry} folder */
async function* batchesOf(folder) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    yield batch;
  }
}
