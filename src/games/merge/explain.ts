import { bitsOf, digit, xor } from "../../core/arithmetic.js";
import { largest, nonEmpty } from "../../core/piles.js";
import type { BasePosition } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { binaryGroups, Columns } from "../../core/working/columns.js";
import { type FactOf, PILES_SHOWN, type Working } from "../../core/working/facts.js";
import { pileNamer } from "../describe.js";
import { explain as explainNim } from "../nim/explain.js";
import { isNimEndgame, recipe, valueAt } from "./recipe.js";
import { type MergeMove, merge } from "./rules.js";
import type { WORDS } from "./words.js";

type MergeFact = FactOf<typeof WORDS>;

function columnsOf(piles: number[], id?: string): Columns {
  const valued = {
    piles,
    values: piles.map(valueAt),
    counted: nonEmpty(piles),
    pileName: pileNamer(merge),
    valueHeading: { en: "Not pinned", zh: "没钉住的" },
    what: { en: "the rest", zh: "其余的" },
    picture: { pinned: 1 },
    firstGroup: 1,
  };
  return new Columns(valued, id);
}

export function explain(position: BasePosition, found: Found<BasePosition, MergeMove>): Working {
  const { piles, last } = position;
  if (isNimEndgame(position)) return explainNim(position, found);

  const count = nonEmpty(piles).length;
  const columns = columnsOf(piles);
  const shown = piles.slice(0, PILES_SHOWN);
  const groups = shown.map((size) => (size > 0 ? [{ size: 1, count: 1 }, ...binaryGroups(size - 1)] : []));
  const pins = nonEmpty(shown).map((pile) => ({ pile, group: 0 }));
  const move = found.win && moveToExplain(piles, found.win.move, columns);
  const next = move && merge.play(position, move);
  // Where a pile goes, a second table shows that the others balance.
  const after = next && count % 2 === 1 ? columnsOf(next.piles, "binary-after") : undefined;

  const facts: MergeFact[] = [
    { kind: "pin", stage: "pinned", shows: { groups: pins, picture: { pinned: 1 } } },
    ...(largest(piles) === 1 ? onlyPins(count, move, columns) : withBlocks(piles, count, move, columns)),
    {
      kind: "balanced",
      endsOdd: last === "loses",
      left: next?.piles.filter(Boolean),
      shows: { position: next, cells: after?.totals() },
    },
  ];
  const sheets = [columns.sheet()];
  if (after) sheets.push({ ...after.sheet(), caption: { en: "After that move", zh: "走完这一步之后" } });
  return { facts, sheets, groups };
}

/** With an odd count, the fastest win is explained only if the rule for choosing a pile finds it. */
function moveToExplain(piles: number[], best: MergeMove, { odd: [top], total }: Columns): MergeMove {
  const isFound = nonEmpty(piles).length % 2 === 0 || !top || digit(valueAt(piles[best.pile]), top) === 1;
  return isFound ? best : recipe(piles, total);
}

/** Piles of 1 have no blocks, so only their number counts. */
function onlyPins(count: number, move: MergeMove | undefined, columns: Columns): MergeFact[] {
  const shows = { picture: columns.picture({ lamps: true }) };
  const aim: MergeFact = { kind: "onlyPins", stage: "lamps", isFaced: !move, shows };
  return move ? [aim, { kind: "anyPile", count, shows: { piles: [move.pile], move } }] : [aim];
}

function withBlocks(
  piles: number[],
  count: number,
  move: MergeMove | undefined,
  columns: Columns,
): MergeFact[] {
  const aim: MergeFact[] = [
    columns.blocks(),
    { kind: "balance", stage: "lamps", count, odd: columns.odd, shows: columns.lamps().shows },
  ];
  if (!move) return aim;
  return [...aim, ...(count % 2 === 0 ? evenCase(piles, move, columns) : oddCase(piles, move, columns))];
}

/** Every pile stays, and one of them shrinks as in Nim. */
function evenCase(piles: number[], move: MergeMove, columns: Columns): MergeFact[] {
  const { pile, take } = move;
  return [
    columns.mend(pile, valueAt(piles[pile] - take)),
    { kind: "fewer", by: take, shows: { piles: [pile], move } },
  ];
}

/** One pile goes, and gives the others what they lack. */
function oddCase(piles: number[], move: MergeMove, columns: Columns): MergeFact[] {
  const { pile: source, mergeInto: target } = move;
  const top = columns.odd.slice(0, 1);
  const others = xor(columns.total, valueAt(piles[source]));
  const odd = bitsOf(others);
  const rest = columns.shown.filter((pile) => pile !== source);
  const picture = columns.picture({ lamps: true, aside: [source] });
  const facts: MergeFact[] = [
    {
      kind: "source",
      stage: "source",
      pile: source,
      column: top[0],
      shows: { piles: [source], ...columns.blocksOf([source], top) },
    },
    { kind: "others", source, odd, shows: { ...columns.blocksOf(rest, odd), picture } },
  ];
  const making = { piles: [source], move, picture: columns.picture({ lamps: true }) };
  if (target === undefined) return [...facts, { kind: "whole", shows: making }];
  return [
    ...facts,
    columns.mend(target, xor(valueAt(piles[target]), others)),
    {
      kind: "supply",
      source,
      moved: piles[source] - move.take,
      shows: { ...making, piles: [source, target] },
    },
  ];
}
