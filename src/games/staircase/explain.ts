import { indexes } from "../../core/piles.js";
import type { BaseMove, BasePosition } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { figure, type Text } from "../../core/text.js";
import { COLUMN_WORDS } from "../../core/working/column-words.js";
import { binaryGroups, type Change, Columns, fewer } from "../../core/working/columns.js";
import { type FactOf, PILES_SHOWN, type Working } from "../../core/working/facts.js";
import { pileNamer } from "../describe.js";
import { staircase } from "./rules.js";

/** People count the steps from 1, so for them it is the odd ones that count. */
export const WORDS = {
  ...COLUMN_WORDS,
  idleSteps: (_: object): Text => ({
    en: "What one player moves off an even step, the other can move straight on. So only odd steps count.",
    zh: "一方从双数级移下多少，另一方都能接着往下移。所以只需看单数级。",
  }),
  fromAbove: ({ by }: { by: number }): Text => ({
    en: `That needs ${figure(by)} more, which the step above can give.`,
    zh: `缺的 ${figure(by)} 个由上一级来补。`,
  }),
};

type StairFact = FactOf<typeof WORDS>;

/** Whether the step with this index counts. */
export function counts(step: number): boolean {
  return step % 2 === 0;
}

/** Of the steps that count, a move changes the one that it leaves, or else the one that it lands on. */
export function stepChangedBy({ pile }: BaseMove): number {
  return counts(pile) ? pile : pile - 1;
}

export function explain({ piles, last }: BasePosition, { win }: Found<BasePosition, BaseMove>): Working {
  const steps = indexes(piles.length);
  const picture = piles.length > PILES_SHOWN ? undefined : { ignored: steps.filter((step) => !counts(step)) };
  const columns = new Columns({
    piles,
    values: steps.map((step) => (counts(step) ? piles[step] : 0)),
    counted: steps.filter(counts),
    pileName: pileNamer(staircase),
    heading: { en: "Step", zh: "台阶" },
    what: { en: "each odd step", zh: "每个单数级" },
    picture,
    firstGroup: 0,
  });
  const opening: StairFact = { kind: "idleSteps", stage: "values", shows: { picture } };
  const groups = piles
    .slice(0, PILES_SHOWN)
    .map((size, step) => (counts(step) || size === 0 ? binaryGroups(size) : [{ size, count: 1 }]));
  const facts = columns.argue(last, win && changeBy(win.move, win.next));
  // Stones on the lowest step never meet an even one.
  if (piles.some((size, step) => step > 0 && size > 0)) facts.unshift(opening);
  return { facts, sheets: [columns.sheet()], groups };
}

function changeBy(move: BaseMove, next: BasePosition): Change {
  const pile = stepChangedBy(move);
  const how: StairFact = counts(move.pile) ? fewer(move) : { kind: "fromAbove", by: move.take };
  return { move, next, pile, to: next.piles[pile], how, left: next.piles };
}
