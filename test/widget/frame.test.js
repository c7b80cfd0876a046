/** What the game says and offers, read from its described view. */
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as engine from "../../src/index.js";
import { GAMES } from "../support/games.js";
import { settle, startGame, useFakeClock } from "../support/playing.js";
import { search } from "../support/search.js";

const { analyse, deal, solve } = engine;

useFakeClock();

async function playOut({ controller, take }) {
  while (controller.open) await take(1);
}

describe("choosing a move", () => {
  test("shows what it takes and what it merges before it is made", async () => {
    const { view, events, press } = await startGame({ game: "merge" });
    await press("Take 3 from pile 3", "Merge here: Pile 1");
    const count = (state) => view.all(`[data-state=${state}]`).length;
    expect([count("taken"), count("moved"), count("coming")]).toEqual([3, 5, 5]);
    await press("Take more");
    expect(view.one(".main").text).toBe("Take 4 from pile 3, merging the rest into pile 1");
    expect(events.map(({ name }) => name)).toEqual(["ready"]);
  });

  test("the computer's move is marked before it is made, and stays written out", async () => {
    const { controller, view, status } = await startGame({ piles: 20 });
    controller.play({ take: 1 });
    await vi.advanceTimersByTimeAsync(500);
    expect(view.all("[data-mover=computer] [data-state=taken]")).toHaveLength(2);
    await settle();
    expect(status()).toContain("You took 1. The computer took 2.");
  });

  test("a typed pile that becomes small leaves no field of empty places", async () => {
    const { view } = await startGame({ game: "nim", piles: 200, opponent: "human" });
    view.one("input", "Amount to take").fill("195");
    view.one(".main").press();
    expect(view.all(".place")).toHaveLength(5);
  });

  test("a merge into a pile too big to draw shows a number", async () => {
    const { view, press } = await startGame({ game: "merge", piles: "1000000000,7,300" });
    await press("Take 2 from pile 2", "Merge here: Pile 3");
    expect(view.one('[data-pile="2"] .size').text).toMatch(/300 ?→ ?305/);
    expect(view.all(".place")).toHaveLength(7);
  });
});

describe("the ending", () => {
  test.each([
    [{ piles: 1 }, 1, "The computer wins. You took the last bean, so you lose."],
    [{ piles: 2, piece: "match" }, 1, "You win! The computer took the last match, so it loses."],
    [{ piles: 1, piece: "match", last: "wins", lang: "zh" }, 1, "你赢了！ 你拿到了最后一根火柴，所以赢了。"],
    [{ game: "count", piles: 20 }, 1, "You win! You said 21, so you win."],
    [
      { game: "subtraction", piles: 4, takes: "2,3" },
      3,
      "You win! Too few are left to take. You made the last move",
    ],
  ])("of %j says why", async (attributes, amount, text) => {
    const { view, take } = await startGame(attributes);
    await take(amount);
    expect(view.one("[data-over]").text).toContain(text);
  });

  test.each([
    ["undo,hint", true],
    ["undo,why", false],
    ["none", false],
  ])("with controls=%s, tells what the computer left: %s", async (controls, tells) => {
    const game = await startGame({ piles: 17, controls });
    await playOut(game);
    expect(game.view.texts(".stops")).toEqual(tells ? ["The computer left 13 9 5 1"] : []);
    expect(game.view.has(".tray")).toBe(tells);
  });
});

describe("a win against Perfect with no help", () => {
  async function isPraised({ controller, view, take }) {
    while (controller.open) await take(solve(controller.match.position).best.take);
    expect(controller.match.winner).not.toBe("computer");
    return view.text.includes("You beat Perfect, with no help.");
  }

  test.each([
    [{}, true],
    [{ first: "computer", piles: 9 }, true],
    [{ level: "hard" }, false],
    [{ level: 0.99 }, false],
    [{ moves: "1-1" }, false],
    [{ opponent: "human" }, false],
  ])("is told apart with %j: %s", async (attributes, expected) => {
    expect(await isPraised(await startGame({ piles: 10, ...attributes }))).toBe(expected);
  });

  test.each([[["Hint"]], [["Why?", "Close"]]])(
    "is not one after %j, but the next game can be",
    async (presses) => {
      const game = await startGame({ piles: 10 });
      await game.press(...presses);
      expect(await isPraised(game)).toBe(false);
      await game.press("New game");
      expect(await isPraised(game)).toBe(true);
    },
  );

  test("is not one after an undo", async () => {
    const game = await startGame({ piles: 10 });
    await game.take(2);
    await game.press("Undo");
    expect(await isPraised(game)).toBe(false);
  });

  test("needs Perfect at every move, whatever the level is afterwards", async () => {
    const raised = await startGame({ piles: 10, level: "easy" });
    await raised.take(1);
    raised.set({ level: "perfect" });
    expect(await isPraised(raised)).toBe(false);

    const lowered = await startGame({ piles: 10 });
    await isPraised(lowered);
    lowered.set({ level: "easy" });
    expect(await isPraised(lowered)).toBe(true);
  });
});

