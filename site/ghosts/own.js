// The player's record and their own ghosts, both made of the replays that this browser has kept.
import * as messages from "#messages";
import { app, element } from "../page.js";
import { ask } from "./asking.js";
import { masteryOf, rankFor } from "./mastery.js";

/** @typedef {import("#bindings/web").RecordEntry} Entry */
/** @typedef {Omit<Entry, "id"> & { at: number }} Counted */
/** @typedef {{ card: import("./asking.js").GhostCard, replays: string[] }} OwnGhost */

const OWN = "ghost.own-";
const MOST_MATCHES = 10;
export const USEFUL_AFTER = 3;

/** @type {Map<string, Entry | undefined>} By the round's time and its replay's length, since the text itself would be held for good. */
const identified = new Map();
/** @type {Map<string, OwnGhost>} By the fighter's key. */
const learnt = new Map();
addEventListener("language", () => learnt.clear());

/** @returns {Counted[]} The oldest first. */
export function readRecord() {
  return Object.values(app.records.readRecord("record")).filter((entry) => entry?.fighter && entry.rates).sort((one, other) => one.at - other.at);
}

/** The player's own finished matches of Main Event that still have their replays, the oldest first. */
async function ownMatches() {
  const rounds = app.records.listRecords("round.").map((name) => app.records.readRecord(name).round).filter((round) => typeof round?.replay === "string" && !round.isPatched);
  const matches = [];
  for (const { at, replay } of rounds.sort((one, other) => one.at - other.at)) {
    const key = `${at} ${replay.length}`;
    if (!identified.has(key)) identified.set(key, (await ask({ task: "identify", replays: [replay] }).catch(() => undefined))?.entry ?? undefined);
    const entry = identified.get(key);
    if (entry) matches.push({ at, replay, id: entry.id, fighter: entry.fighter.key });
  }
  return matches;
}

/** Adds to the record the matches that it lacks, and hands out what mastery has earned. */
export async function countMatches() {
  await ask({ task: "listFighters" });
  const [before, known] = [readRecord(), app.records.readRecord("record")];
  for (const { at, replay, id } of (await ownMatches()).filter(({ id }) => !known[id])) {
    const { entry } = await ask({ task: "count", replays: [replay] });
    if (entry) app.records.writeField("record", id, { ...entry, id: undefined, at });
    // A long backlog must leave the page its frames.
    await new Promise((done) => setTimeout(done));
  }
  const after = readRecord();
  for (const name of new Set(after.map(({ fighter }) => fighter.name))) {
    const [was, is] = [before, after].map((entries) => rankFor(masteryOf(entries, name)));
    for (const color of is.colors) if (!app.records.readRecord("progress")[`${color} ${name}`]) app.records.writeField("progress", `${color} ${name}`, true);
    if (is.title !== was.title && app.status.phase === "over") element("mastered").textContent = messages.mastery_new_title({ name, title: is.title });
  }
}

/**
 * A ghost outlasts its replays, and stays as it is until there are enough new ones.
 * @returns {Promise<OwnGhost[]>} The one that was last played comes first.
 */
export async function keepUp() {
  await countMatches();
  const [matches, name] = [await ownMatches(), `${app.records.readRecord("online").name ?? ""}`];
  const keys = new Set([...matches.map(({ fighter }) => fighter).reverse(), ...app.records.listRecords(OWN).map((record) => record.slice(OWN.length))]);
  const ghosts = [];
  for (const key of keys) {
    const [latest, stored] = [matches.filter(({ fighter }) => fighter === key).slice(-MOST_MATCHES), app.records.readRecord(OWN + key)];
    const replays = latest.map(({ replay }) => replay);
    const isEnough = replays.length >= (stored.matches ?? 1) || latest.filter(({ at }) => at > stored.at).length >= USEFUL_AFTER;
    if (learnt.get(key)?.replays.join() !== replays.join()) learnt.delete(key);
    const ghost = learnt.get(key) ?? (isEnough ? await find({ task: "learn", replays, name }) : undefined) ?? (await find({ task: "read", text: `${stored.text}` }));
    if (!ghost) continue;
    ghosts.push(ghost);
    learnt.set(key, ghost);
    if (ghost.card.text !== stored.text) app.records.writeFields(OWN + key, { text: ghost.card.text, matches: ghost.card.matches, at: latest.at(-1)?.at });
  }
  return ghosts;
}

/**
 * @param {import("./asking.js").Request} request
 * @returns {Promise<OwnGhost | undefined>}
 */
function find(request) {
  return ask(request).then(({ ghosts: [card] }) => ({ card, replays: request.replays ?? [] }), () => undefined);
}
