/** Turns, help and failures, on the controller alone. */
import { describe, expect, test, vi } from "vitest";
import * as engine from "../../src/index.js";
import { asText } from "../../src/words/built-in.js";
import { GAMES, isLegal, legalMoves } from "../support/games.js";
import { settingsOf, settle, startGame, useFakeClock } from "../support/playing.js";
import { search, searchMove } from "../support/search.js";

useFakeClock();

test.each(Object.keys(GAMES))(
  "%s is played to its end, and the slip is the last turn that could have won",
  async (game) => {
    const { controller, events } = await startGame({ game, piles: "random", seed: 1 });
    const { match } = controller;
    while (controller.open) {
      const moves = legalMoves(match.position);
      controller.play(moves.find((move) => searchMove(match.position, move).verdict === "loss") ?? moves[0]);
      await settle();
    }
    expect(match.turns.every(({ position, move }) => isLegal(position, move))).toBe(true);
    expect(events.at(-1)).toMatchObject({ name: "end", winner: "computer", start: match.start });
    expect(controller.now.review.slip).toBe(
      match.humanTurns.findLast(({ position }) => search(position).verdict === "win"),
    );
  },
);

describe("turns", () => {
  test("the computer marks its move before it makes it, and nobody else can move meanwhile", async () => {
    const { controller, piles } = await startGame();
    controller.play({ take: 1 });
    await vi.advanceTimersByTimeAsync(500);
    controller.choose({ pile: 0, take: 1 });
    expect(asText(controller.play({ take: 1 })).en).toBe("It is not your turn.");
    expect([controller.now.draft, piles()]).toEqual([{ pile: 0, take: 2 }, [19]]);
    await settle();
    expect([controller.now.draft, piles()]).toEqual([undefined, [17]]);
  });

  test.each([{ take: 4 }, { take: 1.5 }, { take: -1 }, {}, { take: 1, pile: 1 }, { take: 1, both: true }])(
    "%j is refused in both languages, and changes nothing",
    async (move) => {
      const { controller, events } = await startGame();
      expect(asText(controller.play(move))).toEqual({
        en: expect.stringMatching(/\.$/),
        zh: expect.stringMatching(/。$/),
      });
      expect(events.map(({ name }) => name)).toEqual(["ready"]);
    },
  );

  test("a reply that is on its way is dropped by an undo, and picked up again after a pause", async () => {
    const { controller, piles } = await startGame();
    controller.play({ take: 1 });
    controller.rewind(controller.match, controller.match.turns[0]);
    await settle();
    expect(piles()).toEqual([20]);

    controller.play({ take: 1 });
    controller.pause();
    await settle();
    expect(piles()).toEqual([19]);
    controller.configure(controller.settings);
    await settle();
    expect(piles()).toEqual([17]);
  });
});

describe("a new game", () => {
  test("keeps who starts, until the page resets it", async () => {
    const { controller } = await startGame();
    controller.newGame(["computer", "you"]);
    controller.newGame();
    expect(controller.match.mover).toBe("computer");
    controller.configure(controller.settings, true);
    expect(controller.match.mover).toBe("you");
  });

  test("comes only with a change to the set-up", async () => {
    const { controller, take, piles } = await startGame({ game: "wythoff", opponent: "human" });
    controller.play({ take: 2, both: true });
    const looks = {
      game: "wythoff",
      opponent: "human",
      board: "grid",
      piece: "coin",
      heading: "x",
      level: "easy",
    };
    controller.configure(settingsOf(looks));
    expect(piles()).toEqual([5, 8]);
    controller.configure(settingsOf({ opponent: "human", moves: "3-2" }));
    await take(1);
    expect(controller.match.history).toMatchObject({ record: "3-2-1", winner: null });
  });
});

describe("help", () => {
  const kindsOfHelp = (events) => events.filter(({ name }) => name === "help").map(({ kind }) => kind);

  test("Why? after a loss goes back on the board alone, and only a move from there is an undo", async () => {
    const { controller, events, take, piles } = await startGame({ piles: 6 });
    const { match } = controller;
    await take(2, 1);
    for (const help of ["explain", "closeWhy", "hint"]) {
      controller[help](match);
      await settle();
    }
    expect(piles()).toEqual([6]);
    expect(match.history).toMatchObject({ record: "2-3-1", winner: "computer", help: { undo: 0 } });
    expect(kindsOfHelp(events)).toEqual(["why", "hint"]);

    controller.play({ take: 1 });
    expect(match.history).toMatchObject({ record: "1", winner: null, help: { hint: 1, why: 1, undo: 1 } });
    expect(kindsOfHelp(events)).toEqual(["why", "hint", "undo"]);
  });

  test("is counted as it is given, and afresh in each game", async () => {
    const { controller, events, take } = await startGame({ piles: 4 });
    const { match } = controller;
    for (const help of ["hint", "hint", "explain", "closeWhy"]) {
      controller[help](match);
      await settle();
    }
    await take(1);
    controller.rewind(match, match.turns[0]);
    await take(3);
    expect(events.at(-1)).toMatchObject({ winner: "you", record: "3-1", help: { hint: 1, why: 1, undo: 1 } });
    expect(kindsOfHelp(events)).toEqual(["hint", "why", "undo"]);
    controller.newGame();
    expect(controller.match.help).toEqual({ hint: 0, why: 0, undo: 0 });
  });

  test("finds a slip among moves that came from a record", async () => {
    const { controller } = await startGame({ piles: 10, moves: "1-1-2-1-1-3-1" });
    expect(controller.now.review.slip.position.piles).toEqual([8]);
  });
});

test("a failure keeps the game, and its retry carries on", async () => {
  const load = vi.fn(async () => engine).mockRejectedValueOnce(new Error("Offline."));
  const { controller, events, take, piles } = await startGame({}, load);
  await take(1);
  expect([events.at(-1), piles()]).toEqual([{ name: "error", code: "network", message: "Offline." }, [19]]);
  controller.runner.retry();
  await settle();
  expect([controller.runner.failure, piles()]).toEqual([undefined, [17]]);
});

test("with no connection it tries again by itself, ten seconds apart at most", async () => {
  const load = vi.fn().mockRejectedValue(new Error("Offline."));
  const { controller, piles } = await startGame({}, load);
  controller.play({ take: 1 });
  await vi.advanceTimersByTimeAsync(2500 + 5000 + 10 * 10_000);
  expect(load).toHaveBeenCalledTimes(13);
  load.mockResolvedValue(engine);
  await vi.advanceTimersByTimeAsync(12_000);
  expect(piles()).toEqual([17]);
});

test("a page's own target attribute is ignored, but in a game that has a target", () => {
  expect(settingsOf({ game: "nim", target: "_blank" })).toEqual(settingsOf({ game: "nim" }));
  expect(settingsOf({ game: "count", target: 30 }).beginning.start.target).toBe(30);
});
