import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { SOLVERS } from "../../src/games/solvers.js";
import app from "../../src/worker.js";
import { MAX } from "../support/arbitraries.js";
import { apply, GAMES, isLegal } from "../support/games.js";
import { LEGACY, MODERN, modern } from "../support/mcp.js";
import { IS_SWEEP } from "../support/search.js";
import { useService } from "../support/service.js";

const service = useService();

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: "binary" }),
  fc.constantFrom(MAX, 2 ** 53, -1),
);
const mostly = (good) => fc.oneof({ weight: 12, arbitrary: good }, junk);
const seldom = (good) =>
  fc.option(mostly(good), { freq: 2, nil: undefined }).chain((value) => fc.constantFrom(value, undefined));
const small = fc.nat(9);
const fields = fc.record({
  game: mostly(fc.constantFrom(...Object.keys(GAMES))),
  piles: mostly(fc.array(mostly(small), { minLength: 1, maxLength: 3 })),
  limit: seldom(small),
  takes: seldom(fc.array(small, { maxLength: 3 })),
  target: seldom(small),
  last: seldom(fc.constantFrom("wins", "loses")),
  level: seldom(fc.constantFrom("easy", 0, 0.5)),
  play: seldom(
    fc.record({
      pile: fc.nat(2),
      take: mostly(small),
      mergeInto: seldom(small),
      both: seldom(fc.boolean()),
      at: seldom(small),
    }),
  ),
});
const toQuery = (request) =>
  Object.entries(request)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${encodeURIComponent(JSON.stringify(value).replaceAll('"', ""))}`)
    .join("&");
const json = (arbitrary) => arbitrary.map((value) => JSON.stringify(value));

const route = fc.constantFrom("/move", "/move", "/moves", "/analysis", "/table");
const keyPart = fc.constantFrom(
  "[]",
  "[0]",
  "[1]",
  "[99999999999]",
  "[take]",
  ".take",
  ".pile",
  "[__proto__]",
  ".constructor",
  "[",
  ".",
);
const partedQuery = fc
  .array(
    fc.tuple(
      fc.constantFrom("piles", "play", "moves", "takes", "game"),
      fc.array(keyPart, { maxLength: 3 }),
      fc.constantFrom("", 1, 2, "x"),
    ),
  )
  .map((pairs) => pairs.map(([name, parts, value]) => `${name}${parts.join("")}=${value}`).join("&"));
const lessons = fc.record({
  game: mostly(fc.constantFrom(...Object.keys(GAMES))),
  limit: seldom(small),
  takes: seldom(fc.array(small, { maxLength: 3 })),
});
const reviews = fc.tuple(
  lessons,
  fc.array(small, { maxLength: 2 }),
  mostly(fc.stringMatching(/^[ptmab0-3-]{0,9}$/)),
);
const deals = fc.tuple(
  lessons,
  fc.record({
    most: seldom(small),
    pileCount: seldom(small),
    count: seldom(small),
    verdict: seldom(fc.constantFrom("loss", "any")),
  }),
);
const requests = fc.oneof(
  fc.record({ path: fc.constantFrom("/move", "/review"), query: partedQuery }),
  fc.record({
    path: fc.constant("/review"),
    query: reviews.map(([game, piles, moves]) => toQuery({ ...game, piles, moves })),
  }),
  fc.record({
    path: fc.constant("/deal"),
    query: deals.map(([game, shape]) => toQuery({ ...game, ...shape })),
  }),
  fc.record({ path: route, query: fields.map(toQuery) }),
  fc.record({ path: route, method: fc.constant("POST"), body: fc.oneof(json(fields), fields.map(toQuery)) }),
  fc.record({
    path: fc.constant("/batch"),
    method: fc.constant("POST"),
    body: json(fc.array(mostly(fields))),
  }),
  fc.record({
    path: fc.constantFrom("/move", "/analysis", "/batch", "/openapi.json", "/%", "/move/x"),
    query: fc.oneof(fc.constant(""), fc.string(), fc.webQueryParameters()),
    method: fc.constantFrom("POST", "POST", "PUT", "DELETE"),
    body: fc.oneof(json(junk), fc.string({ unit: "binary" }), fc.uint8Array()),
  }),
);

test("arbitrary requests never get a 500 or an illegal move", async () => {
  let moves = 0;
  const check = async ({ path, query = "", method, body }) => {
    const response = await service.fetch(`${path}?${query}`, { method, body });
    const text = await response.text();
    expect(response.status).toBeLessThan(500);
    expect(response.headers.get("access-control-allow-origin")).toBe("*");
    if (!response.ok) expect(text.length).toBeLessThan(4000);
    for (const { position, best, random, move, winning = [], error } of [JSON.parse(text)].flat()) {
      if (error) expect(error.status).toBe(400);
      for (const each of [best, random, move, ...winning].filter(Boolean)) {
        expect(isLegal(position, each)).toBe(true);
        if (each.next) expect(each.next).toEqual(apply(position, each));
        moves++;
      }
    }
  };
  await fc.assert(fc.asyncProperty(requests, check), { numRuns: IS_SWEEP ? 6000 : 400 });
  expect(moves).toBeGreaterThan(20);
});

const toolCalls = fc.record({
  name: mostly(fc.constantFrom("move", "move", "moves", "analysis", "table", "review", "deal", "show")),
  arguments: mostly(fields),
});
const others = fc.tuple(
  mostly(fc.constantFrom("initialize", "server/discover", "tools/list", "resources/read", "toString")),
  fc.record({ uri: junk, cursor: junk, protocolVersion: junk, _meta: junk }, { requiredKeys: [] }),
);
const messages = fc
  .tuple(
    fc.oneof({ weight: 3, arbitrary: fc.tuple(fc.constant("tools/call"), toolCalls) }, others),
    fc.constantFrom(MODERN, MODERN, LEGACY, LEGACY, "x"),
    fc.record({ jsonrpc: mostly(fc.constant("2.0")), id: mostly(small) }),
  )
  .map(([[method, params], version, envelope]) => {
    const { body, headers } = modern(method, params, version);
    const sendable = Object.entries(headers).filter(
      ([, text]) => typeof text === "string" && /^[!-~]+$/.test(text),
    );
    return { body: JSON.stringify({ ...body, ...envelope }), headers: sendable };
  });

test("arbitrary messages to /mcp get a result or the protocol's error, and never an illegal move", async () => {
  let moves = 0;
  const check = async ({ body, headers }) => {
    const response = await service.post("/mcp", body, headers);
    // Junk that happens to be a list is a batch, and gets a list.
    const [{ jsonrpc, result, error }] = [await response.json()].flat();
    expect([jsonrpc, response.status < 500, Boolean(result)]).toEqual(["2.0", true, !error]);
    if (error) expect([-32700, -32600, -32601, -32602, -32002, -32020, -32022]).toContain(error.code);
    if (error || result.isError) expect(JSON.stringify(error ?? result).length).toBeLessThan(4000);
    const { position, move } = result?.structuredContent ?? {};
    if (!move) return;
    expect(isLegal(position, move)).toBe(true);
    moves++;
  };
  const bodies = fc.record({ body: fc.oneof(json(junk), fc.uint8Array()) });
  const arbitrary = fc.oneof({ weight: 12, arbitrary: messages }, bodies);
  await fc.assert(fc.asyncProperty(arbitrary, check), { numRuns: IS_SWEEP ? 6000 : 300, seed: 20 });
  expect(moves).toBeGreaterThan(0);
});

test("an unexpected fault is logged, and answered as a problem that gives nothing away", async () => {
  const fault = new Error("secret");
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(SOLVERS.nim, "fastestWin").mockImplementation(() => {
    throw fault;
  });
  const response = await app.request("/move?game=nim&piles=3");
  expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([500, "*"]);
  expect(await response.json()).toEqual({
    title: "Internal Server Error",
    status: 500,
    detail: "The service failed. The fault has been logged.",
    code: "internal_error",
  });
  expect(log).toHaveBeenCalledWith(fault);
  const { body, headers } = modern("tools/call", { name: "move", arguments: { game: "nim", piles: [3] } });
  const reply = await app.request("/mcp", { method: "POST", body: JSON.stringify(body), headers });
  expect((await reply.json()).error).toEqual({
    code: -32603,
    message: "The service failed. The fault has been logged.",
  });
  vi.restoreAllMocks();
});
