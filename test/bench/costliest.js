/** The costliest requests that the service takes, each grown until the work budget only just allows it. */
import app from "../../dist/src/worker.js";
import { COSTLIEST_TAKES } from "../support/costly.js";
import { encode, open, rate } from "./client.js";
import { alternate, median, medianOf, printTable } from "./measure.js";
import { USUAL_REQUEST } from "./throughput.js";
import { BEANSTONE, startWorker } from "./workerd.js";

const list = (length, item) => Array.from({ length }, (_, i) => item(i));
const huge = (count) => list(count, (i) => Math.floor(9e15 / count) - i * 7_654_321);
const subtraction = (takes, piles) => ({ game: "subtraction", takes, piles });
const merge = (count) => ({ game: "merge", piles: huge(count) });
const oneFault = (count) => ({ piles: `${list(count, () => 1)},x` });
const sixFaults = { game: 1, piles: "x", limit: 0, last: 1, level: 2, seed: -1 };
const hundredTakes = list(100, (i) => 2 * i + 1);

/** The largest of `make(1)` … `make(most)` that is accepted. */
async function largest(path, most, make) {
  let [low, high] = [1, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const { ok } = await app.request(path, { method: "POST", body: JSON.stringify(make(middle)) });
    [low, high] = ok ? [middle, high] : [low, middle - 1];
  }
  return encode(path, make(low));
}

const batchOf = (item) => largest("/batch", 100, (count) => list(count, item));

async function cases() {
  return [
    ["a usual request", USUAL_REQUEST],
    ["1,000 huge piles", encode("/move", { piles: huge(1000), limit: 1e10 })],
    ["their analysis", encode("/analysis", { piles: huge(1000), limit: 1e12, lang: "zh" })],
    ["`merge`, 99 huge piles", encode("/move", merge(99))],
    ["its analysis", encode("/analysis", merge(99))],
    [
      "the hardest set within 1…24, 1,000 huge piles",
      encode("/analysis", subtraction(COSTLIEST_TAKES, huge(1000))),
    ],
    [
      "100 amounts, 50,000 winning moves",
      encode("/analysis", subtraction(hundredTakes, [...huge(999), 500])),
    ],
    ["a full budget on 2 amounts", await largest("/move", 1e6, (size) => subtraction([1, 1e7], [size]))],
    [
      "a full budget on 100 amounts",
      await largest("/analysis", 1e6, (size) =>
        subtraction(
          [...list(99, (i) => i * i + 1), 1e7],
          list(1000, (i) => Math.max(size - i, 0)),
        ),
      ),
    ],
    ["a full batch of 1,000 huge piles", await batchOf(() => ({ piles: huge(1000), limit: 1e10 }))],
    ["a full batch of 1,000 typed piles", await batchOf(() => ({ piles: `${list(1000, () => "７")}` }))],
    ["a full batch of `merge`, 99 piles", await batchOf(() => merge(99))],
    [
      "a full batch of hard sets",
      await batchOf((i) =>
        subtraction([...COSTLIEST_TAKES.slice(i % 2), 24].slice(0, -1 - (i >> 1)), [1e15]),
      ),
    ],
    [
      "100 requests, with as many piles as fit",
      await largest("/batch", 999, (count) => list(100, () => merge(count))),
    ],
    [
      "100 huge `fibonacci` piles",
      await batchOf((i) => ({ game: "fibonacci", piles: 8944394323791463 - i })),
    ],
    [
      "100 bad requests, as long as fit",
      await largest("/batch", 999, (count) => list(100, () => oneFault(count))),
    ],
    ["a full batch with six faults each", await batchOf(() => sixFaults)],
  ];
}

/** The first request that a new process sees, before any of the code is compiled. */
async function cold(request) {
  const worker = await startWorker(BEANSTONE);
  const { send, socket } = await open(worker.port);
  const started = performance.now();
  await send(request);
  const ms = performance.now() - started;
  socket.destroy();
  await worker.stop();
  return ms;
}

export async function costliest() {
  const { port, stop } = await startWorker(BEANSTONE);
  const rows = [];
  for (const [name, request] of await cases()) {
    const rates = await alternate(5, [() => rate(port, USUAL_REQUEST, 300), () => rate(port, request, 300)]);
    const colds = await alternate(5, [() => cold(request)]);
    rows.push([
      name,
      medianOf(rates, (row) => row[0] / row[1]).toFixed(1),
      medianOf(rates, (row) => 1000 / row[1]).toFixed(2),
      median(colds.flat()).toFixed(1),
    ]);
  }
  await stop();
  printTable(["request", "times a usual one (≤ 25)", "ms, warm", "ms, cold"], rows);
}
