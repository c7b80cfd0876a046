import { describe, expect, test } from "vitest";
import { analyse, review, solve } from "../../src/index.js";
import {
  calls,
  events,
  history,
  inSweep,
  PHONE,
  play,
  position,
  press,
  setAttributes,
  shown,
  status,
  type,
  useBrowser,
  visitorsTurn,
} from "../support/browser.js";
import { apply, isLegal } from "../support/games.js";
import { element, openLesson } from "../support/lesson.js";
import { GAMES_AND_ENDINGS, IS_SWEEP, search } from "../support/search.js";

const site = useBrowser();
/** In place of the openings that make for long games. */
const SHORT = {
  beans: { piles: 10 },
  subtraction: { piles: 10 },
  fibonacci: { piles: 11 },
  count: { target: 10 },
};

const SOME_GAMES = [
  ["beans", "loses"],
  ["merge", "wins"],
];

describe("a whole game from another origin", () => {
  test.each(IS_SWEEP ? GAMES_AND_ENDINGS : SOME_GAMES)("%s, the last move %s", async (game, last) => {
    const byTouch = last === "loses";
    const page = await site.game(
      { game, last, ...SHORT[game] },
      { reducedMotion: "reduce", ...(byTouch && PHONE) },
    );
    const start = await position(page);
    expect(await page.locator("[part=rule]").innerText()).toMatch(new RegExp(`${last}\\.$`));
    while (await visitorsTurn(page))
      await play(page, solve(await position(page)).best, byTouch ? "tap" : "click");

    const moves = await events(page, "move");
    let current = start;
    for (const [i, { by, move }] of moves.entries()) {
      expect([by, isLegal(current, move)]).toEqual([i % 2 ? "computer" : "you", true]);
      for (const name of ["verdict", "plies", "over"]) expect(move).not.toHaveProperty(name);
      current = apply(current, move);
      expect(move.next).toEqual(current);
    }
    const winner = search(start).verdict === "win" ? "you" : "computer";
    const [{ record, ...end }] = await events(page, "end");
    expect(end).toEqual({ name: "end", winner, start, help: { hint: 0, why: 0, undo: 0 } });
    expect(review({ ...start, moves: record }).position).toEqual(current);
    expect(await events(page, "ready")).toEqual([{ name: "ready", position: start }]);
    expect(await events(page, "change")).toHaveLength(moves.length);
    expect(await page.locator("[part=rule]").innerText()).toBe(analyse(start).rules);
    await shown(page, winner === "you" ? "You win!" : "The computer wins.");

    // One GET for each of the computer's turns, and after a loss one to judge the start.
    const turns = Math.floor(moves.length / 2) + (winner === "you" ? 0 : 1);
    await expect.poll(() => calls(page).map((call) => call.method())).toEqual(Array(turns).fill("GET"));
    await press(page, "New game");
    expect(await position(page)).toEqual(start);
  });

  test("leaves no cookie or storage, and asks no other host", async () => {
    const page = await site.game({ piles: 2 });
    await play(page, { take: 1 });
    await shown(page, "You win!");
    expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
    const origins = new Set(page.requested.map((request) => new URL(request.url()).origin));
    expect(origins).toEqual(new Set([new URL(page.url()).origin, site.service.url]));
  });
});

