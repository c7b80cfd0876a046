/** What real hosts do to a tool list and to a call. Each is imitated here, but for the older client, which is real. */
import Ajv from "ajv/dist/2020.js";
import { Client as OlderClient } from "mcp-sdk-2025/client/index.js";
import { StreamableHTTPClientTransport as OlderTransport } from "mcp-sdk-2025/client/streamableHttp.js";
import { describe, expect, test } from "vitest";
import { GAMES } from "../support/games.js";
import { callTool, connect } from "../support/mcp.js";
import { problemOf, useService } from "../support/service.js";

const service = useService();
const ask = (name, request) => callTool(service.url, name, request);
const listTools = async () => (await (await connect(service.url)).listTools()).tools;

/** For each tool, a call that says only what it must. */
const PLAIN_CALLS = {
  move: { game: "nim", piles: [3, 4, 5], seed: "1" },
  moves: { game: "merge", piles: [1, 2] },
  analysis: { game: "beans", piles: [20] },
  table: { game: "count" },
  review: { game: "wythoff", piles: [3, 5], positions: "1,3" },
  deal: { game: "kayles", seed: "1" },
  show: { game: "fibonacci" },
};

test("a client of 2025-03-26 connects, lists, calls and reads", async () => {
  const client = new OlderClient({ name: "older", version: "1" });
  const faults = [];
  client.onerror = (error) => faults.push(error);
  await client.connect(new OlderTransport(new URL(`${service.url}/mcp`)));
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(Object.keys(PLAIN_CALLS));
  for (const [name, request] of Object.entries(PLAIN_CALLS))
    expect((await client.callTool({ name, arguments: request })).content[0].text).toBe(
      (await ask(name, request)).text,
    );
  expect((await client.readResource({ uri: "ui://beanstone/show" })).contents).toHaveLength(1);
  expect(faults).toEqual([]);
  await client.close();
});

test("the strictest vendor accepts the list: plain names, and one plain type for each property", async () => {
  for (const { name, inputSchema } of await listTools()) {
    expect(Object.keys(inputSchema)).toEqual(["type", "properties"]);
    for (const [key, { type, description, items, enum: names = [], ...others }] of Object.entries(
      inputSchema.properties,
    )) {
      expect(`${name}_${key}`).toMatch(/^[a-z]\w*$/i);
      expect(["string", "integer", "boolean", "array"]).toContain(type);
      expect(items).toEqual(type === "array" ? { type: "integer" } : undefined);
      expect([description.length > 10, names.includes(""), others]).toEqual([true, false, {}]);
    }
  }
});

describe("a host that makes the model fill in every property", () => {
  const EMPTY = { string: "", integer: 0, boolean: false, array: [] };

  test.each(Object.entries(PLAIN_CALLS))(
    "%s gives what it gives without the padding",
    async (name, plain) => {
      const { inputSchema } = (await listTools()).find((tool) => tool.name === name);
      const entries = Object.entries(inputSchema.properties);
      const padded = {
        ...Object.fromEntries(entries.map(([key, { type }]) => [key, EMPTY[type]])),
        ...plain,
      };
      const strict = { ...inputSchema, required: Object.keys(padded), additionalProperties: false };
      expect(new Ajv().validate(strict, padded)).toBe(true);

      const { ignored, notes: _, ...reply } = (await ask(name, padded)).structuredContent;
      expect(reply).toEqual((await ask(name, plain)).structuredContent);
      expect(ignored).toEqual(Object.keys(padded).filter((key) => padded[key] === 0));
    },
  );

  test.each(Object.keys(GAMES))("every game's fields may be filled in for %s", async (game) => {
    const piles = GAMES[game].pileCount === 1 ? [9] : [5, 9];
    const takes = game === "count" ? [] : [1, 2];
    const request = { game, piles, limit: 3, takes, target: 21, board: "grid", lang: "en" };
    const { position, ignored } = (await ask("move", request)).structuredContent;
    const unused = ["limit", "takes", "target"].filter(
      (key) => !(key in position) && request[key].length !== 0,
    );
    expect(ignored).toEqual(["nim", "wythoff"].includes(game) ? unused : [...unused, "board"]);
  });

  test.each([
    "",
    "none",
    "null",
    "{}",
    {},
    null,
    0,
    "0",
    { pile: 0, take: 0, mergeInto: 0, both: false, at: 0 },
  ])("a play of %j is no move", async (play) => {
    const { position, move } = (await ask("move", { game: "nim", piles: [3, 4, 5], play })).structuredContent;
    expect([position.piles, move.next.piles]).toEqual([
      [3, 4, 5],
      [1, 4, 5],
    ]);
  });

  test("a move may be padded with other games' fields, but not given them", async () => {
    const start = { game: "nim", piles: [3, 4, 5] };
    const play = { pile: 0, take: 1, mergeInto: 0, both: false, at: 0 };
    expect((await ask("move", { ...start, play })).structuredContent).toMatchObject({
      position: { piles: [2, 4, 5] },
      ignored: ["play.mergeInto", "play.at"],
    });
    expect((await ask("move", { ...start, play: { ...play, mergeInto: 1 } })).isError).toBe(true);
  });

  test("0 is still a level, a seed and a pile", async () => {
    const { text, structuredContent } = await ask("move", { piles: [20], level: 0, seed: 0 });
    expect(structuredContent).toEqual(await (await service.fetch("/move?piles=20&level=0&seed=0")).json());
    expect(text).not.toContain("Ignored");
    expect((await ask("move", { piles: [0] })).structuredContent.over).toBe(true);
  });
});

