/** The costliest requests, accepted and refused. Where a budget sets the size, they are grown until it is full. */
import app from "../../dist/src/worker.js";
import { COSTLIEST_TAKES } from "../support/costly.js";
import { encode, encodeTool, LIST_TOOLS, rate } from "./client.js";
import { firstRequest } from "./first.js";
import { alternate, median, medianOf, printTable } from "./measure.js";
import { USUAL_REQUEST } from "./throughput.js";
import { BEANSTONE, startWorker } from "./workerd.js";

const list = (length, item) => Array.from({ length }, (_, i) => item(i));
const huge = (count, total = 9e15) => list(count, (i) => Math.floor(total / count) - i * 654_321);
const subtraction = (takes, piles) => ({ game: "subtraction", takes, piles });
const kayles = (takes, piles) => ({ game: "kayles", takes, piles });
const merge = (count) => ({ game: "merge", piles: huge(count) });
const ones = (count) => list(count, () => "p1t1").join("-");
const oneFault = (count) => ({ piles: `${list(count, () => 1)},x` });
const manyFaults = {
  game: 1,
  piles: "x",
  limit: 0,
  takes: 0,
  target: 0,
  last: 1,
  level: 2,
  seed: -1,
  lang: 1,
};
const hundredTakes = list(100, (i) => 2 * i + 1);
const hundredSquares = [...list(99, (i) => i * i + 1), 1e7];

/** The largest of `make(1)` … `make(most)` that is accepted. */
async function largest(path, most, make, write = encode) {
  let [low, high] = [1, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const { ok } = await app.request(path, { method: "POST", body: JSON.stringify(make(middle)) });
    [low, high] = ok ? [middle, high] : [low, middle - 1];
  }
  return write(path, make(low));
}

const chunked = (text) =>
  Buffer.from(
    `POST /move HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n${text.length.toString(16)}\r\n${text}\r\n0\r\n\r\n`,
  );

const asTool = (path, request) => encodeTool(path.slice(1), request);
const toolBatch = (name, request) =>
  encode(
    "/mcp",
    list(100, (id) => ({ jsonrpc: "2.0", id, method: "tools/call", params: { name, arguments: request } })),
  );
const batchOf = (item) => largest("/batch", 100, (count) => list(count, item));

