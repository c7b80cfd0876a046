/** Requests a second, against a Worker that returns a constant of the same size. */
import { solve } from "../../dist/src/index.js";
import { USUAL } from "../support/tournament.js";
import { encode, rate } from "./client.js";
import { alternate, medianOf, printTable } from "./measure.js";
import { BASELINES, BEANSTONE, startWorker } from "./workerd.js";

// Many short rounds, so that a slow spell of the machine falls on every Worker alike.
const STARTS = 3;
const ROUNDS = 11;
const MS = 120;
const WARM_UP_MS = 2000;

export const USUAL_REQUEST = encode("/move?piles=100&limit=3");

/** A Worker that returns the reply to `/move` for these fields as a constant. */
export function constantWorker(fields) {
  const body = JSON.stringify(JSON.stringify(solve(fields)));
  return `export default { fetch: () => new Response(${body}, { headers: { "content-type": "application/json" } }) };`;
}

/** One round: requests a second, and the Worker's CPU for each, which other work on the machine moves far less. */
async function round({ port, cpuMs }, request) {
  const [started, cpuBefore] = [performance.now(), cpuMs()];
  const perSecond = await rate(port, request, MS);
  const count = (perSecond * (performance.now() - started)) / 1000;
  return { perSecond, cpu: (cpuMs() - cpuBefore) / count };
}

async function againstConstant(fields) {
  const scripts = [constantWorker(fields), BEANSTONE, ...BASELINES];
  const request = encode(`/move?${new URLSearchParams(fields)}`.replaceAll("%2C", ","));
  const rows = [];
  // One process can be a few percent luckier than the next, so the rounds are spread over several.
  for (let start = 0; start < STARTS; start++) {
    const workers = await Promise.all(scripts.map(startWorker));
    for (const { port } of workers) await rate(port, request, WARM_UP_MS);
    const measures = workers.map((worker) => () => round(worker, request));
    rows.push(...(await alternate(ROUNDS, measures)));
    await Promise.all(workers.map((worker) => worker.stop()));
  }
  const ratio = (read) => medianOf(rows, read).toFixed(2);
  return [
    medianOf(rows, ([, ours]) => ours.perSecond).toFixed(0),
    ratio(([constant, ours]) => ours.perSecond / constant.perSecond),
    ratio(([constant, ours]) => constant.cpu / ours.cpu),
    ...BASELINES.map(() => ratio(([constant, , baseline]) => constant.cpu / baseline.cpu)),
  ];
}

export async function throughput() {
  const rows = [];
  for (const [game, usual] of Object.entries(USUAL)) {
    rows.push([game, ...(await againstConstant({ game, ...usual }))]);
  }
  const columns = ["`GET /move`", "requests a second", "of a constant Worker's", "the same, by CPU"];
  printTable([...columns, ...BASELINES.map(() => "the baseline, by CPU")], rows);

  const beanstone = await startWorker(BEANSTONE);
  await rate(beanstone.port, USUAL_REQUEST, WARM_UP_MS);
  const requests = [
    USUAL_REQUEST,
    encode(`/move?piles=${Number.MAX_SAFE_INTEGER}&limit=3`),
    encode(
      "/batch",
      Array.from({ length: 100 }, (_, i) => ({ piles: [100 + i], limit: 3 })),
    ),
  ];
  const rates = await alternate(
    STARTS * ROUNDS,
    requests.map((request) => () => rate(beanstone.port, request, MS)),
  );
  printTable(
    ["comparison", "ratio"],
    [
      ["cost of a pile of 2⁵³ − 1 to a pile of 100", medianOf(rates, (row) => row[0] / row[1]).toFixed(2)],
      [
        "positions a second, `/batch` to single",
        medianOf(rates, (row) => (100 * row[2]) / row[0]).toFixed(1),
      ],
    ],
  );
  await beanstone.stop();
}
