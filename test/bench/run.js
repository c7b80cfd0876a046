/** `npm run bench`, or `npm run bench -- scaling` for one part. */
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { solve } from "../../dist/src/index.js";
import { LADDER, USUAL, winShare } from "../support/tournament.js";
import { costliest } from "./costliest.js";
import { first } from "./first.js";
import { marks } from "./marks.js";
import { alternate, medianOf, printTable } from "./measure.js";
import { readers } from "./readers.js";
import { scaling } from "./scaling.js";
import { slowLine } from "./slow-line.js";
import { throughput } from "./throughput.js";
import { BEANSTONE, startWorker } from "./workerd.js";

async function sizes() {
  const scripts = [
    "tiny.js",
    "widget.js",
    "lesson.js",
    "engine.js",
    "widget.standalone.js",
    "lesson.standalone.js",
  ];
  const files = ["dist/worker/worker.js", ...scripts.map((name) => `dist/public/${name}`)];
  const row = (file) => [
    `\`${file.split("/").pop()}\``,
    (gzipSync(readFileSync(file)).length / 1024).toFixed(1),
  ];
  printTable(["file", "KiB, gzipped"], files.map(row));
  const startUp = (script) => async () => {
    const worker = await startWorker(script);
    await worker.stop();
    return worker.startMs;
  };
  const rows = await alternate(21, [startUp(BEANSTONE), startUp("export default { fetch() {} };")]);
  const extra = medianOf(rows, ([ours, empty]) => ours - empty).toFixed(1);
  console.log(`\nThe Worker starts ${extra} ms later than an empty one.`);
}

function levels() {
  const share = (game, pair) => `${(100 * winShare(solve, game, ...pair, 10_000)).toFixed(0)}%`;
  printTable(
    ["games won, of 10,000", ...LADDER.map((pair) => pair.join(" v "))],
    Object.keys(USUAL).map((game) => [game, ...LADDER.map((pair) => share(game, pair))]),
  );
}

const PARTS = { scaling, throughput, first, costliest, readers, "slow-line": slowLine, marks, sizes, levels };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

console.log(`${cpus().length} × ${cpus()[0].model.trim()}, Node ${process.version}`);
for (const name of chosen) {
  if (!PARTS[name]) throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}, not ${name}.`);
  await PARTS[name]();
}
