// The titles and colours that wins with one fighter earn.
import * as messages from "#messages";

/** @type {{ from: number, title: () => string, color?: string }[]} */
const RANKS = [
  { from: 0, title: messages.mastery_newcomer },
  { from: 6, title: messages.mastery_student },
  { from: 25, title: messages.mastery_regular },
  { from: 70, title: messages.mastery_veteran, color: "gold" },
  { from: 200, title: messages.mastery_expert },
  { from: 500, title: messages.mastery_master, color: "obsidian" },
  { from: 1500, title: messages.mastery_grandmaster },
];

/**
 * @param {import("./own.js").Counted[]} entries
 * @param {string} name A made fighter keeps its mastery through its edits, as long as it keeps its name.
 */
export function masteryOf(entries, name) {
  return entries.filter(({ fighter }) => fighter.name === name).reduce((sum, { mastery }) => sum + mastery, 0);
}

/** @param {number} points */
export function rankFor(points) {
  const reached = RANKS.filter(({ from }) => points >= from);
  return { title: reached[reached.length - 1].title(), colors: reached.flatMap(({ color }) => color ?? []), next: RANKS.at(reached.length) };
}