test.each([
  [{}, "Press a button below."],
  [{ game: "count" }, "Press a button below."],
  [{ game: "nim" }, "Choose on the board."],
  [{ limit: 8 }, "Choose on the board."],
  [{ game: "kayles", piles: 1000 }, "Type your move."],
])("the line under the board of %j is: %s", async (attributes, prompt) => {
  const game = await startGame(attributes);
  expect(game.status()).toContain(`Your turn. ${prompt}`);
});

describe("help", () => {
  test("undo goes back to the visitor's turn", async () => {
    const { view, events, piles, take, press } = await startGame({ piles: 21, first: "computer" });
    const before = piles();
    expect(view.button("Undo").isDisabled).toBe(true);
    await take(1);
    await press("Undo");
    expect(piles()).toEqual(before);
    expect(events.at(-1)).toMatchObject({ name: "change", position: { piles: before } });
  });

  test("a hint marks the winning move, or says that there is none", async () => {
    const { view, events, set, status, press } = await startGame({ game: "merge", piles: "1,5,4" });
    await press("Hint");
    expect(status()).toContain("To win, take");
    view.one(".main").press();
    expect(search(events.find(({ name }) => name === "move").move.next).verdict).toBe("loss");
    set({ piles: "4,4" });
    await press("Hint");
    expect(status()).toContain("No move wins");
    expect(view.has("[data-state=taken]")).toBe(false);
  });

  test("after a loss it offers the turn where the win slipped", async () => {
    const game = await startGame({ piles: 10 });
    await game.take(2);
    await playOut(game);
    expect(game.status()).toContain("The win slipped away on move 1.");
    await game.press("Play on from there");
    expect(game.piles()).toEqual([10]);
    expect(game.status()).toContain("Back at move 1. You took 2. That was the mistake.");
  });

  test("after a loss, Why? says that it has gone back, and explains the turn that decided the game", async () => {
    const { view, piles, take, press } = await startGame({ piles: 6 });
    await take(2, 1);
    await press("Why?");
    expect(view.one("[part=why]").text).toContain(
      `Back at move 1. ${analyse({ piles: 6 }).explanation.steps[0].text}`,
    );
    expect(piles()).toEqual([6]);
  });

  test("Why? gives tables for piles that are too large to draw", async () => {
    const { view, press } = await startGame({ game: "nim", piles: "1000,37" });
    await press("Why?");
    expect([view.has("[scope=row]", "Pile 2"), view.has(".column")]).toEqual([true, false]);
  });

  test.each([{ picture: { round: 0 } }, { picture: { lost: 3 } }, { move: { pile: 0, take: 9 } }])(
    "an explanation with %j is no answer, so the engine gives one",
    async (garbled) => {
      const reply = analyse({ piles: 20 });
      const [first] = reply.explanation.steps;
      const steps = [{ ...first, ...garbled, text: "Garbled" }];
      vi.stubGlobal("fetch", async () =>
        Response.json({ ...reply, explanation: { ...reply.explanation, steps } }),
      );
      onTestFinished(() => vi.unstubAllGlobals());
      // A service that has failed is left alone for a while, so each case has its own.
      const { view, events, press } = await startGame({
        api: `https://service.test/${encodeURIComponent(JSON.stringify(garbled))}`,
      });
      await press("Why?");
      expect(view.one("[part=why]").text).toContain(first.text);
      expect(events.filter(({ name }) => name === "error")).toHaveLength(1);
    },
  );

  test("a slip later in the game is found too, and a lost start is owned up to", async () => {
    const game = await startGame({ piles: 14 });
    await game.take(1);
    await game.take((solve(game.controller.match.position).best.take % 3) + 1);
    await playOut(game);
    expect(game.status()).toContain("The win slipped away on move 3.");
    game.set({ piles: 5 });
    await playOut(game);
    expect(game.status()).toContain("You never had a winning move.");
  });
});

