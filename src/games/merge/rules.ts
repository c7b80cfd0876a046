import type { BaseMove, BasePosition, Objection, Rules, Telling } from "../../core/rules.js";
import { pileNumber, TAKING, takeFrom, tellTake } from "../../core/taking.js";
import { phrase } from "../../words/words.js";

export interface MergeMove extends BaseMove {
  /** `merge`: the index of the pile that gets what is left. */
  mergeInto?: number;
}

export const merge: Rules<BasePosition, MergeMove> = {
  ...TAKING,
  moveFields: { mergeInto: "pile" },
  opening: { piles: [3, 5, 8] },

  objectionTo({ piles }, { pile, take, mergeInto }): Objection | undefined {
    if (mergeInto === undefined) return undefined;
    if (mergeInto !== pile && piles[mergeInto] > 0 && take !== piles[pile]) return undefined;
    return { field: "mergeInto", says: phrase("refusal.merge") };
  },

  play(position, move): BasePosition {
    const next = takeFrom(position, move);
    if (move.mergeInto !== undefined) {
      next.piles[move.mergeInto] += next.piles[move.pile];
      next.piles[move.pile] = 0;
    }
    return next;
  },

  rule: () => phrase("rule.merge"),

  tell(position, move): Telling {
    const plain = tellTake(position, move);
    if (move.mergeInto === undefined) return plain;
    return { kind: "merge", slots: { ...plain.slots, into: pileNumber(move.mergeInto) } };
  },
};