describe("choosing a move", () => {
  test("a tap on a bean out of reach takes as many as the limit allows", async () => {
    const page = await site.game({ limit: 8 });
    await page.locator(".place").first().click();
    expect(await page.locator(".main").innerText()).toBe("Take 8");
  });

  test("where there are only a few amounts, one tap on a button or on a bean moves", async () => {
    const page = await site.game({ game: "subtraction", takes: "1,3,4", piles: 9, opponent: "human" }, PHONE);
    expect(await page.locator(".actions button").allInnerTexts()).toEqual(["Take 1", "Take 3", "Take 4"]);
    await page.locator(".actions button").last().tap();
    await page.locator('[data-take="3"]').tap();
    expect((await history(page)).record).toBe("4-3");
    expect(await page.locator(".actions").getByRole("button", { disabled: false }).count()).toBe(1);
  });

  test("Enter after Merge here makes the move, and a long change keeps clear of the stones", async () => {
    const page = await site.game({ game: "merge", piles: "100,90,7" }, PHONE);
    await press(page, "Take 1 from pile 2");
    await press(page, "Merge here: Pile 1");
    const size = await page.getByText("100→189").boundingBox();
    expect(size.x + size.width).toBeLessThanOrEqual((await page.locator(".token").first().boundingBox()).x);
    await page.keyboard.press("Enter");
    expect((await events(page, "move"))[0].move.next.piles).toEqual([189, 0, 7]);
  });

  test("a pile too big to draw takes a typed amount, and refuses a wrong one", async () => {
    const page = await site.game({ game: "nim", piles: "9007199254740000,5" }, PHONE);
    const box = await page.getByLabel("Amount to take").boundingBox();
    await shown(page, "9,007,199,254,740,000");
    for (const [text, message] of [
      ["12x", "plain digits"],
      ["9007199254740001", "must be 1 to 9,007,199,254,740,000"],
      ["1,000", "plain digits"],
    ]) {
      await page.getByLabel("Amount to take").fill(text);
      await shown(page, message);
      await page.keyboard.press("Enter");
    }
    await page.getByLabel("Amount to take").fill("９007199254739995");
    expect(await page.getByLabel("Amount to take").boundingBox()).toEqual(box);
    await page.keyboard.press("Enter");
    expect((await events(page, "move"))[0].move.next.piles).toEqual([5, 5]);
  });
});

test("a finished game leaves its trail in sight, in rounds, and gives what the winner left", async () => {
  const page = await site.game({ piles: 17 }, { ...PHONE, reducedMotion: "reduce" });
  for (const take of [1, 3, 2, 1, 1]) await play(page, { take });
  expect((await page.locator(".stops").innerText()).replace(/\s+/g, " ")).toBe("The computer left 13 9 5 1");
  const read = (selector, name) =>
    page.locator(selector).evaluateAll((all, name) => all.map((each) => each.dataset[name]).join(""), name);
  expect(await read(".place", "side")).toBe(["0", "1110", "1100", "1000", "1110"].join(""));
  expect(await read(".tray.group", "caption")).toBe("4444");
  const [board, ending] = await Promise.all(
    [".board", ".ending"].map((each) => page.locator(each).boundingBox()),
  );
  expect(ending.y).toBeGreaterThanOrEqual(board.y + board.height);
});

test.each(["wide", ...inSweep("upright", "free")])(
  "a rule of 200 characters is whole in a box that is %s",
  async (box) => {
    const style = {
      upright: "width:320px;--beanstone-height:560px",
      wide: "width:667px;--beanstone-height:340px",
      free: "width:320px",
    }[box];
    const rules = [
      "字".repeat(80),
      "字".repeat(106),
      "字".repeat(200),
      "Some words. ".repeat(12),
      "WIDE ".repeat(40),
    ];
    const tags = ["game", "why", "review"].flatMap((tag) =>
      rules.map((rule) => element(tag, { rule, style, moves: "1-1" })),
    );
    const page = await openLesson(site, tags.join(""));
    await expect.poll(() => page.locator(".room > *").count()).toBe(tags.length);
    const cut = await page
      .locator("[part=game]")
      .evaluateAll((cards) =>
        cards
          .filter((card) =>
            [card, card.querySelector("[part=rule]")].some(
              (each) => each.scrollHeight > each.clientHeight + 1,
            ),
          )
          .map((card) => `${card.className}: ${card.querySelector("[part=rule]").textContent.length}`),
      );
    expect(cut).toEqual([]);
  },
);