describe("a host that adds fields", () => {
  const padded = { game: "nim", piles: [3, 4, 5], limit: 3, target: 0, toolCallId: "call_1" };

  test("is answered, and both halves say what was left aside", async () => {
    const { text, structuredContent } = await ask("move", padded);
    expect(structuredContent.best).toMatchObject({ pile: 0, take: 2 });
    expect(structuredContent.ignored.toSorted()).toEqual(["limit", "target", "toolCallId"]);
    for (const half of [text, structuredContent.notes.join("\n")]) {
      expect(half).toMatch(/Ignored: limit is not part of nim; it belongs to beans/);
      expect(half).toMatch(/Ignored: target .*\nIgnored: toolCallId /);
    }
  });

  test.each(["limit", "target", "toolCallId"])("but over HTTP, %s is refused as before", async (key) => {
    const request = { game: "nim", piles: [3, 4, 5], [key]: padded[key] };
    expect((await problemOf(service.post("/move", request), 400)).errors[0].field).toBe(key);
  });

  test.each([
    ...[
      { misere: true },
      { Misère: false },
      { isMisere: "true" },
      { normal_play: false },
      { mode: "Misère" },
    ],
    ...[
      { last_move_loses: true },
      { lastMove: "loses" },
      { options: '{"misere":true}' },
      { variant: "reverse" },
    ],
    ...[
      { maxTake: 3 },
      { max: "3" },
      { max_per_turn: 3 },
      { allowed_moves: [1, 3] },
      { goal: 30 },
      { moves: "p1t1" },
    ],
  ])("%j states a rule, and so is refused", async (rule) => {
    const { isError, text } = await ask("move", { game: "nim", piles: [1, 1], ...rule });
    expect([isError, text]).toEqual([true, expect.stringContaining(`"${Object.keys(rule)}" `)]);
  });

  test.each([
    ...[
      { files: [] },
      { limt: null },
      { rules: "" },
      { max_tokens: 500 },
      { lastMessageId: 7 },
      { mode: "agent" },
    ],
    ...[
      { goal: "Find the best move" },
      { chatInput: "misère nim?" },
      { waitForPreviousTools: true },
      { step: 0 },
    ],
  ])("%j is the host's own, and so is ignored", async (padding) => {
    const { structuredContent } = await ask("move", { game: "nim", piles: [1, 1], ...padding });
    expect(structuredContent).toMatchObject({ verdict: "loss", ignored: Object.keys(padding) });
  });

  test.each([
    [{ game: "beans", piles: [9], limt: 2 }, /"limt" is not a field/],
    [{ game: "nim", Pile: [3, 4] }, /"Pile" is not a field/],
    [{ game: "nim", piles: [3], take: 2 }, /"take" is not a field/],
    [{ game: "nim", heaps: [3, 4] }, /"heaps" seems to state a rule/],
    [{ game: "nim", piles: [9], limit: 3, play: "" }, /limit is not part of nim/],
    [{ piles: [9], takes: [1, 3] }, /takes is not part of beans, the default game/],
    [Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`extra${i}`, i])), /"extra20" is not a field/],
  ])("a slip is still refused (%#)", async (request, wanted) => {
    expect(await ask("move", request)).toMatchObject({ isError: true, text: expect.stringMatching(wanted) });
  });
});

describe("a host that sends JSON as text", () => {
  test.each([
    ["move", { game: "merge", piles: [3, 5, 8], play: { pile: 2, take: 6, mergeInto: 0 }, seed: 1 }],
    ["review", { game: "subtraction", takes: [1, 3], piles: [9], moves: [{ take: 3 }, { take: 1 }] }],
    ["review", { game: "nim", piles: [3, 4], positions: [[3, 3], [3]] }],
    ["show", { show: ["game", "quiz"], game: "nim", deals: [[3, 4], [7]] }],
  ])("%s reads %j", async (name, request) => {
    const asText = (value) => (typeof value === "object" ? JSON.stringify(value) : value);
    const sent = Object.fromEntries(Object.entries(request).map(([key, value]) => [key, asText(value)]));
    const wanted = await ask(name, request);
    expect([wanted.isError, await ask(name, sent)]).toEqual([undefined, wanted]);
  });

  test.each([
    ["tools/list", null],
    ["ping", null],
    ["tools/call", { name: "deal", arguments: null }],
    ["tools/call", { name: "move", arguments: '{"piles":[9]}' }],
  ])("%s may have the params %j", async (method, params) => {
    const { result } = await (await service.post("/mcp", { jsonrpc: "2.0", id: 1, method, params })).json();
    expect(result).not.toHaveProperty("isError");
  });
});
