/** The CPU of the first request that a new process sees, for what the default games and the lessons ask. */
import { setTimeout as sleep } from "node:timers/promises";
import { USUAL } from "../support/tournament.js";
import { encode, encodeTool, LIST_TOOLS, open } from "./client.js";
import { alternate, medianOf, printTable } from "./measure.js";
import { constantWorker } from "./throughput.js";
import { BEANSTONE, startWorker } from "./workerd.js";

/** Long enough for the threads of the start-up, or of the request, to finish. */
const SETTLE_MS = 40;

const usual = Object.entries(USUAL).map(([game, fields]) => ({ game, ...fields }));
const challenge = { game: "merge", piles: [2, 3, 4, 5, 7, 9] };

const REQUESTS = {
  "/move": [...usual, { piles: 100 }, challenge],
  "/moves": usual.map((fields) => ({ ...fields, lang: "en" })),
  "/analysis": [
    ...usual,
    { piles: 100, lang: "zh" },
    challenge,
    { game: "merge", piles: [2, 6, 5], lang: "zh" },
  ],
  "/table": [
    { piles: 11 },
    { piles: 100, limit: 5 },
    { game: "count", target: 30 },
    { game: "merge", piles: [8, 8] },
  ],
  "/review": [
    { piles: 100, moves: Array(50).fill(2).join("-") },
    { ...challenge, moves: "p6t3m1-p2t1" },
  ],
  "/deal": [
    { game: "merge", verdict: "any", count: 5 },
    { game: "wythoff", verdict: "loss" },
  ],
  "/mcp": [
    LIST_TOOLS,
    encodeTool("move", usual[0]),
    encodeTool("analysis", challenge),
    encodeTool("show", { show: "quiz" }),
  ],
};

export async function firstRequest(script, request) {
  const worker = await startWorker(script);
  const { send, socket } = await open(worker.port);
  await sleep(SETTLE_MS);
  const before = worker.cpuMs();
  await send(request);
  await sleep(SETTLE_MS);
  const ms = worker.cpuMs() - before;
  socket.destroy();
  await worker.stop();
  return ms;
}

export async function first() {
  const constant = constantWorker({ piles: 100 });
  const rows = [];
  for (const [path, list] of Object.entries(REQUESTS)) {
    const results = [];
    for (const fields of list) {
      const request = path === "/mcp" ? fields : encode(`${path}?${new URLSearchParams(fields)}`);
      const times = await alternate(
        9,
        [constant, BEANSTONE].map((script) => () => firstRequest(script, request)),
      );
      results.push([medianOf(times, (row) => row[1]), medianOf(times, (row) => row[1] / row[0])]);
    }
    const worst = (column) => Math.max(...results.map((result) => result[column])).toFixed(1);
    rows.push([`\`${path}\`, worst of ${list.length}`, worst(0), worst(1)]);
  }
  printTable(["first request", "ms of CPU", "times a constant Worker's"], rows);
}