test("Escape cancels a choice, then an explanation, and only then reaches the page", async () => {
  const page = await site.open(`<dialog>${site.tag({ game: "nim" })}</dialog>`);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keyup"]) addEventListener(type, () => window.heard.push(type));
    document.querySelector("dialog").showModal();
  });
  const state = () => page.evaluate(() => [document.querySelector("dialog").open, window.heard]);
  await press(page, "Why?");
  await page.locator("[part=why]").waitFor();
  await press(page, "Take 2 from pile 2");
  await type(page, "Escape", "Escape");
  expect(await page.locator("[part=why]").count()).toBe(0);
  expect(await state()).toEqual([true, []]);
  await type(page, "Escape");
  expect(await state()).toEqual([false, ["keydown", "keyup"]]);
});

describe("options", () => {
  test("the level is in sight, can be changed, and is the one played", async () => {
    const page = await site.game({ level: 0.45 });
    expect(await page.locator("option:checked").innerText()).toBe("45%");
    await page.getByLabel("Level").selectOption("Easy");
    await setAttributes(page, { theme: "dark" });
    await play(page, { take: 1 });
    await visitorsTurn(page);
    expect(calls(page)[0].url()).toContain("level=0.3");
    expect(await page.locator("beanstone-game").getAttribute("level")).toBe("easy");
  });

  test("a heading and a piece give a game its own name", async () => {
    const page = await site.game({ piles: 21, heading: "<b>21</b> matches", piece: "match" });
    expect(await page.locator("[part=title]").innerText()).toBe("<b>21</b> matches");
    await shown(page, "Take 1 to 3 matches each turn.");
    expect(await page.locator("svg.match").count()).toBe(21);
  });

  test("a page can play a move and read the game so far", async () => {
    const page = await site.game({ game: "nim" });
    const refusals = await page.locator("beanstone-game").evaluate((game) =>
      [
        { pile: 0, take: 9 },
        { take: 1 },
        { pile: 0, take: "1" },
        null,
        { pile: 0, take: 2 },
        { pile: 1, take: 1 },
      ].map((move) => {
        try {
          return game.play(move) ?? "made";
        } catch (error) {
          return error instanceof Error && `${error.code}: ${error.message}`;
        }
      }),
    );
    expect(refusals).toEqual([
      "illegal_move: The amount for pile 1 must be 1 to 3.",
      expect.stringMatching(/^illegal_move: Choose from pile 1/),
      expect.stringMatching(/^illegal_move: .*whole number/),
      expect.stringMatching(/^illegal_move: /),
      "made",
      "illegal_move: It is not your turn.",
    ]);
    await visitorsTurn(page);
    expect(await history(page)).toEqual({
      start: { game: "nim", piles: [3, 4, 5], last: "wins" },
      moves: [
        { by: "you", move: { pile: 0, take: 2 } },
        { by: "computer", move: expect.any(Object) },
      ],
      record: expect.stringMatching(/^p1t2-p\dt\d$/),
      winner: null,
      help: { hint: 0, why: 0, undo: 0 },
    });
  });

  test.each([
    [{}, { html: 'lang="zh-CN"' }, "轮到你了"],
    ...inSweep(
      [{}, { html: "", locale: "zh-TW" }, "輪到你了"],
      [{}, { html: 'lang="fr"', locale: "de" }, "À toi de jouer"],
    ),
    [{ lang: " en" }, { html: 'lang="zh"' }, "Your turn"],
  ])("%j on a page with %j says %s", async (attributes, options, text) => {
    expect(await status(await site.game(attributes, options))).toContain(text);
  });

  test("attributes are read as people type them", async () => {
    const page = await site.game({
      game: " Subtraction",
      piles: "３、4， 5,",
      takes: "[4;1]",
      limit: "",
      last: "LOSES",
    });
    expect(await position(page)).toEqual({
      game: "subtraction",
      piles: [3, 4, 5],
      takes: [1, 4],
      last: "loses",
    });
  });
});
