import type { BaseMove } from "../../core/rules.js";
import type { FactOf, Marks, Sheet, Working } from "../../core/working/facts.js";
import type { Fibonacci } from "./rules.js";
import { spareStone, terms } from "./terms.js";
import type { WORDS } from "./words.js";

export function explain(position: Fibonacci): Working<BaseMove> {
  const spare = spareStone(position);
  const found = terms(position);
  const sizes = found.map((term) => term.size);
  const groups = [[...sizes, ...(spare ? [spare] : [])].map((size) => ({ size, count: 1 }))];
  const mark = (rows: number[]): Marks => ({
    piles: [0],
    groups: rows.map((group) => ({ pile: 0, group })),
    cells: rows.filter((row) => row < sizes.length).map((row) => ({ table: "terms", row, column: 0 })),
  });

  const facts: FactOf<typeof WORDS>[] = [];
  if (spare) facts.push({ kind: "setAside", rest: position.piles[0] - spare, marks: mark([sizes.length]) });
  const smallest = sizes.at(-1);
  if (smallest === undefined) return { facts, sheets: [], groups };

  facts.push(
    { kind: "parts", sizes, marks: mark([...sizes.keys()]) },
    {
      kind: "smallestPart",
      smallest,
      limit: position.limit,
      next: sizes.at(-2),
      marks: mark([sizes.length - 1]),
    },
  );
  const sheet: Sheet = {
    id: "terms",
    caption: { en: "The Fibonacci parts", zh: "拆成斐波那契数" },
    columns: [
      { en: "Part", zh: "一份" },
      { en: "With all smaller parts", zh: "连同更小的各份" },
    ],
    rows: found.map((term) => ({ cells: [term.size, term.sum], marked: term.wins ? [1] : [] })),
    key: { en: "Taking this many wins", zh: "拿这么多能赢" },
  };
  return { facts, sheets: [sheet], groups, move: { pile: 0, take: smallest } };
}
