import type { BaseMove, BasePosition, Objection, Rules } from "../../core/rules.js";
import { TAKING, takeFrom, tellTake } from "../../core/taking.js";
import type { Text } from "../../core/text.js";

export interface MergeMove extends BaseMove {
  /** `merge`: the index of the pile that gets what is left. */
  mergeInto?: number;
}

export const merge: Rules<BasePosition, MergeMove> = {
  ...TAKING,
  name: { en: "Take and merge", zh: "取石子并堆" },
  nameWith: ({ zh }) => ({ en: "Take and merge", zh: `取${zh}并堆` }),
  moveFields: { mergeInto: "pile" },
  opening: { piles: [3, 5, 8] },

  objectionTo({ piles }, { pile, take, mergeInto }): Objection | undefined {
    if (mergeInto === undefined) return undefined;
    if (mergeInto !== pile && piles[mergeInto] > 0 && take !== piles[pile]) return undefined;
    const text = {
      en: "To merge, leave at least one, and choose another non-empty pile.",
      zh: "并堆时要有剩下的，而且只能并入另一个非空堆。",
    };
    return { field: "mergeInto", text };
  },

  play(position, move): BasePosition {
    const next = takeFrom(position, move);
    if (move.mergeInto !== undefined) {
      next.piles[move.mergeInto] += next.piles[move.pile];
      next.piles[move.pile] = 0;
    }
    return next;
  },

  rule: (_, { unit }) => ({
    en: "Take any number from one pile. You may merge the rest into another non-empty pile.",
    zh: `每次从一堆中拿走任意多${unit}，剩下的可以并入另一堆（不能是空堆）。`,
  }),

  tell(position, move, piece, isPast): Text {
    const plain = tellTake(position, move, piece, isPast);
    if (move.mergeInto === undefined) return plain;
    return {
      en: `${plain.en}, merging the rest into pile ${move.mergeInto + 1}`,
      zh: `${plain.zh}，剩下的并入第 ${move.mergeInto + 1} 堆`,
    };
  },
};
