/** The challenges and the days' puzzles, held to exhaustive search. */
import { expect, test } from "vitest";
import { solve } from "../../src/index.ts";
import { readGame } from "../../src/setup/game.ts";
import { LADDER, STAGES } from "../../widget/pages/challenges/ladder.ts";
import { startOn, WEEK } from "../../widget/pages/challenges/week.ts";
import { apply, GAMES, legalMoves } from "../support/games.js";
import { winningMoves } from "../support/lesson.js";
import { IS_SWEEP, search } from "../support/search.js";

const RARE = 0.05;
/** The computer varies its defence. So many seeds stand for its choices. */
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

/** The position of each of a challenge's starts, as the game reads its attributes. */
const positionsOf = ({ rules, starts }) =>
  starts.map((start) => readGame({ ...rules, ...start }).beginning.start);

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const isWon = (position) => search(position).verdict === "win";
const chances = new Map();

/** The chance that a player who moves at random beats the perfect computer. */
function luck(position, isPlayersTurn) {
  if (isWon(position) !== isPlayersTurn) return 0;
  const key = JSON.stringify([position, isPlayersTurn]);
  if (!chances.has(key)) {
    const legal = legalMoves(position);
    const isChosen = isPlayersTurn || legal.length === 0;
    const moves = isChosen ? legal : SEEDS.map((seed) => solve({ ...position, seed }).move);
    chances.set(
      key,
      moves.length ? mean(moves.map((move) => luck(apply(position, move), !isPlayersTurn))) : 1,
    );
  }
  return chances.get(key);
}

/** Who starts is a toss too, where that is asked. */
const luckIn = (challenge) =>
  positionsOf(challenge).map((position) =>
    challenge.lostStarts ? mean([luck(position, true), luck(position, false)]) : luck(position, true),
  );

test("the ladder goes through all nine games, and begins and ends with beans and merge", () => {
  const gamesIn = (challenges) => [...new Set(challenges.map(({ rules }) => rules.game))];
  expect(gamesIn(LADDER).sort()).toEqual(Object.keys(GAMES).sort());
  for (const { challenges } of [STAGES[0], STAGES.at(-1)])
    expect(gamesIn(challenges)).toEqual(expect.arrayContaining(["beans", "merge"]));
});

test("ids, under which stars are stored, never change", () => {
  expect(LADDER.map(({ id }) => id).join(" ")).toMatchInlineSnapshot(
    `"last-bean more-beans twins merge who-starts big-hands race hot-pepper twins-or-not two-pairs two-rows one-row rook queen far-queen no-twos three-steps two-bowls one-two-three nim doubling three-bowls merge-four merge-five"`,
  );
});

test.each(LADDER)("$id is lost going first only at the starts that it lists as lost", (challenge) => {
  const positions = positionsOf(challenge);
  expect(new Set(positions.map((position) => JSON.stringify(position))).size).toBe(positions.length);
  const lost = positions.filter((position) => !isWon(position)).map(({ piles }) => `${piles}`);
  expect(lost).toEqual(challenge.lostStarts ?? []);
  if (!challenge.lostStarts) return;
  // One side can always win, so what matters is that neither answer is the usual one.
  const shareWon = mean(positions.slice(1).map(isWon));
  expect(Math.abs(shareWon - 0.5)).toBeLessThan(0.2);
});

test("after the first stage, each has many fresh deals, and no one opening wins them all", () => {
  for (const challenge of LADDER.slice(STAGES[0].challenges.length)) {
    const [, ...fresh] = positionsOf(challenge);
    expect(fresh.length, challenge.id).toBeGreaterThanOrEqual(7);
    const [first, ...others] = fresh.map((position) => winningMoves(position).map(JSON.stringify));
    const winsAll = first.filter((move) => others.every((wins) => wins.includes(move)));
    expect(winsAll, challenge.id).toEqual([]);
  }
});

test("after the first stage, random play rarely wins", () => {
  for (const challenge of LADDER.slice(STAGES[0].challenges.length))
    expect(Math.max(...luckIn(challenge)), challenge.id).toBeLessThanOrEqual(RARE);
});

/** What a sentence calls safe must be lost for whoever moves next. */
const pile = (...sizes) => sizes.map((size) => [size]);
test.each([
  ["who-starts", pile(4, 8, 12, 16)],
  ["big-hands", pile(5, 10, 15)],
  ["hot-pepper", pile(1, 5, 9, 13)],
  ["no-twos", pile(2, 7, 9, 14, 16)],
])("the numbers in the idea of %s are the lost sizes, with none left out", (id, lost) => {
  const challenge = LADDER.find((challenge) => challenge.id === id);
  const [sample] = positionsOf(challenge);
  const sizes = Array.from({ length: lost.at(-1)[0] }, (_, i) => [i + 1]);
  expect(sizes.filter((piles) => !isWon({ ...sample, piles }))).toEqual(lost);
  for (const idea of Object.values(challenge.idea))
    expect(idea.match(/\d+/g).map(Number)).toEqual(expect.arrayContaining(lost.flat()));
});

const standing = (piles) => piles.filter(Boolean).sort((a, b) => a - b);
const areTwins = (piles) => standing(piles).every((size, i, all) => size === all[i ^ 1]);
const overFours = (piles) => piles.map((size) => size % 4);
const isSafeInNim = (piles) => !isWon({ game: "nim", piles, last: "wins" });
test.each([
  ["twins", areTwins],
  ["merge", areTwins],
  ["two-pairs", areTwins],
  ["two-rows", areTwins],
  ["one-row", areTwins],
  ["rook", areTwins],
  ["queen", (piles) => standing(piles).join() === "1,2"],
  ["three-steps", ([first, , third]) => first === third],
  ["two-bowls", (piles) => areTwins(overFours(piles))],
  ["one-two-three", (piles) => standing(piles).join() === "1,2,3"],
  ["merge-four", (piles) => standing(piles).length === 4 && isSafeInNim(piles.map((size) => size - 1))],
  ["merge-five", (piles) => standing(piles).length === 4],
])("the idea of %s wins from every start", (id, isAsTold) => {
  for (const position of positionsOf(LADDER.find((challenge) => challenge.id === id))) {
    const left = winningMoves(position).map((move) => apply(position, move).piles);
    expect(left.some(isAsTold), `${position.piles}`).toBe(true);
  }
});

test.each(WEEK)("every day's $title.en can be won, and rarely by luck", (puzzle) => {
  const positions = positionsOf(puzzle);
  expect(positions.filter((position) => !isWon(position))).toEqual([]);
  // Rows of pins have so many ways to go that only a sweep weighs them all.
  const weighed = IS_SWEEP || puzzle.rules.game !== "kayles" ? positions : positions.slice(-1);
  expect(weighed.filter((position) => luck(position, true) > RARE)).toEqual([]);
});

test("no day's puzzle comes again for half a year", () => {
  const starts = Array.from({ length: 26 * 7 }, (_, i) => startOn(new Date(2027, 0, 4 + i)));
  expect(new Set(starts).size).toBe(starts.length);
});
