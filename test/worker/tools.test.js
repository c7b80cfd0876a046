/** The tools of `/mcp`, through the official client. `show` has a file of its own. */
import Ajv from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { apply, GAMES, isLegal } from "../support/games.js";
import { callTool, connect } from "../support/mcp.js";
import { search } from "../support/search.js";
import { useService } from "../support/service.js";

const service = useService();
const ROUTES = ["move", "moves", "analysis", "table", "review", "deal"];

const ask = (name, request) => callTool(service.url, name, request);

test("the list has every game's rules once, and is at most 16,000 characters", async () => {
  const { tools } = await (await connect(service.url)).listTools();
  expect(tools.map(({ name }) => name)).toEqual([...ROUTES, "show"]);
  const [move, ...others] = tools;
  for (const game of Object.keys(GAMES))
    expect(move.description).toMatch(new RegExp(`^- \`${game}\` .{40,}`, "m"));
  expect(move.description).toMatch(/verdict is for the player to move.*`pile` counts from 0/);
  for (const { description } of others) expect(description).toContain("The tool move has the rules");
  for (const { description, annotations } of tools) {
    // Some hosts cut a description at 2,048 characters.
    expect(description.length).toBeLessThan(2048);
    expect(annotations.readOnlyHint).toBe(true);
  }
  expect(JSON.stringify(tools).length).toBeLessThanOrEqual(16_000);
});

