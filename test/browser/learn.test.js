/** The two lessons, gone through as a pupil would, with what they claim held to exhaustive search. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { calls, events, expectAccessible, press, shown, useBrowser } from "../support/browser.js";
import { legalMoves } from "../support/games.js";
import { copiedLink, playOut, winningMoves } from "../support/lesson.js";
import { search, smallPositions } from "../support/search.js";

const site = useBrowser();
const PHONE = { viewport: { width: 360, height: 640 } };
const isLost = (position) => search(position).verdict === "loss";
const upTo = (n) => Array.from({ length: n + 1 }, (_, i) => i);

async function expectSound(page) {
  expect(await events(page, "error")).toEqual([]);
  expect(calls(page)).toEqual([]);
  await expectAccessible(page);
}

test("the index leads to both lessons in both languages, which have the same elements", async () => {
  const page = await site.visit(`${site.service.url}/learn`, PHONE);
  await expectAccessible(page);
  const links = await page.locator("main a").evaluateAll((all) => all.map(({ pathname }) => pathname));
  expect(links).toEqual(["/learn/beans", "/learn/zh/beans", "/learn/merge", "/learn/zh/merge"]);
  const tags = links.map((path) =>
    readFileSync(`dist/public${path}.html`, "utf8").match(/<beanstone-.*?>|<details>/g),
  );
  expect([tags[1], tags[3]]).toEqual([tags[0], tags[2]]);
});

test("the bean game, in English on a phone", async () => {
  const page = await site.visit(`${site.service.url}/learn/beans`, PHONE);
  const part = (n) => page.locator("section").nth(n - 1);
  expect((await playOut(part(1).locator("beanstone-game"))).winner).toBe("computer");
  for (const size of upTo(11).slice(1)) await press(part(3), size % 4 === 1 ? "Lost" : "Won");
  await press(part(3), "Check");
  await shown(part(3), "All correct!");
  await part(6).getByLabel("The last move").selectOption("wins");
  await press(part(6), "Play this");
  await part(6).getByRole("button", { name: "20: lost" }).waitFor();

  const byRule = ({ piles: [size] }) => ({ take: (size - 1) % 8 });
  expect((await playOut(page.locator("#hundred"), byRule)).winner).toBe("you");
  await shown(part(7), "You took 3. That keeps the win.");
  await expectSound(page);
});

test("take and merge, in Chinese on a dark projector", async () => {
  const options = { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" };
  const page = await site.visit(`${site.service.url}/learn/zh/merge`, options);
  expect((await playOut(page.locator("beanstone-game").first())).winner).toBe("you");
  const quiz = page.locator("beanstone-quiz");
  const deals = [];
  for (let i = 0; i < 5; i++) {
    const piles = (await quiz.getByRole("img").getAttribute("aria-label")).match(/\d+/g).map(Number);
    const choice = isLost({ game: "merge", piles, last: "wins" }) ? "后走" : "先走";
    deals.push(`${piles.length % 2 ? "odd" : "even"} ${choice}`);
    await press(quiz, choice);
    await press(quiz, "放弃");
  }
  expect(new Set(deals)).toEqual(new Set(["odd 先走", "even 先走", "even 后走"]));
  await expectSound(page);
  await page.goto(await copiedLink(quiz));
  await shown(page.getByRole("dialog"), "5 局赢了 0 局。");
});

describe("what the lessons claim", () => {
  test("the lost sizes are 1 + k(n + 1), or k(n + 1) if the last bean wins", () => {
    for (const limit of upTo(7).slice(1)) {
      for (const [last, least] of Object.entries({ loses: 1, wins: 0 })) {
        const lost = upTo(100).filter((size) => isLost({ game: "beans", piles: [size], limit, last }));
        expect(lost).toEqual(upTo(100).filter((size) => size % (limit + 1) === least));
      }
    }
  });

  test("the numbers to stop on when counting up", () => {
    const keys = (rules) =>
      upTo(rules.target).filter((total) => isLost({ game: "count", piles: [total], ...rules }));
    expect(keys({ target: 21, limit: 3, last: "loses" })).toEqual([0, 4, 8, 12, 16, 20]);
    expect(keys({ target: 30, limit: 2, last: "wins" })).toEqual(upTo(10).map((k) => 3 * k));
  });

  test("the answers about take and merge", () => {
    const merge = (...piles) => ({ game: "merge", piles, last: "wins" });
    expect(legalMoves(merge(2, 3, 4, 5, 7, 9))).toHaveLength(150);
    expect(winningMoves(merge(2, 3, 4, 5, 7, 9))).toEqual([{ pile: 5, take: 6 }]);
    expect(winningMoves(merge(3, 4, 6, 7))).toEqual([0, 1, 3].map((pile) => ({ pile, take: 2 })));
    expect(isLost(merge(1, 2, 3, 4))).toBe(true);
    expect(winningMoves({ ...merge(1, 2, 3, 4), game: "nim" })).toEqual([{ pile: 3, take: 4 }]);
  });

  test("with an odd number of piles, the recipe wins whichever piles it is allowed to choose", () => {
    const topBit = (n) => 1 << (31 - Math.clz32(n));
    let tried = 0;
    for (const position of smallPositions("merge", "wins", 15)) {
      const values = [...position.piles.entries()]
        .filter(([, size]) => size)
        .map(([pile, size]) => [pile, size - 1]);
      if (values.length % 2 === 0) continue;
      const wins = winningMoves(position);
      const odd = values.reduce((sum, [, value]) => sum ^ value, 0);
      for (const [pile, value] of values.filter(([, value]) => odd === 0 || value & topBit(odd))) {
        const others = odd ^ value;
        const merges = values
          .filter(([other, its]) => other !== pile && !(its & topBit(others)))
          .map(([mergeInto, its]) => ({ pile, take: value + 1 - ((its ^ others) - its), mergeInto }));
        const moves = others ? merges : [{ pile, take: value + 1 }];
        expect(moves.length).toBeGreaterThan(0);
        expect(wins).toEqual(expect.arrayContaining(moves));
        tried += moves.length;
      }
    }
    expect(tried).toBeGreaterThan(500);
  });
});
