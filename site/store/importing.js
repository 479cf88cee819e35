// Works out what an exported file would change. Whatever would replace something is a change of its own, to take or leave.
import * as messages from "#messages";
import { OwnFighter, PREFIX as FIGHTER } from "./fighters.js";
import { playerAt, playAs } from "./identities.js";
import { Library } from "./library.js";
import { migrateExport } from "./migrations.js";
import { bindingWords, seatWords, settingWords } from "./words.js";

/** @typedef {typeof import("./records.js")} Records */
/** @typedef {import("./archive.js").Archive} Archive */

/**
 * @typedef {object} Change
 * @property {string} text
 * @property {boolean} [isTaken] Whether it is ticked at first. One without this only adds, and is always taken.
 * @property {() => unknown} apply
 */

const ROUND = "round.";
/** Kinds of record of which there is one for each thing, with what to call them. */
const SINGLES = { "run.": messages.import_runs, "daily.": messages.import_daily_runs, "body.": messages.import_bodies, "survival.": messages.import_survival, "fight.": messages.import_daily_fight };
/** These follow other fields or are learnt, so the player is not asked about them. */
const UNASKED = ["version", "bindings", "padLayouts", "padNumbers", "fighter"];

/**
 * It changes nothing yet. Once all of it has been applied, the same file gives no more changes.
 * @param {Archive} archive
 * @param {Records} records
 * @param {Library} library
 * @returns {Promise<Change[]>}
 */
export async function planImport(archive, records, library) {
  await library.refresh();
  const theirs = archive.records;
  migrateExport(theirs);
  return [
    ...additions(theirs, records),
    ...newFighters(theirs, records),
    ...newGhosts(theirs, records),
    ...characterChanges(archive.characters, library),
    ...["settings", "online"].flatMap((name) => settingChanges(name, theirs[name], records)),
    ...bindingChanges(theirs.settings, records),
    ...seatChanges(theirs.cast?.seats, archive, records),
    ...playerChanges(theirs, records),
  ];
}

/**
 * @param {Archive["records"]} theirs
 * @param {Records} records
 */
function additions(theirs, { listRecords, readRecord, writeField }) {
  const own = Object.fromEntries(listRecords("").map((name) => [name, readRecord(name)]));
  const known = new Map(roundsOf(own).map((record) => [record.round.replay, record]));
  const rounds = roundsOf(theirs).filter(({ round, starred }) => !known.has(round.replay) || (starred && !known.get(round.replay)?.starred));
  function addRound(/** @type {ReturnType<typeof roundsOf>[0]} */ { round, starred }) {
    const name = known.get(round.replay)?.name ?? `${ROUND}${round.at}-${crypto.getRandomValues(new Uint32Array(1))}`;
    writeField(name, "round", round);
    if (starred) writeField(name, "starred", true);
  }
  const scores = fieldsOf(theirs.scores).filter(([game, best]) => best > (own.scores?.[game] ?? 0));
  const progress = fieldsOf(theirs.progress).filter(([name, isDone]) => isDone === true && !own.progress?.[name]);
  const matches = fieldsOf(theirs.record).filter(([id]) => !own.record?.[id]);
  const rooms = fieldsOf(theirs.rooms).filter(([server]) => !own.rooms?.[server]);
  const singles = Object.entries(SINGLES).map(([start, title]) => {
    const names = Object.keys(theirs).filter((name) => name.startsWith(start) && !own[name]);
    return adding(title, names, (name) => fieldsOf(theirs[name]).forEach(([field, value]) => writeField(name, field, value)));
  });
  return [
    adding(messages.import_replays, rounds, addRound),
    adding(messages.import_scores, scores, ([game, best]) => best > (readRecord("scores")[game] ?? 0) && writeField("scores", game, best)),
    adding(messages.import_servers, rooms, ([server, friends]) => writeField("rooms", server, friends)),
    adding(messages.import_progress, progress, ([name]) => writeField("progress", name, true)),
    adding(messages.import_record, matches, ([id, entry]) => writeField("record", id, entry)),
    ...singles,
  ].flat();
}

/**
 * A fighter that is here in another state comes in beside it.
 * @param {Archive["records"]} theirs
 * @param {Records} records
 */
function newFighters(theirs, records) {
  const links = OwnFighter.all(records).map(({ link }) => link);
  const names = Object.keys(theirs).filter((name) => name.startsWith(FIGHTER) && typeof theirs[name].link === "string" && !links.includes(theirs[name].link));
  return adding(messages.import_fighters, names, (name) => {
    const same = new OwnFighter(records, name.slice(FIGHTER.length));
    // The gallery's entry stays with the one that is here.
    if (same.link) OwnFighter.blank(records).write({ ...theirs[name], published: undefined });
    else same.write(theirs[name]);
  });
}

/**
 * Where this browser has a ghost of its own under that name, the file's comes in among those that are kept.
 * @param {Archive["records"]} theirs
 * @param {Records} records
 */
function newGhosts(theirs, { listRecords, readRecord, writeFields }) {
  const [taken, isGhost] = [listRecords("ghost."), (/** @type {string} */ name) => name.startsWith("ghost.") && typeof theirs[name].text === "string"];
  const names = Object.keys(theirs).filter((name) => isGhost(name) && taken.every((own) => readRecord(own).text !== theirs[name].text));
  return adding(messages.import_ghosts, names, (name) => writeFields(taken.includes(name) ? `ghost.kept-${crypto.getRandomValues(new Uint32Array(1))}` : name, theirs[name]));
}

