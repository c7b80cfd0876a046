import { describe, expect, test } from "vitest";
import { analyse, solve } from "../../src/index.js";
import {
  button,
  calls,
  events,
  play,
  position,
  press,
  setAttributes,
  shown,
  status,
  useBrowser,
  visitorsTurn,
} from "../support/browser.js";
import { apply, GAMES, isLegal } from "../support/games.js";
import { GAMES_AND_ENDINGS, search } from "../support/search.js";

const site = useBrowser();
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

describe("a whole game from another origin", () => {
  test.each(GAMES_AND_ENDINGS)("%s, the last move %s", async (game, last) => {
    const byTouch = last === "loses";
    const page = await site.game({ game, last }, byTouch ? PHONE : {});
    const start = await position(page);
    expect(await page.locator("[part=rule]").innerText()).toMatch(new RegExp(`${last}\\.$`));
    while (await visitorsTurn(page))
      await play(page, solve(await position(page)).best, byTouch ? "tap" : "click");

    const moves = await events(page, "move");
    let current = start;
    for (const [i, { by, move }] of moves.entries()) {
      expect([by, isLegal(current, move)]).toEqual([i % 2 ? "computer" : "you", true]);
      expect(move).not.toHaveProperty("verdict");
      expect(move).not.toHaveProperty("plies");
      current = apply(current, move);
      expect(move.next).toEqual(current);
    }
    const winner = search(start).verdict === "win" ? "you" : "computer";
    expect(await events(page, "end")).toEqual([{ name: "end", winner }]);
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
  test("shows what it takes and what it merges before it is made", async () => {
    const page = await site.game({ game: "merge" });
    await press(page, "Take 3 from pile 3");
    await press(page, "Merge here: Pile 1");
    const count = (state) => page.locator(`.${state}`).count();
    expect([await count("taken"), await count("moved"), await count("coming")]).toEqual([3, 5, 5]);
    await press(page, "Take more");
    expect(await page.locator(".main").innerText()).toBe("Take 4 from pile 3, merging the rest into pile 1");
    expect(await events(page, "move")).toEqual([]);
  });

  test("a tap on a bean out of reach takes as many as the limit allows", async () => {
    const page = await site.game();
    await page.locator(".place").first().click();
    expect(await page.locator(".main").innerText()).toBe("Take 3");
  });

  test("the computer's move is marked before it is made, and stays written out", async () => {
    const page = await site.game({ piles: 20 }, { pace: 1 });
    await play(page, { take: 1 });
    await expect.poll(() => page.locator("[data-mover=computer] .taken").count()).toBe(2);
    await visitorsTurn(page);
    expect(await status(page)).toMatch(/You took 1\.\s+The computer took 2\./);
  });

  test("a pile too big to draw takes a typed amount, and refuses a wrong one", async () => {
    const page = await site.game({ game: "nim", piles: "9007199254740000,5" });
    await page.getByLabel("Amount to take").fill("12x");
    await shown(page, "You cannot take that many.");
    await page.keyboard.press("Enter");
    await page.getByLabel("Amount to take").fill("９007199254739995");
    await page.keyboard.press("Enter");
    expect((await events(page, "move"))[0].move.next.piles).toEqual([5, 5]);
  });

  test("a typed pile that becomes small leaves no field of empty places", async () => {
    const page = await site.game({ game: "nim", piles: 200, opponent: "human" });
    await page.getByLabel("Amount to take").fill("195");
    await page.keyboard.press("Enter");
    expect(await page.locator(".place").count()).toBe(5);
  });

  test("a game that ends with stones left says why", async () => {
    const page = await site.game({ game: "subtraction", piles: 4, takes: "2,3" });
    await play(page, { take: 3 });
    expect(await status(page)).toContain("You win!\nToo few are left to take.");
  });
});

describe("help", () => {
  test("undo goes back to the visitor's turn", async () => {
    const page = await site.game({ piles: 21, first: "computer" });
    await visitorsTurn(page);
    const before = await position(page);
    expect(await button(page, "Undo").isDisabled()).toBe(true);
    await play(page, { take: 1 });
    await visitorsTurn(page);
    await press(page, "Undo");
    expect(await position(page)).toEqual(before);
    expect((await events(page, "change")).at(-1).position).toEqual(before);
  });

  test("a hint marks the winning move, or says that there is none", async () => {
    const page = await site.game({ game: "merge", piles: "1,5,4" });
    await press(page, "Hint");
    await shown(page, "To win, take");
    await page.locator(".main").click();
    expect(search((await events(page, "move"))[0].move.next).verdict).toBe("loss");
    await setAttributes(page, { piles: "4,4" });
    await press(page, "Hint");
    await shown(page, "No move wins");
    expect(await page.locator(".taken").count()).toBe(0);
  });

  test("Why? lays out the working, and closes with the next move", async () => {
    const page = await site.game({ piles: 10 });
    expect(await page.locator("[part=game]").innerText()).not.toMatch(/can win/);
    await press(page, "Why?");
    await shown(page, "Dividing 10 by 4 leaves 2");
    const groups = await page
      .locator(".why span")
      .evaluateAll((all) => all.map((group) => group.children.length));
    expect(groups).toEqual([4, 4, 2]);
    expect(await page.locator("mark").innerText()).toBe("2");
    await play(page, { take: 1 });
    expect(await page.locator(".why").count()).toBe(0);
  });

  test("after a loss it offers the turn where the win slipped", async () => {
    const page = await site.game({ piles: 10 });
    await play(page, { take: 2 });
    while (await visitorsTurn(page)) await play(page, { take: 1 });
    await shown(page, "move 1: you faced 10 and took 2");
    await press(page, "Play on from there");
    expect((await position(page)).piles).toEqual([10]);
  });

  test("after a loss, Why? explains the turn that decided it", async () => {
    const page = await site.game({ piles: 6 });
    await play(page, { take: 2 });
    await play(page, { take: 1 });
    await press(page, "Why?");
    await shown(page, "Dividing 6 by 4 leaves 2");
  });

  test("a slip later in the game is found too, and a lost start is owned up to", async () => {
    const page = await site.game({ piles: 14 });
    await play(page, { take: 1 });
    await visitorsTurn(page);
    const faced = await position(page);
    await play(page, { take: (solve(faced).best.take % 3) + 1 });
    while (await visitorsTurn(page)) await play(page, { take: 1 });
    await shown(page, `move 2: you faced ${faced.piles}`);
    await setAttributes(page, { piles: 5 });
    while (await visitorsTurn(page)) await play(page, { take: 1 });
    await shown(page, "You never had a winning move.");
  });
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
  });

  test("a puzzle leaves the help out, but still shows the level", async () => {
    const page = await site.game({ controls: "none", level: "hard", piles: 3 });
    expect(await page.locator(".level").innerText()).toBe("Level Hard");
    expect(await page.locator(".tools button, .swap, select").count()).toBe(0);
    await play(page, { take: 3 });
    await shown(page, "The computer wins.");
    expect(await page.getByRole("button").count()).toBe(0);
  });

  test("the visitor may let the computer start", async () => {
    const page = await site.game();
    await press(page, "Let the computer start");
    await shown(page, "The computer took 3.");
  });

  test("two people play with no request, and undo takes back one move", async () => {
    const page = await site.game({ opponent: "human", piles: 5 });
    await play(page, { take: 1 });
    await play(page, { take: 1 });
    await press(page, "Undo");
    await shown(page, "Player 2's turn.");
    await play(page, { take: 3 });
    await play(page, { take: 1 });
    expect((await events(page, "move")).map(({ by }) => by)).toEqual([
      "player1",
      "player2",
      "player2",
      "player1",
    ]);
    expect(await events(page, "end")).toEqual([{ name: "end", winner: "player2" }]);
    expect(calls(page)).toEqual([]);
  });

  test.each(Object.keys(GAMES))("random piles of %s can be won, whoever starts", async (game) => {
    for (const first of ["you", "computer"]) {
      const page = await site.game({ game, first, piles: "random" }, { pace: 50 });
      const deals = () => page.evaluate(() => window.events.map((event) => event.position));
      for (let count = 1; count <= 5; count++) {
        await expect.poll(async () => (await deals()).length).toBe(count);
        if (count < 5) await press(page, "New game");
      }
      for (const dealt of await deals()) expect(GAMES[game].isLost(dealt)).toBe(first === "computer");
      expect(await page.locator(".swap").count()).toBe(0);
      expect(calls(page).filter((call) => call.url().includes("batch"))).toHaveLength(5);
    }
  });

  test.each([
    [{}, { html: 'lang="zh-CN"' }, "轮到你了"],
    [{}, { html: "", locale: "zh-TW" }, "轮到你了"],
    [{}, { html: 'lang="fr"', locale: "de" }, "Your turn"],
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
