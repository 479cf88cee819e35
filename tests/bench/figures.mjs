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
