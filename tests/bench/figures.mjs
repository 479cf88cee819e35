// Sums up samples, and prints them.

export const mean = (samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
export const percentile = (samples, share) => samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
export const median = (samples) => percentile(samples, 0.5);
export const rounded = (value) => Number(value.toPrecision(value < 1000 ? 3 : 4));

/** Prints rows of cells as a Markdown table, whose first row is the head. */
export function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  const lines = [rows[0], widths.map((width) => "-".repeat(width)), ...rows.slice(1)];
  for (const line of lines) console.log(`| ${line.map((cell, column) => String(cell).padEnd(widths[column])).join(" | ")} |`);
}

/** Gives each subject's medians. The subjects take turns, so that a busy moment falls on all of them. */
export async function measureInTurns(subjects, count, measure) {
  const runs = subjects.map(() => []);
  for (let run = 1; run <= count; run += 1) {
    for (const [index, subject] of subjects.entries()) {
      console.error(`${subject.name}: run ${run} of ${count}`);
      runs[index].push(await measure(subject));
    }
  }
  return runs.map((own) => Object.fromEntries(Object.keys(own[0]).map((name) => [name, median(own.map((run) => run[name]))])));
}

/** A peer comes last, and has a folder of its own. */
export function printBesidePeer(subjects, figures) {
  const theirs = subjects.at(-1).folder && figures.at(-1);
  const cell = (own, name) => rounded(own[name]) + (theirs && own !== theirs ? ` (${(own[name] / theirs[name]).toFixed(2)}×)` : "");
  printTable([["", ...subjects.map(({ name }) => name)], ...Object.keys(figures[0]).map((name) => [name, ...figures.map((own) => cell(own, name))])]);
}
