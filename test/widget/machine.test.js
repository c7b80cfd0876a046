/** The machine that learns, held to exhaustive search. */
import { expect, test } from "vitest";
import { Machine } from "../../widget/lesson/learner/machine.js";
import { legalMoves } from "../support/games.js";
import { IS_SWEEP, search, searchMove } from "../support/search.js";

const RULES = [
  { game: "beans", piles: [8], limit: 3 },
  { game: "beans", piles: [30], limit: 6 },
  { game: "subtraction", piles: [20], takes: [1, 3, 4] },
  { game: "subtraction", piles: [17], takes: [2, 5] },
].flatMap((rules) => ["wins", "loses"].map((last) => ({ ...rules, last })));

test.each(RULES)("in %j it never throws away a winning move, and ends with only those", (start) => {
  const positions = Array.from({ length: start.piles[0] }, (_, i) => ({ ...start, piles: [i + 1] }));
  const winning = positions.map((position) =>
    legalMoves(position)
      .filter((move) => searchMove(position, move).verdict === "win")
      .map(({ take }) => take),
  );
  const machine = new Machine(start, 1);
  const isLearning = () => machine.cups.some((cup, i) => cup.length > winning[i].length);
  for (let game = 0; game < 20_000 && isLearning(); game++) machine.practise();
  for (let game = 0; game < (IS_SWEEP ? 20_000 : 200); game++) machine.practise();
  // No counter ever comes back, so those that are there now were there all along.
  expect(machine.cups).toEqual(winning);
  const faced = positions.filter((position) => legalMoves(position).length > 0);
  expect(faced.map(({ piles: [size] }) => machine.cups[size - 1].length === 0)).toEqual(
    faced.map((position) => search(position).verdict === "loss"),
  );
});

test("only a loss changes it, and then only by the last counter drawn", () => {
  const machine = new Machine(RULES[0], 2);
  const outcomes = new Set();
  for (let game = 0; game < 300; game++) {
    const wanted = structuredClone(machine.cups);
    const bout = machine.beginPractice();
    machine.practise(bout);
    const last = bout.drawn.at(-1);
    if (bout.result === "lost") wanted[last.size - 1].splice(wanted[last.size - 1].indexOf(last.take), 1);
    expect(machine.cups).toEqual(wanted);
    outcomes.add(bout.result);
  }
  expect(outcomes).toEqual(new Set(["won", "lost", "passed"]));
});
