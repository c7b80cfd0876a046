/** The hand-written readers of text, on ten times the input. */
import { build } from "esbuild";
import { alternate, medianOf, printTable } from "./measure.js";

const LENGTH = 100_000;
const SHOWN = 6;

function time(read, text, calls) {
  const started = performance.now();
  for (let call = 0; call < calls; call++) read(text);
  return (performance.now() - started) / calls;
}

/** They are TypeScript, which Node cannot load as it is. */
async function importReaders() {
  const outfile = "dist/bench/readers.js";
  await build({ entryPoints: ["test/support/readers.js"], bundle: true, format: "esm", outfile });
  return import(`../../${outfile}`);
}

/** Each reader is judged on the run that it finds costliest. */
export async function readers() {
  const { READERS, runsOf } = await importReaders();
  const [short, long] = [runsOf(LENGTH / 10), runsOf(LENGTH)];
  const rows = [];
  for (const [name, read] of Object.entries(READERS)) {
    const costs = long.map((text) => Math.min(time(read, text, 1), time(read, text, 1)));
    const worst = costs.indexOf(Math.max(...costs));
    const times = await alternate(7, [() => time(read, short[worst], 30), () => time(read, long[worst], 3)]);
    rows.push({
      name,
      ms: medianOf(times, ([, ms]) => ms),
      ratio: medianOf(times, ([few, many]) => many / few),
    });
  }
  rows.sort((a, b) => b.ms - a.ms);
  printTable(
    ["reader", "ms for 100,000 characters", "time to a tenth"],
    rows.slice(0, SHOWN).map(({ name, ms, ratio }) => [name, ms.toFixed(1), ratio.toFixed(1)]),
  );
  const steepest = Math.max(...rows.map(({ ratio }) => ratio)).toFixed(1);
  console.log(
    `\nOf all ${rows.length} readers, the steepest takes ${steepest} times as long for ten times the text.`,
  );
}
