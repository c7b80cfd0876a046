import { indexes } from "../../core/piles.js";
import type { BaseMove, BasePosition } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import type { Text } from "../../core/text.js";
import { COLUMN_WORDS } from "../../core/working/column-words.js";
import { binaryGroups, Columns } from "../../core/working/columns.js";
import { type FactOf, PILES_SHOWN, type Working } from "../../core/working/facts.js";
import { staircase } from "./rules.js";

/** People count the steps from 1, so for them it is the odd ones that count. */
export const WORDS = {
  ...COLUMN_WORDS,
  idleSteps: (_: object): Text => ({
    en: "Whatever one player moves down from step 2, 4, 6 and so on, the other can move straight on. So it does not matter how many are on those steps.",
    zh: "一方从第 2、4、6……级移下多少，另一方都能把它们接着往下移。所以这些台阶上有多少都不影响胜负。",
  }),
  raise: (_: { pile: number; to: number }): Text => ({
    en: "A value can go up like this, from the step above; moving those straight on would only hand the win back.",
    zh: "值也可以像这样靠上一级变大；对方要是把它们接着往下移，只会把胜机又交回来。",
  }),
  countedSteps: (_: object): Text => ({
    en: "Only steps 1, 3, 5 and so on count, and the value of each is the number on it.",
    zh: "只需要看第 1、3、5……级，每级的值就是它上面的数目。",
  }),
};

export function explain(
  { piles, last }: BasePosition,
  { win }: Found<BasePosition, BaseMove>,
): Working<BaseMove> {
  const counts = (step: number): boolean => step % 2 === 0;
  const steps = indexes(piles.length);
  const values = steps.map((step) => (counts(step) ? piles[step] : 0));
  const columns = new Columns({
    piles,
    values,
    counted: steps.filter(counts),
    pileName: staircase.pileName,
    heading: { en: "Step", zh: "台阶" },
    hasGroups: true,
  });
  // A move changes the step that it leaves, or else the one that it lands on.
  const changed = win ? win.move.pile - (win.move.pile % 2) : 0;
  const change = win && { pile: changed, to: win.next.piles[changed] };
  const shown = steps.slice(0, PILES_SHOWN);

  const facts: FactOf<typeof WORDS>[] = [
    { kind: "idleSteps", marks: { piles: shown.filter((step) => !counts(step)) } },
    { kind: "countedSteps", marks: columns.markValues() },
    ...columns.argue(last, change),
  ];
  if (change && change.to > piles[changed])
    facts.push({ kind: "raise", ...change, marks: { piles: [changed, changed + 1] } });
  const groups = shown.map((step) =>
    counts(step) || piles[step] === 0 ? binaryGroups(piles[step]) : [{ size: piles[step], count: 1 }],
  );
  return { facts, sheets: [columns.sheet()], groups };
}
