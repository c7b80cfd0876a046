/** `tiny.js` as the third release's manual describes it, and that release's cached copy beside today's service. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { events, useBrowser } from "../support/browser.js";

const site = useBrowser();
const FOLDERS = { third: "test/release/recorded/third", today: "dist/public" };

/** Serves a script from a folder that has no service. */
const copy = (file, release) =>
  site.serve(`/cached/${file}`, readFileSync(`${FOLDERS[release]}/${file}`), {
    "content-type": "text/javascript",
    "cache-control": "no-store",
  });

/** Attributes, and the position that they mean. */
const STARTS = [
  [{}, { game: "beans", piles: [20], limit: 3, last: "loses" }],
  [
    { piles: "５，6", limit: 2, last: "Normal", piece: "🍎" },
    { game: "beans", piles: [5, 6], limit: 2, last: "wins" },
  ],
  [
    { game: " Nim ", level: "easy", theme: "DARK" },
    { game: "nim", piles: [3, 4, 5], last: "wins" },
  ],
  [
    { game: "merge", lang: "zh", piece: "coin" },
    { game: "merge", piles: [3, 5, 8], last: "wins" },
  ],
  [{ game: "subtraction" }, { game: "subtraction", piles: [20], takes: [1, 3, 4], last: "wins" }],
  [
    { game: "subtraction", takes: "squares" },
    { game: "subtraction", piles: [20], takes: [1, 4, 9, 16], last: "wins" },
  ],
  [
    { game: "wythoff", level: "0.5" },
    { game: "wythoff", piles: [7, 10], last: "wins" },
  ],
  [{ game: "fibonacci" }, { game: "fibonacci", piles: [20], limit: 19, last: "wins" }],
];

describe.for([
  ["third", "today"],
  ["today", "third"],
])("the tiny.js of %s", ([release, otherRelease]) => {
  const tag = (attributes) => site.tag(attributes, "", copy("tiny.js", release));

  test("starts each game from its attributes, and names one that is wrong", async () => {
    const sets = [...STARTS.map(([attributes]) => attributes), { piles: "3.5" }];
    const tags = sets.map((set) => tag({ ...set, first: "computer", api: site.service.url }));
    const page = await site.open(tags.join(""), {
      head: `<style>body { --beanstone-height: 30px }</style>
        <script>addEventListener("beanstone-move", ({ target, detail }) => { target.moved = detail })</script>`,
    });
    await expect.poll(async () => (await events(page, "move")).length).toBe(STARTS.length);
    const made = await page.locator("beanstone-tiny").evaluateAll((all) => all.map((game) => game.moved));
    for (const [i, [, start]] of STARTS.entries()) {
      const { by, move } = made[i];
      const { position } = await (await site.service.post("/move", { ...start, play: move })).json();
      expect([by, move.next]).toEqual(["computer", position]);
    }
    expect(await events(page, "error")).toMatchObject([
      { code: "invalid_attribute", message: expect.stringContaining("piles") },
    ]);
  });

  test(`with no service, plays to the end with the engine.js of ${otherRelease}`, async () => {
    copy("engine.js", otherRelease);
    const page = await site.open(tag({ piles: 6 }));
    const take = (amount) => page.getByRole("button", { name: `take ${amount}` }).press("Enter");
    await take(2);
    await expect.poll(async () => (await events(page, "move")).length).toBe(2);
    await take(1);
    await expect.poll(() => events(page, "end")).toMatchObject([{ winner: "computer" }]);
    expect(await events(page, "move")).toMatchObject([
      { by: "you", move: { take: 2, next: { piles: [4] } } },
      { by: "computer", move: { take: 3, next: { piles: [1] } } },
      { by: "you", move: { take: 1, next: { piles: [0] } } },
    ]);
    expect(new Set((await events(page, "error")).map(({ code }) => code))).toEqual(new Set(["bad_reply"]));
  });
});
