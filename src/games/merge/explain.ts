import { bitsOf } from "../../core/arithmetic.js";
import { nonEmpty } from "../../core/piles.js";
import type { BasePosition } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { binaryGroups, Columns } from "../../core/working/columns.js";
import { type FactOf, PILES_SHOWN, type Sheet, type Working } from "../../core/working/facts.js";
import { recipe, valueAt } from "./recipe.js";
import { type MergeMove, merge } from "./rules.js";
import type { WORDS } from "./words.js";

type MergeFact = FactOf<typeof WORDS>;

function columnsOf(piles: number[], id?: string): Columns {
  const values = piles.map(valueAt);
  return new Columns(
    { piles, values, counted: nonEmpty(piles), pileName: merge.pileName, hasGroups: !id },
    id,
  );
}

export function explain(position: BasePosition, { win }: Found<BasePosition, MergeMove>): Working<MergeMove> {
  const { piles, last } = position;
  const count = nonEmpty(piles).length;
  const columns = columnsOf(piles);
  const everyPile = { piles: columns.shown };
  // The stone that keeps a pile in being stands apart from those that make its value.
  const groups = piles
    .slice(0, PILES_SHOWN)
    .map((size) => (size > 0 ? [...binaryGroups(valueAt(size)), { size: 1, count: 1 }] : []));

  const large = piles.filter((size) => size > 1).length;
  if (last === "loses" && large <= 1) {
    const facts: MergeFact[] = [
      { kind: "singles", count: nonEmpty(win?.next.piles ?? piles).length, isWon: !!win, marks: everyPile },
    ];
    return { facts, sheets: [columns.sheet()], groups };
  }

  const keepers = nonEmpty(piles.slice(0, PILES_SHOWN)).map((pile) => ({
    pile,
    group: groups[pile].length - 1,
  }));
  const [binary, odd] = columns.read();
  const facts: MergeFact[] = [
    { kind: "lessOne", marks: { ...columns.markValues(), groups: keepers } },
    binary,
    { kind: "balanced", last },
    { kind: "pileCount", count, marks: everyPile },
    odd,
  ];
  if (count % 2 === 1) {
    const working = followRecipe(position, columns);
    return { ...working, facts: [...facts, ...working.facts], groups };
  }
  if (win) {
    const { pile } = win.move;
    const [from, to] = [piles[pile], win.next.piles[pile]].map(valueAt);
    facts.push({ kind: "rebalance", pile, from, to, marks: columns.markValues([pile]) });
  }
  return { facts, sheets: [columns.sheet()], groups };
}

/** The odd case, step by step, with the move that it gives even if another wins faster. */
function followRecipe(position: BasePosition, columns: Columns): Working<MergeMove> {
  const { move, others } = recipe(position.piles, columns.total);
  const { pile: source, mergeInto: target } = move;
  const next = merge.play(position, move);
  const top = bitsOf(columns.total).slice(0, 1);
  const odd = bitsOf(others);
  const rest = columns.shown.filter((pile) => pile !== source);

  const sourceMarks = top.length > 0 ? columns.markDigits([source], top) : columns.markValues([source]);
  const facts: MergeFact[] = [
    { kind: "source", pile: source, column: top[0], marks: sourceMarks },
    {
      kind: "others",
      source,
      odd,
      marks: odd.length > 0 ? columns.markDigits(rest, odd) : columns.markValues(rest),
    },
  ];
  if (target !== undefined) {
    const [from, to] = [position.piles[target], next.piles[target]].map(valueAt);
    facts.push(
      {
        kind: "target",
        source,
        pile: target,
        column: odd[0],
        from,
        to,
        marks: columns.markDigits([target], odd.slice(0, 1), 0),
      },
      {
        kind: "transfer",
        source,
        target,
        take: move.take,
        moved: to - from,
        marks: columns.markValues([source, target]),
      },
    );
  }
  const after = columnsOf(next.piles, "binary-after");
  facts.push({
    kind: "restored",
    move,
    count: nonEmpty(next.piles).length,
    marks: { cells: after.markTotal() },
  });

  const grown = target === undefined ? [] : [target];
  const sheets: Sheet[] = [
    {
      ...columns.sheet([source, ...grown]),
      key: {
        en: "The piles that the move uses, and any odd column",
        zh: "这一步用到的堆，以及有奇数个 1 的列",
      },
    },
    {
      ...after.sheet(grown),
      caption: { en: "After that move", zh: "走完这一步之后" },
      key: { en: "The pile that has grown", zh: "变大的那一堆" },
    },
  ];
  return { facts, sheets, move };
}
