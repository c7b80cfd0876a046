import { largest, nonEmpty } from "../../core/piles.js";
import type { Found } from "../../core/solver.js";
import type { WithTakes } from "../../core/taking.js";
import type { Text } from "../../core/text.js";
import { Columns } from "../../core/working/columns.js";
import { DRAWN, type FactOf, PILES_SHOWN, type Working } from "../../core/working/facts.js";
import { sizesToShow, valued, valueFacts, valuesSheet } from "../../core/working/values.js";
import { Census, isException, KNOWN } from "./exceptions.js";
import { rowValuesFor } from "./row-values.js";
import { type KaylesMove, kayles } from "./rules.js";
import { partsOf, rowOf, type WORDS } from "./words.js";

type KaylesFact = FactOf<typeof WORDS>;

/** The rows after a move, in the order in which they stand. */
function rowsAfter(piles: number[], move: KaylesMove): number[] {
  return piles.flatMap((size, pile) => (pile === move.pile ? partsOf(piles, move) : size)).filter(Boolean);
}

/** The rows of equal length, two by two, and those that have no twin. */
function pairUp(piles: number[]): { twins: number[][]; odd: number[] } {
  const twins: number[][] = [];
  const waiting = new Map<number, number>();
  for (const pile of nonEmpty(piles)) {
    const twin = waiting.get(piles[pile]);
    if (twin === undefined) waiting.set(piles[pile], pile);
    else if (waiting.delete(piles[pile])) twins.push([twin, pile]);
  }
  return { twins, odd: [...waiting.values()] };
}

/** No values are needed if every row has a twin, or one move gives it one. */
function mirror(position: WithTakes, best: KaylesMove | undefined): KaylesFact[] | undefined {
  const { piles, takes } = position;
  const { twins, odd } = pairUp(piles);
  if (!best) {
    if (odd.length > 0) return undefined;
    return [
      { kind: "twins", stage: "mirror", isAll: true, shows: { picture: { mirror: twins } } },
      { kind: "copy", left: undefined },
    ];
  }
  const [pile] = odd.sort((a, b) => piles[b] - piles[a]);
  const size = piles[pile];
  // Cut the one odd row in the middle, or trim the longer of two to match the other.
  const cuts = takes.map((take) => ({ pile, take, at: odd.length === 1 ? (size - take) / 2 : 0 }));
  const legal = cuts.filter(({ take, at }) => take <= size && Number.isInteger(at));
  const move = [best, ...legal].find((each) => pairUp(rowsAfter(piles, each)).odd.length === 0);
  if (!move) return undefined;

  const next = kayles.play(position, move);
  const [half, otherHalf] = partsOf(piles, move);
  const facts: KaylesFact[] = [];
  if (twins.length > 0)
    facts.push({ kind: "twins", stage: "mirror", isAll: false, shows: { picture: { mirror: twins } } });
  if (half && half === otherHalf) {
    const shows = { piles: [move.pile], picture: { mirror: [...twins, [move.pile]] } };
    facts.push({ kind: "ownMirror", stage: "mirror", size: piles[move.pile], shows });
  }
  const picture = { mirror: pairUp(next.piles).twins };
  return [
    ...facts,
    { kind: "pairAll", shows: { piles: [move.pile], move } },
    { kind: "copy", left: rowsAfter(piles, move), shows: { position: next, picture } },
  ];
}

export function explain(position: WithTakes, { win, budget }: Found<WithTakes, KaylesMove>): Working {
  const { piles, takes, last } = position;
  const mirrored = last === "wins" && piles.length <= PILES_SHOWN && mirror(position, win?.move);
  if (mirrored) return { facts: mirrored, sheets: [] };

  const values = rowValuesFor(takes, largest(piles), budget);
  const parts = win ? partsOf(piles, win.move) : [];
  const sizes = sizesToShow(piles, parts);
  const worth = valued(piles, values, DRAWN.line);
  const columns = new Columns({
    ...worth,
    pileName: (pile): Text => rowOf(piles[pile]),
    heading: { en: "Row", zh: "排" },
  });
  const isLost = (size: number): boolean =>
    (values.at(size) === 0) !== (last === "loses" && isException([size]));
  const sheets = [valuesSheet(sizes, values, isLost), columns.sheet()];
  const left = win && rowsAfter(piles, win.move);
  const shows = { position: win?.next };

  const pattern = last === "loses" && new Census(left ?? piles).pattern;
  if (pattern) {
    const family = pattern.filter((part) => (left ?? piles).some((size) => part.sizes.includes(size)));
    const facts: KaylesFact[] = [
      { kind: "families", stage: "exception" },
      { kind: "family", family, shows: { picture: {} } },
    ];
    if (win) facts.push({ kind: "reachFamily", shows: { piles: [win.move.pile], move: win.move } });
    facts.push({ kind: "inFamily", left, shows });
    return { facts, sheets };
  }

  const worths = parts.map((size) => values.at(size));
  const how: KaylesFact = { kind: "split", values: worths };
  const to = worths.reduce((a, b) => a ^ b, 0);
  const facts = [
    ...valueFacts(worth, sizes, values),
    ...columns.argue("wins", win && { ...win, to, how, left }),
  ];
  if (last === "wins") return { facts, sheets };
  const stranger = (left ?? piles).find((size) => !KNOWN.has(size));
  const ending: KaylesFact[] = [
    { kind: "fewExceptions", stage: "exception", sizes: [...KNOWN].filter(Boolean).sort((a, b) => a - b) },
    { kind: "noException", left, stranger, shows },
  ];
  const afterLamps = facts.findIndex(({ kind }) => kind === "lamps") + 1;
  return {
    facts: [...facts.slice(0, afterLamps), ending[0], ...facts.slice(afterLamps, -1), ending[1]],
    sheets,
  };
}
