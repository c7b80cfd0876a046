/** The tools of `/mcp`, through the official client. */
import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { apply, GAMES, isLegal } from "../support/games.js";
import { connect } from "../support/mcp.js";
import { search } from "../support/search.js";
import { useService } from "../support/service.js";

const service = useService();
const ROUTES = ["move", "moves", "analysis", "table", "review", "deal"];

async function ask(name, request) {
  const client = await connect(service.url);
  const { content, ...result } = await client.callTool({ name, arguments: request });
  expect(content).toHaveLength(1);
  return { text: content[0].text, ...result };
}

test("each tool stands alone, and all of them fit a model's context", async () => {
  const { tools } = await (await connect(service.url)).listTools();
  expect(tools.map(({ name }) => name)).toEqual(ROUTES);
  for (const { description, inputSchema, annotations } of tools) {
    for (const game of Object.keys(GAMES))
      expect(description).toMatch(new RegExp(`^- \`${game}\` .{40,}`, "m"));
    // Some hosts cut a description at 2,048 characters.
    expect(description.length).toBeLessThan(2048);
    expect(JSON.stringify(inputSchema)).not.toContain("$ref");
    expect(annotations.readOnlyHint).toBe(true);
  }
  expect(JSON.stringify(tools).length).toBeLessThan(30_000);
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
  expect(description).toMatch(/verdict is for the player to move.*`pile` counts from 0/);

  const fits = new Ajv().compile(inputSchema);
  expect(fits({ limit: 0 })).toBe(false);
  for (const { value } of Object.values(examples)) {
    const request = { ...value, ...(properties.seed && { seed: 7 }) };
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
  ["move", { piles: [1], play: { take: 1 } }, /over at .*: whoever moved last has lost\.$/],
  ["move", { game: "nim", piles: [1], play: { take: 1 } }, /whoever moved last has won\.$/],
  ["move", { piles: [20], level: 0, seed: 1 }, /missed the win: take 3\.$/],
  ["moves", { game: "nim", piles: [1, 2] }, /\nWinning: p2t1\nLosing: p1t1 p2t2$/],
  ["moves", { game: "nim", piles: [500] }, /Only its first 200 moves.*\nWinning: none\n/],
  ["analysis", { piles: [20], lang: "zh" }, /is a win for the player to move\.\n.*除以.*\n.*"take":3/],
  ["table", { piles: [11], values: true }, /:\n1,5,9\n.*0,1,2,3,0/],
  ["table", { game: "wythoff", piles: [3, 2] }, /\n0 with 0\n1 with 2\n2 with 1\n3 with none$/],
  [
    "review",
    { piles: [10], moves: "2-3-1-3-1" },
    /2 won\.\nMistakes: 1\.\nMove 1, .*player 1 chose "take 2", but "take 1" wins\.$/,
  ],
  ["review", { piles: [400], limit: 9, moves: Array(150).fill(1).join() }, /^(.*\n){8}.*$/],
  ["deal", { game: "nim", count: 2, seed: 7 }, /seed 7:(\n\{"game":"nim".*){2}$/],
])("the text of %s for %j", async (name, request, wanted) => {
  expect((await ask(name, request)).text).toMatch(wanted);
});
