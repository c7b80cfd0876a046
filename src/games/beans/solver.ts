/**
 * With m = limit + 1, whatever one player takes from a full group of m the other can finish it.
 * So a pile plays like a Nim heap of its remainder mod m.
 */
import type { TimedMove } from "../../types.js";
import { quotient, remainder } from "../common/arithmetic.js";
import { NimSum, stallingPile } from "../common/nim-sum.js";
import type { Solver, WithLimit } from "../game.js";
import { explain } from "./explain.js";

/** The nim-sum of the remainders, and the plies in the piles: two for a full group, one for a loose bean. */
function survey({ piles, limit, last }: WithLimit): { sum: NimSum; length: number } {
  const group = limit + 1;
  const sum = new NimSum(last);
  let length = 0;
  for (let pile = 0; pile < piles.length; pile++) {
    const groups = quotient(piles[pile], group);
    const loose = piles[pile] - groups * group;
    sum.add(loose);
    length += 2 * groups + loose;
  }
  return { sum, length };
}

export const beans: Solver<WithLimit> = {
  winningMoves(position, report): void {
    const { piles, limit } = position;
    const group = limit + 1;
    const { sum, length } = survey(position);
    // No winning move lowers a value by more than the nim-sum, so nothing ends sooner than this.
    const soonest = length - sum.without(0) + (position.last === "wins" ? 1 : 0);
    let toBeat = Infinity;
    for (let pile = 0; pile < piles.length && toBeat > soonest; pile++) {
      const value = remainder(piles[pile], group);
      const target = sum.target(value);
      // A value that is already its own target means that the position is lost as it stands.
      if (target === value) return;
      // A remainder can be raised too, by breaking into a full group, which was worth two plies.
      const broken = Number(target > value);
      const take = value - target + broken * group;
      const plies = length - (value - target + 2 * broken) - sum.shortcut(value) + 1;
      if (plies < toBeat && target <= limit && take <= piles[pile]) toBeat = report({ pile, take, plies });
    }
  },

  longestDefence(position): TimedMove {
    const { sum, length } = survey(position);
    const pile = stallingPile(position.piles, (size) => remainder(size, position.limit + 1));
    return { pile, take: 1, plies: length - sum.shortcut(0) };
  },

  explain,
};
