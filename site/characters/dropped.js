// Lists the files of a drop, with those inside its folders.

/** One more than the importer takes, so that it names the limit. */
const MOST_FILES = 10_001;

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
