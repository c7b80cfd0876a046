import { Fault, OverLimit } from "../../core/fault.js";
import { areSame, sum } from "../../core/piles.js";
import type { BaseMove, Objection, Rules, Telling } from "../../core/rules.js";
import { movesLast, pileNumber, SET_AMOUNTS, TAKES, TAKING, type WithTakes } from "../../core/taking.js";
import { choice, run } from "../../words/lists.js";
import { phrase } from "../../words/words.js";

export interface KaylesMove extends BaseMove {
  /** `kayles`: how many pins stay to the left of those knocked down. By default 0. */
  at?: number;
}

/** Keeps the number of moves exact, as no budget finds the period of more than 9,000 amounts. */
const MAX_PINS = 1e12;

export const kayles: Rules<WithTakes, KaylesMove> = {
  ...TAKING,
  ...SET_AMOUNTS,
  pilesLabel: { en: "Rows", zh: "每排的数目" },
  fields: { takes: { ...TAKES, fallback: () => [1, 2] } },
  moveFields: { at: "whole" },
  limitsAmounts: true,
  opening: { piles: [10] },

  check({ piles, takes, last }): void {
    if (sum(piles) > MAX_PINS) {
      const says = { en: `may hold at most ${MAX_PINS} pins in all.`, zh: `一共最多 ${MAX_PINS} 个。` };
      throw new OverLimit("piles", says);
    }
    if (last === "wins" || areSame(takes, [1, 2])) return;
    const says = {
      en: "can be a loss only with the amounts 1,2: for others no winning rule is known.",
      zh: "只有在每次击倒 1 或 2 个时才能算输：其他情形还没有已知的必胜策略。",
    };
    throw new Fault("last", says);
  },

  complete: (move) => ({ ...move, at: move.at ?? 0 }),

  objectionTo({ piles }, { pile, take, at = 0 }): Objection | undefined {
    if (take > piles[pile] || at <= piles[pile] - take) return undefined;
    return { field: "at", says: phrase("refusal.rowEnds", { number: piles[pile] }) };
  },

  /** If pins stay on both sides, the right part becomes a new last row. */
  play(position, { pile, take, at = 0 }): WithTakes {
    const piles = position.piles.slice();
    const right = piles[pile] - at - take;
    piles[pile] = at > 0 ? at : right;
    if (at > 0 && right > 0) piles.push(right);
    return { ...position, piles };
  },

  rule: ({ takes }) =>
    phrase(areSame(takes, [1]) ? "rule.knockOne" : "rule.knock", { amounts: choice(takes) }),
  tell({ piles }, { pile, take, at = 0 }): Telling {
    const knock = take === 1 ? "knockOne" : "knock";
    const slots = { pins: run(at + 1, at + take), pile: pileNumber(pile) };
    return { kind: piles.length === 1 ? knock : `${knock}In`, slots };
  },
  finish: movesLast,
  stuck: ({ piles }) => (sum(piles) > 0 ? phrase("end.tooFewTogether") : undefined),
  pileKind: "row",
  pileName: (pile) => phrase("board.row", { pile: pileNumber(pile) }),
};
