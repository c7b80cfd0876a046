import type { BaseMove, BasePosition, Objection, Rules } from "../../core/rules.js";
import { TAKING, takeFrom, tellTake } from "../../core/taking.js";
import { figure, type Text } from "../../core/text.js";

export interface WythoffMove extends BaseMove {
  /** `wythoff`: take the same amount from both piles. */
  both?: true;
}

export const wythoff: Rules<BasePosition, WythoffMove> = {
  ...TAKING,
  name: { en: "Wythoff's game", zh: "威佐夫博弈" },
  moveFields: { both: "flag" },
  pileCount: 2,
  opening: { piles: [7, 10] },

  // A move from both piles may name either, or none.
  complete: (move) => (move.both && (move.pile ?? 0) < 2 ? { ...move, pile: 0 } : move),

  objectionTo({ piles }, { take, both }): Objection | undefined {
    const smaller = Math.min(...piles);
    if (!both || take <= smaller) return undefined;
    const text = {
      en: `From both you can take no more than the smaller pile, ${figure(smaller)}.`,
      zh: `两堆都拿时，不能多于较少的一堆（${figure(smaller)}）。`,
    };
    return { field: "both", text };
  },

  play: (position, move) =>
    move.both
      ? { ...position, piles: position.piles.map((size) => size - move.take) }
      : takeFrom(position, move),

  rule: (_, { unit }) => ({
    en: "Take any number from one pile, or the same number from both.",
    zh: `每次从一堆中拿走任意多${unit}，或从两堆中拿走一样多。`,
  }),

  tell(position, move, piece, isPast): Text {
    if (!move.both) return tellTake(position, move, piece, isPast);
    const { en, zh } = tellTake({ ...position, piles: [move.take] }, move, piece, isPast);
    return { en: `${en} from both piles`, zh: `从两堆各${zh}` };
  },
};