/**
 * @template T
 * @param {(values: { count: number }) => string} title
 * @param {T[]} items
 * @param {(item: T) => unknown} add
 * @returns {Change[]}
 */
function adding(title, items, add) {
  return items.length === 0 ? [] : [{ text: title({ count: items.length }), apply: () => items.forEach(add) }];
}

/**
 * A character that is here in another state comes in beside it. The site's own cannot be doubled, so that is a choice.
 * @param {Archive["characters"]} characters
 * @param {Library} library
 * @returns {Change[]}
 */
function characterChanges(characters, library) {
  /** @param {Omit<import("./library.js").Entry, "version">} entry */
  const workOn = ({ pick, choices, corrections, otherPicks }) => ({ pick, choices, corrections, otherPicks });
  return characters.flatMap(({ files, ...entry }) => {
    const [present, work] = [library.entries.get(entry.id), JSON.stringify(workOn(entry))];
    const isCopy = (/** @type {import("./library.js").Entry} */ other) =>
      other.id.split("+")[0] === entry.id.split("+")[0] && JSON.stringify(workOn(other)) === work && [other.name, other.name.replace(/ \d+$/, "")].includes(entry.name);
    if ([...library.entries.values()].some(isCopy)) return [];
    if (present && library.isHosted(entry.id)) {
      const apply = () => library.change(present, () => ({ ...workOn(entry), name: library.unusedName(entry.name, entry.id) }));
      return [{ text: messages.data_file_changes_place({ name: present.name }), isTaken: JSON.stringify(workOn(present)) === "{}", apply }];
    }
    if (files.length === 0) return [];
    const id = present ? `${entry.id.split("+")[0]}+${Library.newId()}` : entry.id;
    const text = present ? messages.data_file_differs_from({ name: entry.name }) : messages.data_new_character({ name: entry.name });
    return [{ text, apply: () => library.add({ ...entry, id, name: library.unusedName(entry.name, id) }, files) }];
  });
}

/**
 * A setting that the file lacks was at its default there.
 * @param {string} name
 * @param {Record<string, any> | undefined} theirs
 * @param {Records} records
 * @returns {Change[]}
 */
function settingChanges(name, theirs = {}, { readRecord, writeField }) {
  const own = readRecord(name);
  const differs = (/** @type {string} */ field) => !UNASKED.includes(field) && JSON.stringify(own[field]) !== JSON.stringify(theirs[field]);
  return Object.keys({ ...own, ...theirs }).filter(differs).map((field) => ({
    text: settingWords(field, own[field], theirs[field]),
    isTaken: name === "settings" || field in theirs,
    apply: () => writeField(name, field, theirs[field]),
  }));
}

/**
 * A key that only this browser has changed stays, unless the player ticks it.
 * @param {Record<string, any> | undefined} settings The file's.
 * @param {Records} records
 * @returns {Change[]}
 */
function bindingChanges(settings, { readRecord, writeField }) {
  const [own, theirs] = [{ ...readRecord("settings").bindings }, { ...settings?.bindings }];
  return Object.keys({ ...theirs, ...own }).filter((id) => own[id] !== theirs[id]).map((id) => ({
    text: bindingWords(id, own[id], theirs[id]),
    isTaken: id in theirs,
    apply() {
      writeField("settings", "bindings", { ...readRecord("settings").bindings, [id]: theirs[id] });
      if (`${theirs[id]}`.includes(":")) writeField("settings", "padNumbers", settings?.padNumbers === true);
    },
  }));
}

/**
 * @param {Record<string, string | null> | undefined} seats The file's.
 * @param {Archive} archive
 * @param {Records} records
 * @returns {Change[]}
 */
function seatChanges(seats, { characters }, { readRecord, writeField }) {
  const own = { ...readRecord("cast").seats };
  return Object.entries({ ...seats }).filter(([seat, id]) => own[seat] !== id).map(([seat, id]) => ({
    text: seatWords(seat, characters.find((character) => character.id === id)?.name),
    isTaken: !(seat in own),
    apply: () => writeField("cast", "seats", { ...readRecord("cast").seats, [seat]: id }),
  }));
}

/**
 * @param {Archive["records"]} theirs
 * @param {Records} records
 * @returns {Change[]}
 */
function playerChanges({ identity }, records) {
  return fieldsOf(identity).flatMap(([server, player]) => {
    const own = playerAt(records, server);
    if (typeof player?.secret !== "string" || own?.secret === player.secret) return [];
    const text = (own ? messages.import_player_beside : messages.import_player)({ server: server.replace(/^.*\/\/|\/$/g, "") });
    return [{ text, isTaken: !own, apply: () => playAs(records, server, player) }];
  });
}

/** @param {Record<string, any>} [record] */
function fieldsOf(record) {
  return Object.entries(record ?? {}).filter(([field]) => field !== "version");
}

/**
 * @param {Archive["records"]} records
 * @returns {{ name: string, round: { at: number, replay: string }, starred?: boolean }[]}
 */
function roundsOf(records) {
  const own = Object.entries(records).filter(([name]) => name.startsWith(ROUND)).map(([name, { round, starred }]) => ({ name, round, starred }));
  return own.filter(({ round }) => round?.replay);
}
