/** The CPU of the first request that a new process sees, for what the default games and the lessons ask. */
import { setTimeout as sleep } from "node:timers/promises";
import { USUAL } from "../support/tournament.js";
import { encode, encodeTool, LIST_TOOLS, open } from "./client.js";
import { alternate, medianOf, printTable } from "./measure.js";
import { constantWorker } from "./throughput.js";
import { BASELINES, BEANSTONE, startWorker } from "./workerd.js";

/** Long enough for the threads of the start-up, or of the request, to finish. */
const SETTLE_MS = 40;

const usual = Object.entries(USUAL).map(([game, fields]) => ({ game, ...fields }));
const challenge = { game: "merge", piles: [2, 3, 4, 5, 7, 9] };

const REQUESTS = {
  "/move": [
    ...usual,
    { piles: 100 },
    challenge,
    { game: "count", lang: "ar", play: "قول 2", draw: true, after: true },
  ],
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
    encode("/mcp", {
      jsonrpc: "2.0",
      id: 1,
      method: "initialize",
      params: { protocolVersion: "2025-11-25" },
    }),
    LIST_TOOLS,
    encodeTool("move", { game: "count", play: "2" }),
    encodeTool("moves", usual[1]),
    encodeTool("analysis", challenge),
    encodeTool("table", { piles: [30] }),
    encodeTool("review", { game: "count", positions: "2,5,7,9,12,13,16,17,18,21" }),
    encodeTool("deal", { game: "nim", verdict: "any", count: 5 }),
    encodeTool("show", { show: "quiz" }),
    encodeTool("show", { show: "quiz", game: "nim" }),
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
  const scripts = [constantWorker({ piles: 100 }), BEANSTONE, ...BASELINES];
  const rows = [];
  for (const [path, list] of Object.entries(REQUESTS)) {
    const results = [];
    for (const fields of list) {
      const request = path === "/mcp" ? fields : encode(`${path}?${new URLSearchParams(fields)}`);
      const times = await alternate(
        9,
        scripts.map((script) => () => firstRequest(script, request)),
      );
      results.push([
        medianOf(times, ([, ours]) => ours),
        medianOf(times, ([constant, ours]) => ours / constant),
        ...BASELINES.map(() => medianOf(times, ([, , baseline]) => baseline)),
      ]);
    }
    const worst = (_, column) => Math.max(...results.map((result) => result[column])).toFixed(1);
    rows.push([`\`${path}\`, worst of ${list.length}`, ...results[0].map(worst)]);
  }
  const columns = ["first request", "ms of CPU", "times a constant Worker's"];
  printTable([...columns, ...BASELINES.map(() => "the baseline's ms")], rows);
}
