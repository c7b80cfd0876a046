/** Helpers for the tests of the teaching elements. */
import { legalMoves } from "./games.js";
import { searchMove } from "./search.js";

/** A small position of each game, and more of those whose tables differ with two piles. */
export const SAMPLES = [
  { game: "beans", piles: [11], limit: 3, last: "loses" },
  { game: "nim", piles: [3, 4], last: "loses" },
  { game: "merge", piles: [4, 3], last: "wins" },
  { game: "subtraction", piles: [12], takes: [2, 5], last: "wins" },
  { game: "wythoff", piles: [4, 5], last: "wins" },
  { game: "fibonacci", piles: [9], limit: 8, last: "wins" },
  { game: "count", piles: [0], target: 10, limit: 3, last: "loses" },
  { game: "kayles", piles: [7], takes: [1, 2], last: "loses" },
  { game: "staircase", piles: [3, 3], last: "wins" },
];

export const element = (name, attributes = {}) => {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<beanstone-${name}${pairs.join("")}></beanstone-${name}>`;
};

/** A page of this markup, with `/lesson.js` as its only script. */
export const openLesson = (site, body, options) =>
  site.open(`${body}<script src="${site.service.url}/lesson.js"></script>`, options);

export const winningMoves = (position) =>
  legalMoves(position).filter((move) => searchMove(position, move).verdict === "win");

export const bestMove = (position) => winningMoves(position)[0] ?? legalMoves(position)[0];

/** Waits until a person is to move in a game, or it is over, and gives its history and position. */
export function settled(game) {
  return game.evaluate(async (element) => {
    for (;;) {
      const { history, position } = element;
      const lastBy = history?.moves.at(-1)?.by ?? (element.getAttribute("first") === "computer" && "you");
      if (history && (history.winner || lastBy !== "you")) return { ...history, position };
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}

/** Plays a game to its end through `play()`, and gives its history. */
export async function playOut(game, choose = bestMove) {
  for (;;) {
    const state = await settled(game);
    if (state.winner) return state;
    await game.evaluate((element, move) => element.play(move), choose(state.position));
  }
}

export const copiedLink = (scope) => scope.getByRole("textbox", { name: /^(Link|链接)$/ }).inputValue();
export const said = (scope) => scope.locator("[part=status]").first().textContent();

/** A game on each kind of board, and a move in it. */
export const BOARDS = [
  [{ game: "beans" }, { take: 2 }],
  [{ game: "nim" }, { pile: 1, take: 2 }],
  [
    { game: "merge", piles: "3,5,4" },
    { take: 1, mergeInto: 1 },
  ],
  [{ game: "count" }, { take: 2 }],
  [{ game: "kayles" }, { take: 2, at: 3 }],
  [
    { game: "staircase", piles: "2,3,2" },
    { pile: 1, take: 2 },
  ],
  [{ game: "nim", piles: "7,2", board: "grid" }, { take: 7 }],
];

/** One of each teaching element. The form follows a game of its own. */
export const LESSONS = [
  element("table", { piles: 11, mode: "fill" }),
  element("why", { game: "merge", piles: "1,5,4" }),
  element("review", { piles: 7, moves: "1-1-3-1-1" }),
  element("quiz", { game: "nim", seed: 1 }),
  element("learner"),
  element("game", { id: "followed" }),
  element("setup", { for: "followed" }),
].join("");
