/** `solve()` in Node on many piles. */
import { solve } from "../../dist/src/index.js";
import { USUAL } from "../support/tournament.js";
import { alternate, medianOf, printTable } from "./measure.js";

const CALLS = 10;

function time(run) {
  const started = performance.now();
  for (let seed = 0; seed < CALLS; seed++) run(seed);
  return (performance.now() - started) / CALLS;
}

/** What replies hold on the heap. */
function memory(position) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  const replies = Array.from({ length: CALLS }, () => solve(position));
  globalThis.gc();
  return (process.memoryUsage().heapUsed - before) / replies.length;
}

function position(game, count, most) {
  let state = 1;
  const draw = () => {
    state = (state * 48_271) % 2_147_483_647;
    return 1 + Math.floor((state / 2_147_483_647) * most);
  };
  const text = JSON.stringify({ game, ...USUAL[game], piles: Array.from({ length: count }, draw) });
  return [JSON.parse(text), text];
}

export async function scaling() {
  const rows = [];
  for (const most of [1e3, 1e9, 4e10]) {
    for (const game of Object.keys(USUAL).filter((game) =>
      accepts({ game, ...USUAL[game], piles: [1, 2, 3] }),
    )) {
      // An odd count is the harder case in merge.
      const [[small], [large, text]] = [position(game, 19_999, most), position(game, 199_999, most)];
      const times = await alternate(11, [
        () => time((seed) => solve({ ...small, seed })),
        () => time((seed) => solve({ ...large, seed })),
        () => time(() => JSON.parse(text)),
      ]);
      rows.push([
        game,
        most.toExponential().replace("+", ""),
        medianOf(times, (row) => row[1]).toFixed(1),
        medianOf(times, (row) => row[1] / row[0]).toFixed(1),
        (memory(large) / memory(small)).toFixed(1),
        medianOf(times, (row) => row[1] / row[2]).toFixed(1),
      ]);
    }
  }
  const ratios = ["time to 20,000 (≤ 12)", "memory to 20,000 (≤ 12)", "time to `JSON.parse` (≤ 3)"];
  printTable(["`solve()`, 200,000 piles", "piles up to", "ms", ...ratios], rows);
}

function accepts(request) {
  try {
    return Boolean(solve(request));
  } catch {
    return false;
  }
}
