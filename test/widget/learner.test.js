/** What the learner shows and says, on its described view. */
import { expect, test, vi } from "vitest";
import { orFault } from "../../src/core/fault.js";
import { faultText } from "../../src/setup/attributes.js";
import { readLearner } from "../../src/setup/learner.js";
import { lookOf } from "../../src/setup/start.js";
import { FREE_ROOM } from "../../widget/common/fit.js";
import { Session } from "../../widget/lesson/learner/session.js";
import { learnerView } from "../../widget/lesson/learner/view.js";
import { useFakeClock } from "../support/playing.js";
import { search, searchMove } from "../support/search.js";
import { viewOf } from "../support/view.js";

useFakeClock();

function openLearner(attributes, saved) {
  const { values, ...setup } = readLearner(attributes);
  const session = new Session(setup, () => {}, saved);
  const view = viewOf(() => learnerView(session, lookOf(values), FREE_ROOM, "en"));
  return { session, view, said: () => view.one("[part=status]").text };
}

test("practice empties just the lost sizes, which the table confirms, and then it resigns at them", () => {
  const { session, view, said } = openLearner({ seed: "3", first: "computer" });
  view.press("Practise 10");
  vi.runAllTimers();
  expect(said()).toMatch(/^It won \d+ of 10\. Counters thrown away: \d\.$/);
  session.train(1000);
  expect(said()).toMatch(/^It won \d+ of 1,000; \d+ began at an empty cup\. It has nothing left to learn\.$/);
  expect(session.machine.cups).toEqual([[1], [2], [3], [], [1], [2], [3], []]);
  view.press("Table");
  expect(said()).toBe("The empty cups are just the lost sizes (L).");
  view.press("Play the machine");
  vi.runAllTimers();
  expect(said()).toMatch(/^Cup 8 is empty, so the machine resigns\./);
  view.press("Refill");
  expect(session.machine.cups).toEqual(session.machine.full);
});

test("saved training gives the same cups and the same chart", () => {
  const first = openLearner({ seed: "3" });
  first.session.train(12);
  first.session.newGame();
  const { session, view } = openLearner({}, first.session.save());
  const all = (each) => [each.machine.cups, each.save(), [3, 6, 9].map((n) => each.badCountersAfter(n))];
  expect([view.text, all(session)]).toEqual([first.view.text, all(first.session)]);
  expect(openLearner({}, session.save().slice(0, -1)).said()).toContain("damaged or cut short");
});

test.each(["wins", "loses"])("where the last bean %s, the end of a game names whoever lost it", (last) => {
  const { session, view, said } = openLearner({ seed: "1", last });
  const outcomes = new Set();
  for (let game = 0; game < 60; game++) {
    view.press("Practise 1");
    vi.runAllTimers();
    // In practice the machine moves first. A game that stops with beans left is one that it has resigned.
    const { turns, position } = session.bout;
    const hasWon = position.piles[0] === 0 && (turns.length % 2 === 1) === (last === "wins");
    expect(said()).toMatch(hasWon ? /\. The machine wins/ : /\. The machine loses/);
    outcomes.add(hasWon);
  }
  expect(outcomes.size).toBe(2);
});

test.each([
  {},
  { last: "loses" },
  { game: "subtraction", piles: "14", takes: "1,3,4" },
  { game: "subtraction", piles: "12", takes: "2,5", last: "loses" },
])("in %j the chart counts the bad counters, never rises, and ends at none", (attributes) => {
  const { session, view } = openLearner({ ...attributes, seed: "7" });
  const { start, cups } = session.machine;
  const at = (size) => ({ ...start, piles: [size] });
  const countBad = () =>
    cups.flatMap((takes, i) =>
      takes.filter((take) => searchMove(at(i + 1), { pile: 0, take }).verdict === "loss"),
    ).length;
  const atFirst = countBad();
  for (const games of [0, 1, 9, 30, 100, 3000]) {
    session.train(games);
    expect(view.one(".progress b").text).toBe(`Bad counters left: ${countBad()} of ${atFirst}`);
    const bars = view.all("[data-bar]").map(({ props }) => Math.round(props["--share"] * atFirst));
    expect([bars[0], bars.at(-1)]).toEqual([atFirst, countBad()]);
    expect(bars).toEqual(bars.toSorted((a, b) => b - a));
  }
  expect(countBad()).toBe(0);

  view.press("Table");
  const marks = view.all(".cup [data-mark]").map(({ props }) => props["data-mark"]);
  expect(marks).toEqual(cups.map((_, i) => (search(at(i + 1)).verdict === "loss" ? "L" : "W")));
});

test("presses of the practice buttons add up", () => {
  const { view } = openLearner({ seed: "2" });
  for (const games of [100, 100, 10, 1]) {
    view.press(`Practise ${games}`);
    vi.advanceTimersByTime(300);
  }
  vi.runAllTimers();
  expect(view.text).toContain("Games: 211");
});

test.each([
  [{ game: "nim" }, /game must be one of beans, subtraction/],
  [{ piles: "31" }, /piles must be one number up to 30/],
  [{ piles: "3,4" }, /piles must be one number/],
  [{ limit: "7" }, /limit may allow at most 6 amounts/],
  [{ game: "subtraction", piles: "20", takes: "primes", lang: "zh" }, /takes 最多只能有 6 种拿法/],
])("%j cannot be learnt, and is refused by name", (attributes, message) => {
  const fault = orFault(() => readLearner(attributes));
  expect(faultText(fault, attributes)[attributes.lang ?? "en"]).toMatch(message);
});
