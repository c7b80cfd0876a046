export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Runs each measure once to warm it, then all in turn for several rounds. Gives a row of results a round. */
export async function alternate(rounds, measures) {
  const rows = [];
  for (let round = 0; round <= rounds; round++) {
    const row = [];
    for (const measure of measures) row.push(await measure());
    rows.push(row);
  }
  return rows.slice(1);
}

export const medianOf = (rows, read) => median(rows.map(read));

export function printTable(columns, rows) {
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}