test.each(ROUTES)("%s takes its route's examples, and gives its route's replies", async (name) => {
  const { paths, components } = await (await service.fetch("/openapi.json")).json();
  const { tools } = await (await connect(service.url)).listTools();
  const { inputSchema, description } = tools.find((tool) => tool.name === name);
  const { requestBody, description: about } = paths[`/${name}`].post;
  const { schema, examples } = requestBody.content["application/json"];
  const { properties } = components.schemas[schema.$ref.split("/").pop()];
  expect(Object.keys(inputSchema.properties)).toEqual(Object.keys(properties));
  expect(description).toContain(about);

  const fits = new Ajv().compile(inputSchema);
  expect(fits({ limit: "x" })).toBe(false);
  for (const { value } of Object.values(examples)) {
    const request = { ...value, ...(properties.seed && { seed: "7" }) };
    expect(fits(request)).toBe(true);
    const { structuredContent, text } = await ask(name, request);
    expect(structuredContent).toEqual(await (await service.post(`/${name}`, request)).json());
    expect(text).not.toMatch(/undefined|\[object|NaN/);
  }
});

test.each([
  ["move", { piles: [10], play: { take: 7 } }],
  ["move", { piles: [10], limt: 2 }],
  ["move", { piles: Array(1001).fill(1) }],
  ["analysis", {}],
  ["table", { game: "nim", piles: [99, 99] }],
  ["moves", { game: "nim", piles: Array(1000).fill(1) }],
])("%s refuses what its route refuses, in the same words (%#)", async (name, request) => {
  const { detail } = await (await service.post(`/${name}`, request)).json();
  expect(await ask(name, request)).toMatchObject({ isError: true, text: detail });
});

test("a game can be played to its end from the texts alone", async () => {
  let position = { game: "nim", piles: [3, 4, 5], last: "wins" };
  for (let turn = 0; ; turn++) {
    const play = turn ? { pile: position.piles.findIndex(Boolean), take: 1 } : undefined;
    const { text } = await ask("move", { ...position, play });
    const [, take, pile, next] = text.match(/take (\d+) from pile (\d)\. Its next is (.+)\./);
    const [faced, move] = [play ? apply(position, play) : position, { pile: pile - 1, take: +take }];
    position = JSON.parse(next);
    expect([isLegal(faced, move), apply(faced, move), search(position).verdict]).toEqual([
      true,
      position,
      "loss",
    ]);
    if (!position.piles.some(Boolean)) return expect(text).toContain("the computer wins");
  }
});

test.each([
  [
    "move",
    { piles: [4], play: "Take 1.", lang: "en", draw: true },
    /played: take 1\..*●●● \(3\).*take 2.*● \(1\)$/s,
  ],
  ["move", { piles: [4], play: "pass", lang: "zh" }, /For the user: .*例如：拿走 1 颗。$/],
  ["move", { piles: [1], play: { take: 1 } }, /over at .*: whoever moved last has lost\.\n.*computer wins/],
  ["move", { game: "nim", piles: [1], play: { take: 1 } }, /whoever moved last has won\.\n.*computer loses/],
  ["move", { piles: [20], level: 0, seed: 1 }, /missed the win: take 3\.$/],
  ["moves", { game: "nim", piles: [1, 2] }, /\nWinning: p2t1\nLosing: p1t1 p2t2$/],
  [
    "moves",
    { game: "nim", piles: [500] },
    /Only its first 200 moves.*\nWinning: only later ones\. The tool move/,
  ],
  ["moves", { game: "nim", piles: [500, 500] }, /is a loss.*\n.*\nWinning: none\n/],
  ["analysis", { game: "nim", piles: [3, 4, 5] }, /3 ⊕ 4 ⊕ 5 = 2/],
  [
    "review",
    { game: "count", target: 20, positions: "2,4,7" },
    /record is 2-2-3\.\n.*going second would have won/,
  ],
  ["review", { game: "count", positions: "2,4,7" }, /The start was a win for player 1\.\n/],
  [
    "analysis",
    { piles: [20], lang: "zh" },
    /is a win for the player to move\.(\n.*\p{sc=Han}.*)+\n.*"take":3/u,
  ],
  ["table", { piles: [11], values: true }, /:\n1,5,9\n.*0,1,2,3,0/],
  ["table", { game: "wythoff", piles: [3, 2] }, /\n0 with 0\n1 with 2\n2 with 1\n3 with none$/],
  [
    "review",
    { piles: [10], moves: "2-3-1-3-1" },
    /2 won\.\nMistakes: 1\.\nMove 1, .*player 1 chose "take 2", but "take 1" wins\.$/,
  ],
  ["review", { piles: [400], limit: 9, moves: Array(150).fill(1).join() }, /^(.*\n){9}.*$/],
  ["deal", { game: "nim", count: 2, seed: 7 }, /seed 7:(\n\{"game":"nim".*){2}$/],
])("the text of %s for %j", async (name, request, wanted) => {
  expect((await ask(name, request)).text).toMatch(wanted);
});

describe("what people ask for, in calls that fit the listed schemas", () => {
  async function useTools() {
    const { tools } = await (await connect(service.url)).listTools();
    return async (name, request) => {
      expect(new Ajv().validate(tools.find((tool) => tool.name === name).inputSchema, request)).toBe(true);
      const result = await ask(name, request);
      expect([result.isError, result.structuredContent.ignored]).toEqual([undefined, undefined]);
      return result;
    };
  }

  test("to play 21, in which whoever says 21 loses", async () => {
    const call = await useTools();
    const totals = [];
    let position = { game: "count", target: 21, last: "loses" };
    while (totals.at(-1) !== 20) {
      position = (await call("move", { ...position, play: "2" })).structuredContent.move.next;
      totals.push(position.piles[0]);
    }
    expect(totals).toEqual([4, 8, 12, 16, 20]);
    expect((await call("move", { ...position, play: "1" })).text).toContain("whoever moved last has lost");
  });

  test("to explain misère 3,4,5", async () => {
    const call = await useTools();
    const { text } = await call("analysis", { game: "nim", piles: [3, 4, 5], last: "loses" });
    expect(text).toMatch(/is a win for the player to move.*take 2 from pile 1/is);
  });

  test("to review a game told as totals", async () => {
    const call = await useTools();
    const { text } = await call("review", { game: "count", positions: "2,5,7,9,12,13,16,17,18,21" });
    expect(text).toMatch(/Player 2 won\.\nMistakes: 1\.\nMove 1, .*chose "say 1, 2", but "say 1" wins/);
  });

  test("to set a child five puzzles", async () => {
    const call = await useTools();
    const request = { show: "quiz", game: "nim", pileCount: 2, most: 6, count: 5 };
    const { answers } = (await call("show", request)).structuredContent;
    expect(answers).toHaveLength(5);
    for (const { piles, go } of answers) expect(go).toBe(piles[0] === piles[1] ? "second" : "first");
  });
});
