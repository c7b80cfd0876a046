/** What the last release answered and accepted, as far as its manual promised it. Fields may be added. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { analyse, BeanstoneError, moves, review, solve, tabulate } from "../../dist/src/index.js";
import { inSweep } from "../support/browser.js";
import { useService } from "../support/service.js";
import * as asked from "./baseline/asked.js";
import { promised } from "./baseline/promised.js";

const service = useService();

describe("as released", () => {
  const recorded = (file) => JSON.parse(readFileSync(`test/release/recorded/${file}.json`));
  const [replies, largest] = ["replies", "largest"].map(recorded);

  test.for(asked.REQUESTS)("%s", async ([name, path, init]) => {
    expect(await promised(await service.fetch(path, init))).toMatchObject(replies[name]);
  });

  test.for(Object.entries(asked.OVER_HTTP))("at its largest, %s", async ([name, [route, , make]]) => {
    const response = await service.post(`/${route}`, make(largest[name]));
    expect([response.status, (await response.json()).detail]).toEqual([200, undefined]);
  });

  test.for(inSweep(...Object.entries(asked.IN_THE_PACKAGE)))(
    "at its largest, %s",
    ([name, [call, , make]]) => {
      expect({ solve, moves, analyse, tabulate, review }[call](make(largest[name]))).toHaveProperty(
        "position.piles",
      );
    },
  );
});

test("a seed is given back, and repeats its reply", async () => {
  const ask = async () => (await service.fetch("/move?game=merge&piles=30,50,80&level=0&seed=77")).json();
  const reply = await ask();
  expect(reply.seed).toBe(77);
  expect(await ask()).toEqual(reply);
});

test("/openapi.json keeps its operations and the names of its schemas", async () => {
  const { openapi, paths, components } = await (await service.fetch("/openapi.json")).json();
  const ids = Object.values(paths).flatMap((path) => Object.values(path).map((each) => each.operationId));
  expect(openapi).toMatch(/^3\.1\./);
  const routes = ["Move", "Moves", "Analysis", "Table", "Review", "Deal"];
  expect(ids).toEqual(
    expect.arrayContaining([...routes.flatMap((name) => [`get${name}`, `post${name}`]), "postBatch"]),
  );
  expect(Object.keys(components.schemas)).toEqual(
    expect.arrayContaining([
      ...routes.flatMap((name) => [`${name}Request`, `${name}Reply`]),
      "Play",
      "Piles",
      "Takes",
      "Position",
      "TimedMove",
      "RatedMove",
      "Table",
      "Moves",
      "Step",
      "Turn",
      "Problem",
      "BatchReply",
    ]),
  );
});

test("the package throws a BeanstoneError", () => {
  const fault = { name: "BeanstoneError", code: "illegal_move" };
  const errors = [{ field: "play.take", message: expect.any(String) }];
  const call = () => solve({ piles: 9, play: { take: 4 } });
  expect(call).toThrow(BeanstoneError);
  expect(call).toThrow(expect.objectContaining({ ...fault, errors }));
});

test("1,000 piles and 100 amounts are accepted, each under its own key", async () => {
  const takes = Array.from({ length: 100 }, (_, i) => `&takes=${i + 1}`).join("");
  const response = await service.fetch(`/move?game=subtraction${"&piles=7".repeat(1000)}${takes}`);
  expect(response.status).toBe(200);
});

test.for([
  ["limit_exceeded", 400, "/move", { piles: Array(20_000).fill(1) }],
  ["limit_exceeded", 400, "/batch", Array(5000).fill({ piles: 1 })],
  ["body_too_large", 413, "/move", " ".repeat(70_000)],
])("far past a limit, the answer is %s", async ([code, status, path, body]) => {
  const response = await service.post(path, body, { connection: "close" });
  expect([response.status, await response.json()]).toMatchObject([status, { code, status }]);
});
