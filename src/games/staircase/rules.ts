import type { BasePosition, Rules } from "../../core/rules.js";
import { movesLast, pileNumber, TAKING, takeFrom } from "../../core/taking.js";
import { phrase } from "../../words/words.js";

/** The piles are steps, the lowest first. */
export const staircase: Rules = {
  ...TAKING,
  pilesLabel: { en: "Steps", zh: "每级的数目" },
  isOrdered: true,
  opening: { piles: [2, 3, 4, 1] },

  play(position, move): BasePosition {
    const next = takeFrom(position, move);
    if (move.pile > 0) next.piles[move.pile - 1] += move.take;
    return next;
  },

  rule: () => phrase("rule.staircase"),
  tell: (_, { pile, take }) => ({
    kind: pile > 0 ? "stepDown" : "stepOff",
    slots: { count: take, pile: pileNumber(pile) },
  }),
  finish: movesLast,
  pileKind: "step",
  pileName: (pile) => phrase("board.step", { pile: pileNumber(pile) }),
};
