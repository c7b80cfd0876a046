/** The tool `show`, through the official client. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { tidy } from "../../src/setup/attributes.js";
import { SHOWN } from "../../src/setup/elements.js";
import { LINK_KEYS, readLink } from "../../src/setup/link.js";
import { readShow } from "../../src/setup/show.js";
import { callTool, connect } from "../support/mcp.js";
import { search } from "../support/search.js";
import { useService } from "../support/service.js";

const service = useService();
const ask = (name, request) => callTool(service.url, name, request);
const linkOf = ({ structuredContent }) => readLink(new URL(structuredContent.url).search);

test("show offers every key of a link and every element, each with its words, and names its App", async () => {
  const client = await connect(service.url);
  const { inputSchema, _meta } = (await client.listTools()).tools.at(-1);
  expect(Object.keys(inputSchema.properties)).toEqual(
    LINK_KEYS.map((key) => key.replace("pile-count", "pileCount")),
  );
  expect(JSON.stringify(inputSchema)).not.toContain("undefined");
  for (const name of SHOWN) expect(inputSchema.properties.show.description).toContain(`${name} (`);
  expect((await client.readResource({ uri: _meta.ui.resourceUri })).contents).toHaveLength(1);

  const [position] = (await ask("deal", { game: "kayles" })).structuredContent.positions;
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
  [{ show: "why", notation: "math", stage: "lamps" }, "?show=why&notation=math&stage=lamps"],
  [{ game: "count", target: 24, takes: [1, 3, 5] }, "?game=count&target=24&takes=1,3,5"],
  [{ piles: "random", "pile-count": 2, seed: "daily" }, "?piles=random&pile-count=2&seed=daily"],
  [{ heading: "[1]", rule: "none", controls: "none" }, "?heading=%5B1%5D&rule=none&controls=none"],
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
  // The move that is given wins: it stops on a multiple of 3.
  const stops = structuredContent.answers.flatMap(({ move }) => move?.match(/\d+$/) ?? []);
  expect(stops.map((total) => total % 3)).toEqual(positions.filter(({ piles }) => piles[0] % 3).map(() => 0));
});

test.each([
  [{ game: "chess" }, /game must be one of beans, nim/],
  [{ show: "lesson" }, /show must be one of game, table/],
  [{ limt: 2 }, /"limt" is not a field. The fields are show, game/],
  [{ piles: Array(25).fill(1) }, /at most 24/],
  [{ piles: [10], moves: "2-7" }, /moves/],
  [{ moves: [{ take: 2 }] }, /moves must hold text or numbers/],
  [{ show: "table", game: "nim", piles: [3, 4, 5] }, /one or two numbers/],
  [{ limit: "3，5" }, /limit must be a whole number/],
  [{ show: "why", stage: "middle" }, /stage must be one of/],
  [{ notation: "tex" }, /notation must be one of/],
  [{ game: "count", limit: 2, takes: [1, 3] }, /takes .*limit/],
  [{ show: "review" }, /moves is required/],
  [{ show: "quiz", deals: "3/x" }, /start 2/],
  [{ target: 30 }, /target is not part of beans/],
  [{ heading: "x".repeat(4000) }, /at most 4000 characters/],
  [{ game: "nim", piles: "random", pileCount: 2, most: 1 }, /no won position was found/],
  [{ game: "kayles", takes: [1, 6], piles: [10 ** 9] }, /more work than one request/],
  [{ show: "quiz", game: "subtraction", takes: [5], most: 3 }, /most/],
  [{ words: "/nl.json" }, /words must be a JSON object/],
])("show refuses a link that would fail or mislead (%#)", async (request, wanted) => {
  expect(await ask("show", request)).toMatchObject({ isError: true, text: expect.stringMatching(wanted) });
});

test.each([
  [{ api: "https://example.com" }, "", /api is not a field/],
  [{ game: "count", count: 5 }, "?game=count", /count does nothing unless show has quiz/],
  [{ show: "quiz", piles: [3, 4], seed: 1 }, "?show=quiz&seed=1", /piles does nothing.*go in deals/],
  [{ show: "table", level: "nonsense" }, "?show=table", /level does nothing unless show has game/],
  [{ game: "nim", limit: 3, takes: [] }, "?game=nim", /limit is not part of nim; it belongs to beans/],
])(
  "what the page would pass over in %j is left out of the link, and both halves say so",
  async (request, query, said) => {
    const { structuredContent, text } = await ask("show", request);
    expect(structuredContent.url).toBe(`${service.url}/embed${query}`);
    expect(structuredContent.ignored).toHaveLength(1);
    for (const half of [text, structuredContent.notes.join()]) expect(half).toMatch(said);
  },
);

/** The starts that the page will deal from a quiz's link. */
async function dealtFrom({ attributes: { show: _, deals: __, count = 5, ...others } }) {
  return (await (await service.post("/deal", { ...others, count, verdict: "any" })).json()).positions;
}

test.each([
  [{ show: "ｑｕｉｚ", game: "nim" }, 5, undefined],
  [{ show: "quiz", deals: "/" }, 5, undefined],
  [{ show: "quiz", game: "wythoff", seed: "daily" }, 5, /daily was fixed as 20\d{6}00/],
  [{ show: "quiz", game: "count", count: 12 }, 11, /Only 11 different starts/],
])("the answers to %j are those of the pupil's %d questions", async (request, count, note) => {
  const result = await ask("show", request);
  const { answers, notes } = result.structuredContent;
  const link = linkOf(result);
  expect(link.attributes.seed).toMatch(/^\d+$/);
  const right = (await dealtFrom(link)).map((start) =>
    search(start).verdict === "win"
      ? { piles: start.piles, go: "first", move: expect.any(String) }
      : { piles: start.piles, go: "second" },
  );
  expect([answers, answers.length]).toEqual([right, count]);
  expect(notes).toEqual([
    expect.stringContaining("teacher alone"),
    ...(note ? [expect.stringMatching(note)] : []),
  ]);
  for (const said of notes) expect(result.text).toContain(said);
});

test("the link, as the page reads it, is the set-up that was checked", async () => {
  const spelt = (...values) => fc.option(fc.constantFrom(...values), { nil: undefined });
  const prose = fc.option(fc.string({ unit: fc.constantFrom(..."a &#;%+。，明)=?") }), { nil: undefined });
  const requests = fc
    .record({
      show: spelt("game", "ＧＡＭＥ、why", "game table,"),
      game: fc.constantFrom("subtraction", "减法博弈", "Kayles"),
      takes: fc.constantFrom("1…3", "1到3", "1...3", "{1,2}", "1，2，", "【1、4】"),
      piles: spelt("9", "4，5", "(4 5)", "1e1"),
      level: spelt("50%", "５０％", ".5"),
      last: spelt("赢", "WINS"),
      piece: spelt("🍎", "‼️", "ＣＯＩＮ"),
      heading: prose,
    })
    .map((request) => Object.entries(request).filter(([, value]) => value?.trim()))
    .chain((entries) => fc.shuffledSubarray(entries, { minLength: entries.length }));
  const client = await connect(service.url);
  await fc.assert(
    fc.asyncProperty(requests, async (entries) => {
      const result = await client.callTool({ name: "show", arguments: Object.fromEntries(entries) });
      const { shown, attributes, notices } = linkOf(result);
      const sent = tidy(Object.fromEntries(entries));
      expect([shown, notices]).toEqual([readShow(sent), []]);
      expect({ ...attributes, show: undefined }).toEqual({ ...sent, show: undefined });
    }),
    { seed: 26, numRuns: 80 },
  );
});
