/** Every way in reads a set-up alike: an element's attributes, a link, the front page's address and the tool `show`. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { Fault, orFault } from "../../src/core/fault.js";
import { faultText } from "../../src/setup/attributes.js";
import { dailySeed } from "../../src/setup/daily.js";
import { ELEMENTS } from "../../src/setup/elements.js";
import { readGame, toFollowed } from "../../src/setup/game.js";
import { readLink, toQuery } from "../../src/setup/link.js";
import { readAll } from "../../src/setup/show.js";
import { readTable } from "../../src/setup/table.js";
import app from "../../src/worker.js";
import { readAddress } from "../../widget/pages/home/address.js";
import { contextOf, toAttributes } from "../../widget/pages/home/choices.js";

const fullWidth = (text) =>
  text.replace(/[!-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));
const SPELLINGS = [
  (text) => text,
  (text) => text.toUpperCase(),
  fullWidth,
  (text) => ` ${text.replaceAll(",", "､")} `,
  (text) => `\u200b${text.replaceAll(",", ",\u2060")}\u200e`,
];

/** Each has sound values, and last a wrong one. None is 0 or another game's board, which a tool leaves aside. */
const OF_A_GAME = {
  beans: { piles: ["9", "12", "x"], limit: ["2", "4", "3,5"] },
  nim: { piles: ["3,4", "2,5", "3,x"], board: ["piles", "grid", "pin"] },
  subtraction: { piles: ["9", "14", "1.5"], takes: ["1,3", "1-3", "squares", "0,2"] },
  威佐夫博弈: { piles: ["3,5", "4,4", "3"], board: ["grid", "chess"] },
  count: { target: ["12", "30", "-1"], limit: ["2", "-2"] },
};
const OF_ANY_GAME = { last: ["wins", "misere", "draw"], piece: ["coin", "match", "pebble"] };
const OF_AN_ELEMENT = {
  game: { level: ["easy", "50%", "2"], first: ["computer", "you", "me"], notation: ["math", "tex"] },
  table: { mode: ["fill", "steps", "hide"], notation: ["math", "tex"] },
  why: {},
  quiz: { count: ["3", "21"], most: ["9", "x"] },
};

const typed = (values) => {
  const plain = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...values.slice(0, -1)) },
    fc.constant(values.at(-1)),
  );
  return fc.tuple(plain, fc.constantFrom(...SPELLINGS));
};

const setUps = fc
  .tuple(fc.constantFrom(...Object.keys(OF_A_GAME)), fc.constantFrom(...Object.keys(OF_AN_ELEMENT)))
  .chain(([game, name]) => {
    const { piles, ...own } = OF_A_GAME[game];
    const keys = {
      ...(name !== "quiz" && piles && { piles }),
      ...own,
      ...OF_ANY_GAME,
      ...OF_AN_ELEMENT[name],
    };
    const fields = Object.fromEntries(Object.entries(keys).map(([key, values]) => [key, typed(values)]));
    const always = { show: typed([name, name]), game: typed([game, game]) };
    return fc.record({ ...always, ...fields }, { requiredKeys: ["show", "game"] }).map((record) => {
      const entries = Object.entries(record);
      const seed = name === "quiz" ? { seed: "7" } : {};
      return {
        name,
        plain: { ...Object.fromEntries(entries.map(([key, [value]]) => [key, value])), ...seed },
        spelt: {
          ...Object.fromEntries(entries.map(([key, [value, spell]]) => [key, spell(value)])),
          ...seed,
        },
      };
    });
  });

/** The element's set-up, or the field at fault. */
function outcome(read) {
  const result = orFault(read);
  return result instanceof Fault ? result.field : result;
}

function throughLink(query) {
  const { shown, attributes } = readLink(query);
  return outcome(() => readAll(shown, attributes)[0].setup);
}

function throughFrontPage(query) {
  const { choices } = readAddress(query);
  return outcome(() => readAll(contextOf(choices).shown, toAttributes(choices))[0].setup);
}

async function throughTool(values) {
  const body = JSON.stringify({
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "show", arguments: values },
  });
  const headers = { "content-type": "application/json", "mcp-protocol-version": "2025-06-18" };
  const { result } = await (await app.request("/mcp", { method: "POST", body, headers })).json();
  if (result.isError)
    return result.content[0].text.match(/cannot use ([\w-]+)=/)?.[1] ?? result.content[0].text;
  return throughLink(new URL(result.structuredContent.url).search);
}

test("however it is spelt and whichever way it comes in, a set-up has one reading", async () => {
  const seen = new Set();
  const property = fc.asyncProperty(setUps, async ({ name, plain, spelt }) => {
    const meant = outcome(() => ELEMENTS[name].read(plain));
    seen.add(`${name} ${typeof meant}`);
    // As the front page writes a link, with the language last.
    const query = toQuery({ ...spelt, lang: "en" });
    expect(throughLink(query)).toEqual(meant);
    expect(await throughTool(spelt)).toEqual(meant);
    expect(throughFrontPage(query)).toEqual(meant);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
  expect(seen.size).toBe(2 * Object.keys(OF_AN_ELEMENT).length);
});

test("a list may be spread over keys, in a link and on the front page", () => {
  for (const through of [throughLink, throughFrontPage])
    expect(through("?game=nim&piles=3&piles=4&last=misere").beginning.start).toEqual({
      game: "nim",
      piles: [3, 4],
      last: "loses",
    });
});

test("a character that cannot be seen, and is not dropped, is shown in the message", () => {
  const attributes = { piles: "3,4\u0007,5" };
  expect(
    faultText(
      orFault(() => readGame(attributes)),
      attributes,
    ).en,
  ).toContain('piles="3,4<U+0007>,5"');
});

test("an attribute that would do nothing is not held against an element", () => {
  expect(readGame({ game: "nim", target: "_blank", seed: "x", most: "0" })).toEqual(
    readGame({ game: "nim" }),
  );
  expect(ELEMENTS.quiz.read({ piles: "x" })).toEqual(ELEMENTS.quiz.read({}));
});

test("a follower has its game's rules and look, and a named set stays itself at the follower's size", () => {
  const followed = toFollowed(readGame({ game: "subtraction", takes: "squares", piles: "5", piece: "coin" }));
  const table = readTable({ piles: "30", game: "chess", rule: "none" }, followed);
  expect(table.start).toMatchObject({ game: "subtraction", piles: [30], takes: [1, 4, 9, 16, 25] });
  expect(table.values.look).toMatchObject({ piece: "coin", rule: "" });
});

test("a table follows the first two of a game's piles, unless more were typed", () => {
  expect(readTable({}, toFollowed(readGame({ game: "nim" }))).start.piles).toEqual([3, 4]);
  expect(() => readTable({}, toFollowed(readGame({ game: "nim", piles: "3,4,5" })))).toThrow(
    "one or two numbers",
  );
});

test("抢三十 is a race to 30, unless it is given another target", () => {
  const targetOf = (attributes) => readTable({ game: "抢三十", ...attributes }).start.target;
  expect([targetOf({}), targetOf({ target: "21" })]).toEqual([30, 21]);
});

test("the daily seed is the local date with two zeros", () => {
  expect([new Date(2027, 0, 5, 0, 0), new Date(2026, 11, 31, 23, 59)].map(dailySeed)).toEqual([
    2027010500, 2026123100,
  ]);
  expect(readGame({ piles: "random", seed: "Daily" }).beginning.deal.seed % 100).toBe(0);
});
