/** The tools of `/mcp`, through the official client. */
import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { SHOWN } from "../../src/setup/elements.js";
import { LINK_KEYS } from "../../src/setup/link.js";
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
  expect(tools.map(({ name }) => name)).toEqual([...ROUTES, "show"]);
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
  ["analysis", { piles: [20], lang: "zh" }, /is a win for the player to move\.\n.*\p{sc=Han}.*\n.*"take":3/u],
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

test("show offers every key of a link and every element, each with its words, and names its App", async () => {
  const client = await connect(service.url);
  const { inputSchema, _meta } = (await client.listTools()).tools.at(-1);
  expect(Object.keys(inputSchema.properties)).toEqual(LINK_KEYS);
  expect(JSON.stringify(inputSchema)).not.toContain("undefined");
  for (const name of SHOWN) expect(inputSchema.properties.show.description).toContain(`${name} (`);
  expect((await client.readResource({ uri: _meta.ui.resourceUri })).contents).toHaveLength(1);

  const [position] = (await ask("deal", { game: "kayles" })).structuredContent.positions;
  expect(new Ajv().validate(inputSchema, position)).toBe(true);
  expect((await ask("show", position)).structuredContent.url).toContain(`piles=${position.piles}&takes=1,2`);
});

test.each([
  [{}, ""],
  [{ game: "nim", piles: [3, 4, 5], level: 0, heading: null }, "?game=nim&piles=3,4,5&level=0"],
  [{ show: ["setup", "table"], level: "easy", mode: "fill" }, "?show=setup,table&level=easy&mode=fill"],
  [
    { show: "quiz", game: "count", target: 30, limit: 2, seed: 0 },
    "?show=quiz&game=count&target=30&limit=2&seed=0",
  ],
  [{ show: "quiz", game: "nim", deals: [[3, 4], [7]] }, "?show=quiz&game=nim&deals=3,4/7"],
  [{ heading: "<b>&api=x#豆" }, "?heading=%3Cb%3E%26api%3Dx%23%E8%B1%86"],
])("show links to %j", async (request, query) => {
  const url = `${service.url}/embed${query}`;
  expect(await ask("show", request)).toMatchObject({
    structuredContent: { url },
    text: expect.stringContaining(url),
  });
});

test("a quiz's link fixes its questions, and the text has their answers", async () => {
  const rules = { game: "count", target: 30, limit: 2 };
  const { structuredContent, text } = await ask("show", { show: "quiz", ...rules });
  const seed = new URL(structuredContent.url).searchParams.get("seed");
  const { positions } = await (
    await service.post("/deal", { ...rules, seed, count: 5, verdict: "any" })
  ).json();
  expect([...text.matchAll(/piles (\d+): go (\w+)/g)].map(([, total, order]) => [+total, order])).toEqual(
    positions.map(({ piles: [total] }) => [total, total % 3 ? "first" : "second"]),
  );
});

test.each([
  [{ game: "chess" }, /game must be one of beans, nim/],
  [{ show: "lesson" }, /show must be one of game, table/],
  [{ limt: 2 }, /"limt" is not a field. The fields are show, game/],
  [{ api: "https://example.com" }, /"api" is not a field/],
  [{ piles: Array(25).fill(1) }, /at most 24/],
  [{ piles: [10], moves: "2-7" }, /moves/],
  [{ moves: [{ take: 2 }] }, /moves must hold text or numbers/],
  [{ show: "table", game: "nim", piles: [3, 4, 5] }, /one or two numbers/],
  [{ show: "review" }, /moves is required/],
  [{ show: "quiz", deals: "3/x" }, /start 2/],
  [{ target: 30 }, /target is not part of beans/],
  [{ game: "count", count: 5 }, /count does nothing unless show has quiz/],
  [{ heading: "x".repeat(4000) }, /at most 4000 characters/],
  [{ show: "quiz", game: "nim", piles: [3, 4] }, /go in deals/],
  [{ game: "nim", piles: "random", pileCount: 2, most: 1 }, /no won position was found/],
  [{ game: "kayles", takes: [1, 6], piles: [10 ** 9] }, /more work than one request/],
  [{ show: "quiz", game: "subtraction", takes: [5], most: 3 }, /most/],
])("show refuses a link that would fail or mislead (%#)", async (request, wanted) => {
  expect(await ask("show", request)).toMatchObject({ isError: true, text: expect.stringMatching(wanted) });
});
