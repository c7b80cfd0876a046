import { nonEmpty } from "../../core/piles.js";
import type { BaseMove, BasePosition } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import type { Text } from "../../core/text.js";
import { COLUMN_WORDS } from "../../core/working/column-words.js";
import { binaryGroups, Columns } from "../../core/working/columns.js";
import { type FactOf, PILES_SHOWN, type Working } from "../../core/working/facts.js";
import { nim } from "./rules.js";

export const WORDS = {
  ...COLUMN_WORDS,
  sizesAreValues: (_: object): Text => ({ en: "A pile’s value is its size.", zh: "每堆的值就是它的数目。" }),
};

export function explain(
  { piles, last }: BasePosition,
  { win }: Found<BasePosition, BaseMove>,
): Working<BaseMove> {
  const columns = new Columns({
    piles,
    values: piles,
    counted: nonEmpty(piles),
    pileName: nim.pileName,
    hasGroups: true,
  });
  const change = win && { pile: win.move.pile, to: win.next.piles[win.move.pile] };
  const facts: FactOf<typeof WORDS>[] = [
    { kind: "sizesAreValues", marks: columns.markValues() },
    ...columns.argue(last, change),
  ];
  return { facts, sheets: [columns.sheet()], groups: piles.slice(0, PILES_SHOWN).map(binaryGroups) };
}
