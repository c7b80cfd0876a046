import { xor } from "../../core/arithmetic.js";
import { largest, nonEmpty } from "../../core/piles.js";
import type { Found, Win } from "../../core/solver.js";
import type { WithTakes } from "../../core/taking.js";
import type { Text } from "../../core/text.js";
import { Columns } from "../../core/working/columns.js";
import { DRAWN, type Fact, type FactOf, PILES_SHOWN, type Working } from "../../core/working/facts.js";
import { sizesToShow, valued, valueFacts, valuesSheet } from "../../core/working/values.js";
import { Census, isException, KNOWN } from "./exceptions.js";
import { rowValuesFor } from "./row-values.js";
import { type KaylesMove, kayles } from "./rules.js";
import { partsOf, rowOf, type WORDS } from "./words.js";

type KaylesFact = FactOf<typeof WORDS>;
type KaylesWin = Win<WithTakes, KaylesMove>;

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
    else {
      waiting.delete(piles[pile]);
      twins.push([twin, pile]);
    }
  }
  return { twins, odd: [...waiting.values()] };
}

/** No values are needed if every row has a twin, or one move gives it one. */
function mirror(position: WithTakes, best: KaylesMove | undefined): KaylesFact[] | undefined {
  const { piles, takes } = position;
  if (piles.length > PILES_SHOWN) return undefined;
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

  const withoutValues = last === "wins" ? mirror(position, win?.move) : family(piles, win);
  if (withoutValues) return { facts: withoutValues, sheets };

  const partValues = parts.map((size) => values.at(size));
  const how: KaylesFact = { kind: "split", values: partValues };
  const change = win && {
    ...win,
    pile: win.move.pile,
    to: partValues.reduce(xor, 0),
    how,
    left: rowsAfter(piles, win.move),
  };
  const facts = [...valueFacts(worth, sizes, values), ...columns.argue("wins", change)];
  return { facts: last === "wins" ? facts : withNoException(facts, piles, win), sheets };
}

/** If the last move loses and the lost position is one of the exceptions, its family is the argument. */
function family(piles: number[], win: KaylesWin | undefined): KaylesFact[] | undefined {
  const left = win && rowsAfter(piles, win.move);
  const faced = left ?? piles;
  const { pattern } = new Census(faced);
  if (!pattern) return undefined;
  const present = pattern.filter((part) => faced.some((size) => part.sizes.includes(size)));
  const facts: KaylesFact[] = [
    { kind: "families", stage: "exception" },
    { kind: "family", family: present, shows: { picture: {} } },
  ];
  if (win) facts.push({ kind: "reachFamily", shows: { piles: [win.move.pile], move: win.move } });
  return [...facts, { kind: "inFamily", left, shows: { position: win?.next } }];
}

/** The usual argument, adapted to the last move losing: it mentions the exceptions, and ends by ruling them out. */
function withNoException(usual: Fact[], piles: number[], win: KaylesWin | undefined): Fact[] {
  const left = win && rowsAfter(piles, win.move);
  const sizes = [...KNOWN].filter(Boolean).sort((a, b) => a - b);
  const stranger = (left ?? piles).find((size) => !KNOWN.has(size));
  const mention: KaylesFact = { kind: "fewExceptions", stage: "exception", sizes };
  const closing: KaylesFact = { kind: "noException", left, stranger, shows: { position: win?.next } };
  const afterLamps = usual.findIndex(({ kind }) => kind === "lamps") + 1;
  return [...usual.slice(0, afterLamps), mention, ...usual.slice(afterLamps, -1), closing];
}
