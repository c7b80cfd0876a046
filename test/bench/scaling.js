/** The package in Node, on ten times the piles, cells or moves. */
import { review, solve, tabulate } from "../../dist/src/index.js";
import { GAMES } from "../support/games.js";
import { USUAL } from "../support/tournament.js";
import { alternate, medianOf, printTable } from "./measure.js";

const CALLS = 5;

function time(run, calls = CALLS) {
  const started = performance.now();
  for (let seed = 0; seed < calls; seed++) run(seed);
  return (performance.now() - started) / calls;
}

/** What replies hold on the heap. */
function memory(run) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  const replies = Array.from({ length: CALLS }, (_, seed) => run(seed));
  globalThis.gc();
  return (process.memoryUsage().heapUsed - before) / replies.length;
}

function randomPiles(count) {
  let state = 1;
  return Array.from({ length: count }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return 1 + (state % 1e6);
  });
}

/** Each gives the call to make at a size, and has the larger of its two sizes. */
const CASES = [
  ...Object.keys(USUAL)
    .filter((game) => !GAMES[game].pileCount)
    .map((game) => [
      `\`solve()\`, ${game}, 200,000 piles`,
      200_000,
      // An odd count is the harder case in merge.
      (count, piles = randomPiles(count - 1)) =>
        (seed) =>
          solve({ game, ...USUAL[game], piles, seed }),
    ]),
  ["`tabulate()`, beans, 1,000,000 cells", 1e6, (cells) => () => tabulate({ piles: cells })],
  [
    "`tabulate()`, wythoff, 1,000,000 cells",
    1e6,
    (cells) => () => tabulate({ game: "wythoff", piles: [cells / 1000, 999] }),
  ],
  [
    "`review()`, nim, 20,000 moves",
    20_000,
    (count, moves = Array(count).fill("p1t1").join("-")) =>
      () =>
        review({ game: "nim", piles: [1e5, 4, 5], moves }),
  ],
];

/** The values of a subtraction game, with nothing else. */
function bareLoop(takes, sizes) {
  const values = new Uint8Array(sizes + 1);
  const seen = new Int32Array(takes.length + 1).fill(-1);
  for (let size = 0; size <= sizes; size++) {
    for (let i = 0; i < takes.length && takes[i] <= size; i++) seen[values[size - takes[i]]] = size;
    while (seen[values[size]] === size) values[size]++;
  }
  return values;
}

export async function scaling() {
  const rows = [];
  for (const [name, size, make] of CASES) {
    const [small, large] = [make(size / 10), make(size)];
    const times = await alternate(7, [() => time(small, 10 * CALLS), () => time(large)]);
    rows.push([
      name,
      medianOf(times, (row) => row[1]).toFixed(0),
      medianOf(times, (row) => row[1] / row[0]).toFixed(1),
      (memory(large) / memory(small)).toFixed(1),
    ]);
  }
  printTable(["call", "ms", "time to a tenth", "memory to a tenth"], rows);

  const takes = Array.from({ length: 100 }, (_, i) => (i + 1) ** 2);
  const times = await alternate(7, [
    () => time(() => bareLoop(Int32Array.from(takes), 1e6), 1),
    () => time(() => tabulate({ game: "subtraction", takes, piles: 1e6 }), 1),
  ]);
  const ratio = medianOf(times, ([bare, ours]) => ours / bare).toFixed(1);
  console.log(`\n\`tabulate()\` on 1,000,000 sizes with 100 amounts takes ${ratio} times a bare loop.`);
}
