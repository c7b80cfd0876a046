import { bitsOf, digit, xor } from "../../core/arithmetic.js";
import { nonEmpty } from "../../core/piles.js";
import type { BasePosition } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { binaryGroups, Columns } from "../../core/working/columns.js";
import { type FactOf, PILES_SHOWN, type Working } from "../../core/working/facts.js";
import { explain as explainNim } from "../nim/explain.js";
import { recipe, valueAt } from "./recipe.js";
import { type MergeMove, merge } from "./rules.js";
import type { WORDS } from "./words.js";

type MergeFact = FactOf<typeof WORDS>;

function columnsOf(piles: number[], id?: string): Columns {
  const valued = {
    piles,
    values: piles.map(valueAt),
    counted: nonEmpty(piles),
    pileName: merge.pileName,
    valueHeading: { en: "Not pinned", zh: "没钉住的" },
    what: { en: "the rest", zh: "其余的" },
    picture: { pinned: 1 },
    firstGroup: 1,
  };
  return new Columns(valued, id);
}

export function explain(position: BasePosition, found: Found<BasePosition, MergeMove>): Working {
  const { piles, last } = position;
  // This near the end no merge wins, so the game is Nim.
  if (last === "loses" && piles.filter((size) => size > 1).length <= 1) return explainNim(position, found);

  const count = nonEmpty(piles).length;
  const columns = columnsOf(piles);
  const shown = piles.slice(0, PILES_SHOWN);
  const groups = shown.map((size) => (size > 0 ? [{ size: 1, count: 1 }, ...binaryGroups(size - 1)] : []));
  const pins = nonEmpty(shown).map((pile) => ({ pile, group: 0 }));
  const facts: MergeFact[] = [
    { kind: "pin", stage: "pinned", shows: { groups: pins, picture: { pinned: 1 } } },
    columns.blocks(),
    { kind: "balance", stage: "lamps", count, odd: columns.odd, shows: columns.lamps().shows },
  ];
  const endsOdd = last === "loses";
  if (!found.win) {
    facts.push({ kind: "balanced", endsOdd, left: undefined });
    return { facts, sheets: [columns.sheet()], groups };
  }

  // In the odd case the fastest win is explained only if the rule for choosing a source finds it.
  const [top] = columns.odd;
  const isFound = count % 2 === 0 || !top || digit(valueAt(piles[found.win.move.pile]), top) === 1;
  const move = isFound ? found.win.move : recipe(piles, columns.total);
  const next = merge.play(position, move);
  const closing: MergeFact = {
    kind: "balanced",
    endsOdd,
    left: next.piles.filter(Boolean),
    shows: { position: next },
  };
  if (count % 2 === 0) {
    const { pile, take } = move;
    const making: MergeFact = { kind: "fewer", by: take, shows: { piles: [pile], move } };
    facts.push(columns.mend(pile, valueAt(next.piles[pile])), making, closing);
    return { facts, sheets: [columns.sheet()], groups };
  }
  const after = columnsOf(next.piles, "binary-after");
  facts.push(...oddCase(piles, move, columns), {
    ...closing,
    shows: { position: next, cells: after.totals() },
  });
  const caption = { en: "After that move", zh: "走完这一步之后" };
  return { facts, sheets: [columns.sheet(), { ...after.sheet(), caption }], groups };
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
