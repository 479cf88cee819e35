// Brings what earlier releases stored into today's form. No other file in the page knows an earlier form.

/** @typedef {Pick<typeof import("./records.js"), "readRecord" | "writeField" | "removeRecord">} Records */

/** @param {Records} records It may be run any number of times. */
export function migrateRecords(records) {
  splitListOfReplays(records);
  markPadNumbers(records);
}

/** @param {Record<string, Record<string, any>>} held The records of an exported file, which are changed in place. */
export function migrateExport(held) {
  migrateRecords({
    readRecord: (name) => held[name] ?? {},
    writeField: (name, field, value) => Boolean((held[name] = { ...held[name], [field]: value })),
    removeRecord: (name) => delete held[name],
  });
}

/** @param {Records} records Release 8b5cf3c kept all rounds in one list. It goes only once each has a record of its own. */
function splitListOfReplays({ readRecord, writeField, removeRecord }) {
  const { rounds } = readRecord("replays");
  if (!Array.isArray(rounds)) return;
  const stored = rounds.map((round, index) => writeField(`round.${Math.floor(round?.at) || 0}-${index}`, "round", round ?? {}));
  if (stored.every(Boolean)) removeRecord("replays");
}

/**
 * Release 8b5cf3c bound an unmapped pad by its own button numbers. Release eaaa006 wrote `padLayouts` where it did not.
 * @param {Records} records
 */
function markPadNumbers({ readRecord, writeField }) {
  const { bindings, padLayouts, padNumbers } = readRecord("settings");
  const hasPadBinding = Object.values(bindings ?? {}).some((source) => `${source}`.includes(":"));
  if (hasPadBinding && padNumbers === undefined && !padLayouts) writeField("settings", "padNumbers", true);
}

/**
 * Version 1 held `File`s in the entry, and named a hosted character by its file.
 * @param {import("./library.js").Entry} entry
 * @param {string | undefined} hostedName
 * @param {(entry: import("./library.js").Entry, files?: import("./library.js").Files) => Promise<void>} store
 */
export async function migrateCharacter(entry, hostedName, store) {
  if (entry?.version !== 1) return undefined;
  const { files, ...rest } = entry;
  const migrated = { ...rest, version: 2, name: (entry.name === entry.id && hostedName) || entry.name };
  // If a file can no longer be read, or there is no room for a copy, the entry stays as it is.
  return store(migrated, files).then(() => migrated, () => entry);
}
