/** What version 0.1.0 answered and accepted, a later version must too. Fields may be added. */
import { describe, expect, test } from "vitest";
import { analyse, BeanstoneError, solve } from "../../dist/src/index.js";
import { useService } from "../support/service.js";
import { IN_THE_PACKAGE, OVER_HTTP } from "./largest.js";
import { promised } from "./promised.js";
import LARGEST from "./recorded/largest.json";
import REPLIES from "./recorded/replies.json";
import { REQUESTS } from "./requests.js";

const service = useService();

test.for(REQUESTS)("%s", async ([name, path, init]) => {
  expect(await promised(await service.fetch(path, init))).toMatchObject(REPLIES[name]);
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
  expect(ids).toEqual(
    expect.arrayContaining(["getMove", "postMove", "getAnalysis", "postAnalysis", "postBatch"]),
  );
  expect(Object.keys(components.schemas)).toEqual(
    expect.arrayContaining([
      "MoveRequest",
      "AnalysisRequest",
      "Play",
      "Piles",
      "Takes",
      "Position",
      "TimedMove",
      "RatedMove",
      "MoveReply",
      "Table",
      "AnalysisReply",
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

describe("the largest request is still accepted", () => {
  test.for(Object.entries(OVER_HTTP))("%s", async ([name, [route, , make]]) => {
    const response = await service.post(`/${route}`, make(LARGEST[name]));
    expect([response.status, (await response.json()).detail]).toEqual([200, undefined]);
  });

  test.for(Object.entries(IN_THE_PACKAGE))("%s", ([name, [call, , make]]) => {
    expect({ solve, analyse }[call](make(LARGEST[name])).verdict).toMatch(/^(win|loss)$/);
  });

  test("1,000 piles and 100 amounts, each under its own key", async () => {
    const takes = Array.from({ length: 100 }, (_, i) => `&takes=${i + 1}`).join("");
    const response = await service.fetch(`/move?game=subtraction${"&piles=7".repeat(1000)}${takes}`);
    expect(response.status).toBe(200);
  });
});

test.for([
  ["limit_exceeded", 400, "/move", { piles: Array(20_000).fill(1) }],
  ["limit_exceeded", 400, "/batch", Array(5000).fill({ piles: 1 })],
  ["body_too_large", 413, "/move", " ".repeat(70_000)],
])("far past a limit, the answer is %s", async ([code, status, path, body]) => {
  const response = await service.post(path, body, { connection: "close" });
  expect([response.status, await response.json()]).toMatchObject([status, { code, status }]);
});
