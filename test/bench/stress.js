/** `npm run stress`: mixed good and bad requests on loopback, each reply held against the engine. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { analyse, deal, moves, review, solve, tabulate } from "../../dist/src/index.js";
import { positions } from "../support/arbitraries.js";
import { GAMES_AND_ENDINGS } from "../support/search.js";
import { USUAL } from "../support/tournament.js";
import { encode, encodeTool, open } from "./client.js";
import { median, printTable } from "./measure.js";
import { BEANSTONE, startWorker } from "./workerd.js";

// workerd grows its heap for the first 100,000 or so, and memory can be judged only after that.
const REQUESTS = 300_000;
const CONNECTIONS = 100;
const DEADLINE_MS = 480_000;

const pool = GAMES_AND_ENDINGS.flatMap(([game, last]) => fc.sample(positions(game, last), 200));
const pick = (n) => pool[(n * 7919) % pool.length];
const USUALS = Object.entries(USUAL).map(([game, fields]) => ({ game, ...fields }));
const usual = (n) => USUALS[(n * 7919) % USUALS.length];
const query = (fields) => new URLSearchParams(fields);
const good = (request, expected) => ({
  request,
  check: (body) => assert.deepEqual(body, expected()),
  status: 200,
});
const bad = (request, status, code) => ({ request, check: (body) => assert.equal(body.code, code), status });

const KINDS = {
  "GET /move": (n, fields = { ...pick(n), seed: n }) =>
    good(encode(`/move?${query(fields)}`), () => solve(fields)),
  "POST /move": (n, fields = { ...pick(n), seed: n, level: 0.5 }) =>
    good(encode("/move", fields), () => solve(fields)),
  "/moves": (n, fields = { ...usual(n), lang: "en" }) =>
    good(encode(`/moves?${query(fields)}`), () => moves(fields)),
  "/mcp": (n, fields = { ...pick(n), seed: n, lang: "en" }) => ({
    request: encodeTool("move", fields),
    check: ({ result }) => assert.deepEqual(result.structuredContent, solve(fields)),
    status: 200,
  }),
  "a bad message to /mcp": (n) => ({
    request: encode("/mcp", { id: n }),
    check: ({ error }) => assert.equal(error.code, -32600),
    status: 400,
  }),
  "/analysis": (n) => good(encode(`/analysis?${query(pick(n))}`), () => analyse(pick(n))),
  "/batch": (n, items = [0, 1, 2].map((i) => ({ ...pick(n + i), seed: n }))) =>
    good(encode("/batch", items), () => items.map((item) => solve(item))),
  "/table": (n, fields = { ...usual(n), piles: usual(n).piles.slice(0, 2), values: true }) =>
    good(encode(`/table?${query(fields)}`), () => tabulate(fields)),
  "/review": (n, fields = { ...usual(n), moves: [solve({ ...usual(n), seed: n }).random], lang: "zh" }) =>
    good(encode("/review", fields), () => review(fields)),
  "/deal": (n) => {
    const { piles: _piles, ...rules } = usual(n);
    const fields = { ...rules, verdict: "any", count: 3, seed: n };
    return good(encode("/deal", fields), () => deal(fields));
  },
  "a bad field": (n) => bad(encode(`/move?${query({ ...pick(n), level: `x${n}` })}`), 400, "invalid_input"),
  "an illegal move": (n) =>
    bad(encode("/move", { ...pick(n), play: { pile: 0, take: 0 } }), 400, "illegal_move"),
  "broken JSON": (n) => bad(encode("/move", JSON.stringify(pick(n)).slice(0, -1)), 400, "invalid_body"),
  "no such route": (n) => bad(encode(`/moves/${n}`), 404, "not_found"),
  "a body too large": () => bad(encode("/move", " ".repeat(66_000)), 413, "body_too_large"),
  "an aborted upload": (n) => ({ request: encode("/batch", [pick(n)]).subarray(0, -9), aborts: true }),
};
// The last two kinds are slow to send, so they come once for every five of the others.
const names = Object.keys(KINDS);
const schedule = [...Array(5).fill(names.slice(0, -2)).flat(), ...names.slice(-2)];

const { port, pid, stop } = await startWorker(BEANSTONE);
const residentMiB = () => Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) / 1024;
const counts = Object.fromEntries(names.map((name) => [name, 0]));
const memory = [];
let sent = 0;

async function drive() {
  let connection = await open(port);
  while (sent < REQUESTS) {
    const n = sent++;
    if (n % (REQUESTS / 100) === 0) memory.push(residentMiB());
    const name = schedule[n % schedule.length];
    const { request, status, check, aborts } = KINDS[name](n);
    if (aborts) await new Promise((resolve) => connection.socket.write(request, resolve));
    else {
      const reply = await connection.send(request);
      assert.equal(reply.status, status, `${name}: ${reply.text()}`);
      check(JSON.parse(reply.text()));
    }
    counts[name]++;
    if (aborts) {
      connection.socket.destroy();
      connection = await open(port);
    }
  }
  connection.socket.destroy();
}

setTimeout(() => assert.fail("The stress run is past its deadline."), DEADLINE_MS).unref();
await Promise.all(Array.from({ length: CONNECTIONS }, drive));
await stop();

printTable(["kind", "requests"], Object.entries(counts));
const fifths = [0, 1, 2, 3, 4].map((i) => median(memory.slice(20 * i, 20 * i + 20)));
console.log(
  `\nNo 5xx and no wrong answer. Resident MiB, by fifths of the run: ${fifths.map(Math.round).join(", ")}.`,
);
assert.ok(fifths[4] < 1.15 * fifths[2], "Memory is still growing.");