async function accepted() {
  return {
    "1,000 huge piles": encode("/move", { piles: huge(1000), limit: 1e10, lang: "zh" }),
    "their analysis": encode("/analysis", { piles: huge(1000), limit: 1e12, lang: "zh" }),
    "analysis of `nim`, 1,000 huge piles": encode("/analysis", { game: "nim", piles: huge(1000) }),
    "analysis of `merge`, 99 huge piles": encode("/analysis", merge(99)),
    "the hardest set within 1…24, 1,000 huge piles": encode(
      "/analysis",
      subtraction(COSTLIEST_TAKES, huge(1000)),
    ),
    "100 amounts, 50,000 winning moves": encode("/analysis", subtraction(hundredTakes, [...huge(999), 500])),
    "a full budget on 2 amounts": await largest("/move", 1e6, (size) => subtraction([1, 1e7], [size])),
    "a full budget on 100 amounts, 1,000 piles": await largest("/analysis", 1e6, (size) =>
      subtraction(
        hundredSquares,
        list(1000, (i) => Math.max(size - i, 0)),
      ),
    ),
    "`kayles`, the longest row with no period": await largest("/analysis", 1e4, (size) =>
      kayles([3], [size, 1]),
    ),
    "`kayles`, a row of 200 with 100 amounts": encode("/analysis", kayles("1-100", [200, 1])),
    "`kayles`, 1,000 rows": encode(
      "/analysis",
      kayles(
        "1-4",
        list(1000, (i) => (i % 2 ? 1e9 + i : i)),
      ),
    ),
    "a table of 5,400 sizes with values": encode("/table", {
      ...subtraction(hundredSquares, 5399),
      values: true,
    }),
    "a table of `fibonacci`": encode("/table", { game: "fibonacci", piles: 5399 }),
    "a table of `kayles`, two rows": encode("/table", { ...kayles("1,2", [72, 72]), last: "loses" }),
    "a review of 200 moves": await largest("/review", 200, (count) => ({
      piles: 1000,
      lang: "zh",
      moves: list(count, () => ({ take: 1 })),
    })),
    "a review of `merge` told by reordered positions": await largest("/review", 200, (count) => ({
      game: "merge",
      positions: list(count + 1, (step) => list(24, (i) => 10 + i).toSpliced(step % 24, 0, 999 - step)),
    })),
    "a review of huge `fibonacci`": await largest("/review", 200, (count) => ({
      game: "fibonacci",
      piles: 8944394323791463,
      moves: ones(count),
    })),
    "a review of 1,000 huge piles": await largest("/review", 200, (count) => ({
      piles: huge(1000),
      moves: ones(count),
    })),
    "a review of 30 piles": await largest("/review", 200, (count) => ({
      game: "nim",
      piles: list(30, (i) => 999 + i),
      moves: ones(count),
    })),
    "20 deals of `merge`, 24 piles": encode("/deal", {
      game: "merge",
      pileCount: 24,
      most: 1e14,
      count: 20,
      verdict: "any",
    }),
    "20 deals of `fibonacci`, all short": encode("/deal", {
      game: "fibonacci",
      last: "loses",
      most: 9e15,
      count: 20,
      verdict: "any",
    }),
    "a batch of 1,000 huge piles": await batchOf(() => ({ piles: huge(1000), limit: 1e10 })),
    "a batch of 1,000 piles in full-width digits": await batchOf(() => ({
      piles: `${list(1000, () => "７")}`,
    })),
    "a batch of 1,000 piles as powers": await batchOf(() => ({ piles: `${list(1000, () => "3^18")}` })),
    "a batch of `merge`, 99 piles": await batchOf(() => merge(99)),
    "a batch of hard sets": await batchOf((i) =>
      subtraction([...COSTLIEST_TAKES.slice(i % 2), 24].slice(0, -1 - (i >> 1)), [1e15]),
    ),
    "a batch of `primes`": await batchOf(() => ({ ...subtraction("primes", [541]), lang: "en" })),
    "100 requests, with as many piles as fit": await largest("/batch", 999, (count) =>
      list(100, () => ({ ...merge(count), lang: "zh" })),
    ),
    "a batch of moves in words": await batchOf(() => ({
      game: "merge",
      piles: [5, 8, 3000],
      play: "take 2,000 from pile 3, merging the rest into pile 1",
      lang: "en",
      draw: true,
    })),
    "100 huge `fibonacci` piles": await batchOf((i) => ({ game: "fibonacci", piles: 8944394323791463 - i })),
    "100 bad requests, as long as fit": await largest("/batch", 999, (count) =>
      list(100, () => oneFault(count)),
    ),
    "100 bad requests with ranges": await batchOf(() => subtraction("1-999", [5])),
    "a batch with nine faults each": await batchOf(() => manyFaults),
    "`/moves` of one pile, 200 listed": encode("/moves", { game: "nim", piles: 9e15, lang: "zh" }),
    "`/moves` of as many huge piles as fit": await largest("/moves", 1000, (count) => ({
      piles: huge(count),
      limit: 1e10,
      lang: "zh",
    })),
    "`/moves` of as many small piles as fit": await largest("/moves", 1000, (count) => ({
      game: "nim",
      piles: list(count, () => 200),
      lang: "zh",
    })),
    "`/moves` of `merge`": await largest("/moves", 100, (count) => ({ ...merge(count), lang: "zh" })),
    "`/moves` of `kayles`": await largest("/moves", 1e4, (size) => ({ ...kayles([3], [size]), lang: "zh" })),
    "`/mcp`: the list of tools": LIST_TOOLS,
    "`/mcp`: `moves` of huge piles": await largest(
      "/moves",
      1000,
      (count) => ({ piles: huge(count), limit: 1e10 }),
      asTool,
    ),
    "`/mcp`: `table` of 5,400 sizes": encodeTool("table", {
      ...subtraction(hundredSquares, 5399),
      values: true,
    }),
    "`/mcp`: `review` of 200 moves": encodeTool("review", {
      piles: 1000,
      moves: list(200, () => ({ take: 1 })),
    }),
    "`/mcp`: `analysis` of the hardest set": encodeTool("analysis", subtraction(COSTLIEST_TAKES, huge(1000))),
    "`/mcp`: `show` of a quiz of 20 and a table": encodeTool("show", {
      show: "table,quiz",
      game: "kayles",
      piles: "72,72",
      count: 20,
      most: 200,
      "pile-count": 2,
    }),
    "`/mcp`: a batch of 100 moves": toolBatch("move", { ...merge(20), lang: "zh" }),
    "`/mcp`: a batch of the largest tables": toolBatch("table", { game: "fibonacci", piles: 5399 }),
    "`/mcp`: a batch of the largest deals": toolBatch("deal", {
      game: "merge",
      pileCount: 24,
      most: 1e14,
      count: 20,
      verdict: "any",
    }),
    "1,000 piles as `piles[i]`, and 400 tracking keys": encode(
      "/move",
      [...list(1000, (i) => `piles%5B${i}%5D=${i}`), ...list(400, (i) => `utm_${i}=x`)].join("&"),
    ),
    "128 piles as multipart": encode(
      "/move",
      `${list(128, (i) => `--b\r\nContent-Disposition: form-data; name="piles"\r\n\r\n${i}\r\n`).join("")}--b--`,
      "multipart/form-data; boundary=b",
    ),
  };
}

