/** Requests to `/moves` and to the tools at `/mcp`. */
import { call, get, post } from "./requests.js";

const POSITIONS = [
  "piles=5,2",
  "piles=0",
  "game=nim&piles=1,2,2&last=loses",
  "game=merge&piles=2,1,3",
  "game=subtraction&piles=7&takes=1,3,4",
  "game=wythoff&piles=2,3",
  "game=fibonacci&piles=9&limit=4",
  "game=count&piles=19",
  "game=kayles&piles=4,1",
  "game=staircase&piles=1,0,2",
];

const ACCEPTED = [
  "/moves?game=nim&piles=2,3&lang=zh&piece=coin",
  "/moves?game=nim&piles=1000000",
  "/move?piles=9&play=3",
  "/move?game=merge&piles=3,5,8&play=p1t1m2&lang=en&piece=match",
];

const REFUSED = ["/moves", "/moves?piles=3.5", "/moves?piles=5&piece=x", "/move?piles=9&play=4"];

/** The arguments of each tool. Where a field takes several types, each type is here. */
const TOOL_CALLS = {
  move: [
    { piles: 10 },
    { game: "nim", piles: [3, 4, 5], last: "loses", level: "easy", seed: 1, lang: "zh" },
    { game: "nim", piles: "3,4,5", play: { pile: 0, take: 2 }, level: 0.5 },
    { game: "merge", piles: [3, 5, 8], play: "p1t1m2" },
    { game: "count", target: 30, limit: 2, play: 2 },
    { game: "subtraction", piles: [20], takes: "squares" },
    { piles: 9, play: { take: 4 } },
    { piles: 9, limt: 2 },
  ],
  moves: [{ game: "kayles", piles: [4], takes: [1, 2] }],
  analysis: [{ game: "merge", piles: [1, 5, 4], lang: "en", piece: "coin" }],
  table: [{ game: "subtraction", piles: 12, takes: [1, 3, 4], values: true }],
  review: [
    { piles: 9, moves: "2-2-3-1-1" },
    { game: "nim", piles: [1, 2], moves: [{ pile: 1, take: 1 }] },
  ],
  deal: [{ game: "nim", pileCount: 4, most: 9, verdict: "any", count: 3, seed: 7 }],
  show: [
    {},
    { game: "nim", piles: [3, 5, 7], last: "loses", level: "easy", lang: "zh", theme: "dark" },
    { show: "quiz", game: "nim", "pile-count": 2, most: 6, count: 3, seed: 7 },
    { show: "quiz", game: "nim", pileCount: 4, seed: 7, controls: "hint" },
    {
      show: "quiz",
      game: "nim",
      deals: [
        [3, 4, 5],
        [7, 7],
      ],
    },
    { show: ["table", "game"], piles: "11", mode: "fill", wrap: 4, labels: "N,P" },
    { show: "review", piles: 9, moves: "2-2-3-1-1", first: "computer", pupil: "李" },
    { show: "learner", game: "subtraction", piles: 9, takes: [1, 2] },
    { game: "wythoff", board: "grid", opponent: "human", heading: "Queen", rule: "none" },
    { game: "chess" },
  ],
};

function rpc(name, method, params) {
  const headers = { "content-type": "application/json", "mcp-protocol-version": "2025-06-18" };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
  return [`/mcp ${name}`, "/mcp", { method: "POST", headers, body }];
}

export const REQUESTS = [
  ...POSITIONS.map((query) => get(`/moves?${query}`)),
  ...[...ACCEPTED, ...REFUSED].map(get),
  post("JSON", "/moves", '{"game":"wythoff","piles":[1,1],"lang":"en"}'),
  call("OPTIONS", "/moves"),
  ...["/tiny.js", "/marks", "/challenges", "/docs/", "/learn/machine", "/learn/zh/machine"].map((path) =>
    call("HEAD", path),
  ),
  rpc("lists its tools", "tools/list", {}),
  ...Object.entries(TOOL_CALLS).flatMap(([name, calls]) =>
    calls.map((given) => rpc(`${name} ${JSON.stringify(given)}`, "tools/call", { name, arguments: given })),
  ),
];