describe("options", () => {
  test("a puzzle leaves the help out, but still shows the level", async () => {
    const { view, set, piles, status, take, press } = await startGame({
      controls: "none",
      level: "hard",
      piles: 3,
    });
    expect(view.one(".level").text).toBe("Level Hard");
    expect([".tools button", "select"].flatMap((selector) => view.all(selector))).toEqual([]);
    expect(status()).not.toContain("start");
    await take(3);
    expect(status()).toContain("The computer wins.");
    expect(view.all("button").filter((button) => !button.isDisabled)).toEqual([]);

    set({ controls: "retry" });
    await press("New game");
    expect(piles()).toEqual([3]);
    expect(view.has("button", /start/)).toBe(false);
  });

  test("a hint on a lost start leaves the offer to let the computer start", async () => {
    const { view, press } = await startGame({ piles: 21 });
    await press("Hint");
    expect(view.has("button", "Let the computer start")).toBe(true);
  });

  test("the visitor may let the computer start, and New game keeps that", async () => {
    const { events, status, press } = await startGame();
    await press("Let the computer start");
    expect(status()).toContain("The computer took 3.");
    await press("New game");
    expect(events.filter(({ name }) => name === "move")).toMatchObject([
      { by: "computer" },
      { by: "computer" },
    ]);
  });

  test("two people play with no request, and undo takes back one move", async () => {
    const { events, asked, status, take, press } = await startGame({ opponent: "human", piles: 5 });
    await take(1, 1);
    await press("Undo");
    expect(status()).toContain("Player 2's turn.");
    await take(3, 1);
    const movers = events.filter(({ name }) => name === "move").map(({ by }) => by);
    expect(movers).toEqual(["player1", "player2", "player2", "player1"]);
    expect(events.at(-1)).toMatchObject({ winner: "player2", record: "1-3-1", help: { undo: 1 } });
    expect(asked).toEqual([]);
  });

  test.each([...Object.keys(GAMES).map((game) => ({ game })), { game: "subtraction", takes: "1-60" }])(
    "random piles of %j can be won, whoever starts",
    async (fields) => {
      for (const first of ["you", "computer"]) {
        const { controller, view } = await startGame({ ...fields, first, piles: "random" });
        const { start } = controller.match;
        expect([start.game, search(start).verdict]).toEqual([fields.game, first === "you" ? "win" : "loss"]);
        expect(view.has("button", /start/)).toBe(false);
      }
    },
  );

  test("a deal takes its shape, its seed and a named set from the attributes", async () => {
    const fields = { game: "subtraction", takes: "squares", most: 60, seed: 7 };
    const { controller, press } = await startGame({ ...fields, piles: "random", "pile-count": 2 });
    expect(controller.match.start).toEqual(deal({ ...fields, pileCount: 2 }).positions[0]);
    await press("New game");
    expect(controller.match.start).toEqual(deal({ ...fields, pileCount: 2, seed: 8 }).positions[0]);
  });

  test("heading=none shows no title, and the card keeps the game's name", async () => {
    const { view } = await startGame({ heading: "None" });
    expect([view.has("[part=title]"), view.one("[part=game]").name]).toEqual([false, "Bean game"]);
  });

  test("the heading follows the piece, unless the author gives one", async () => {
    const { view, set } = await startGame({ piece: "match" });
    expect(view.one("[part=title]").text).toBe("Match game");
    set({ heading: "21" });
    expect(view.one("[part=title]").text).toBe("21");
  });

  test("a record starts the game part way, and its moves can be undone", async () => {
    const { view, events, piles } = await startGame({ game: "merge", moves: "p3t6m1-p2t1" });
    expect(events[0].position.piles).toEqual([5, 4, 0]);
    view.press("Undo");
    await settle();
    expect(piles()).toEqual([3, 5, 8]);
  });
});