const REFUSED = {
  "21,800 keys": encode("/move", `piles=3&${"_+&".repeat(21_800)}`),
  "1,400 long escaped keys": encode("/move", list(1400, (i) => `%EF%BC%BF%EF%BC%BF%EF%BC%BF${i}`).join("&")),
  "a query of 1,400 bad escapes": encode(`/move?${list(1400, (i) => `${i.toString(36)}=%E4`).join("&")}`),
  "7,000 JSON keys": encode("/move", Object.fromEntries(list(7000, (i) => [i.toString(36), 0]))),
  "1,400 keys in each of 3 moves": encode("/review", {
    moves: list(3, () => Object.fromEntries(list(1400, (i) => [`_.${i.toString(36)}`, 0]))),
  }),
  "JSON nested 32,000 deep": encode("/move", "[".repeat(32_000) + "]".repeat(32_000)),
  "21,000 full-width digits": encode("/move", { piles: "７".repeat(21_000) }),
  "32,000 piles": encode("/move", { piles: list(32_000, () => 1) }),
  "1,001 huge powers": encode("/move", { piles: `${list(1001, () => "9999999999999999^99")}` }),
  "9,000 ranges": encode("/move", subtraction(`${list(9000, () => "1-9999")}`, [5])),
  "`kayles`, past the budget": encode("/move", kayles("1-100", [1e9])),
  "a table past the budget": encode("/table", kayles([3], [5399])),
  "200 moves, the last illegal": encode("/review", { piles: 199, moves: list(200, () => ({ take: 1 })) }),
  "a deal that cannot be met": encode("/deal", {
    game: "merge",
    pileCount: 23,
    most: 1e14,
    count: 20,
    verdict: "loss",
  }),
};

export async function costliest() {
  const { port, stop } = await startWorker(BEANSTONE);
  const cases = [
    ["a usual request", USUAL_REQUEST, 200],
    ...Object.entries(await accepted()).map((entry) => [...entry, 200]),
    ...Object.entries(REFUSED).map(([name, request]) => [`refused: ${name}`, request, 400]),
    ["refused: a body of 2 MiB", encode("/move", " ".repeat(2 ** 21)), 413],
    ["refused: a chunked body of 256 KiB", chunked(" ".repeat(256 * 1024)), 413],
  ];
  // Every round goes through all the cases, so that a slow spell of the machine spoils one round and not one case.
  const rounds = await alternate(
    13,
    cases.map(([, request, status]) => async () => [
      await rate(port, USUAL_REQUEST, 120),
      await rate(port, request, 200, status),
    ]),
  );
  const rows = [];
  for (const [i, [name, request]] of cases.entries()) {
    const rates = rounds.map((round) => round[i]);
    const colds = await alternate(1, [() => firstRequest(BEANSTONE, request)]);
    rows.push([
      name,
      medianOf(rates, (row) => row[0] / row[1]).toFixed(1),
      medianOf(rates, (row) => 1000 / row[1]).toFixed(2),
      median(colds.flat()).toFixed(1),
    ]);
  }
  await stop();
  printTable(["request", "times a usual one", "ms, warm", "ms of CPU, first"], rows);
}
