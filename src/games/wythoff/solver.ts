/** A move keeps one pile or keeps the gap, and each of those belongs to one lost pair: so at most three win. */
import type { Move, Position, TimedMove } from "../../types.js";
import type { Solver } from "../game.js";
import { explain } from "./explain.js";
import { partner, pliesWithGap, smallerWithGap } from "./pairs.js";
import { wythoff as rules } from "./rules.js";

function wins({ piles, last }: Position): (Move & { plies: number })[] {
  const [a, b] = piles;
  const gap = Math.abs(a - b);
  const fromOne = [0, 1].map((pile) => {
    const kept = piles[1 - pile];
    const left = partner(kept, last);
    return { pile, take: piles[pile] - left, plies: pliesWithGap(Math.abs(kept - left), last) + 1 };
  });
  const take = Math.min(a, b) - smallerWithGap(gap, last);
  const fromBoth = { pile: 0, take, both: true as const, plies: pliesWithGap(gap, last) + 1 };
  return [...fromOne, fromBoth].filter((move) => move.take > 0);
}

/** The three ways to take an amount, or those of them that the piles allow. */
function ways([a, b]: number[], take: number): (Move | false)[] {
  return [
    take <= a && { pile: 0, take },
    take <= b && { pile: 1, take },
    take <= a && take <= b && { pile: 0, take, both: true },
  ];
}

export const wythoff: Solver = {
  winningMoves(position, report): void {
    for (const move of wins(position)) report(move);
  },

  /** One of the ways to take 1 is a longest defence: the one whose fastest answer is slowest. */
  longestDefence(position): TimedMove {
    const defences = ways(position.piles, 1)
      .filter((move) => move !== false)
      .map((move) => {
        const answers = wins(rules.after(position, move)).map((answer) => answer.plies);
        return { ...move, plies: answers.length > 0 ? Math.min(...answers) + 1 : 1 };
      });
    return defences.reduce((longest, move) => (move.plies > longest.plies ? move : longest));
  },

  /** The number of moves can pass 2⁵³, so draw a way and an amount until they fit: a third or more do. */
  randomMove({ piles }, dice): Move {
    for (;;) {
      const move = ways(piles, 1 + dice.below(Math.max(...piles)))[dice.below(3)];
      if (move) return move;
    }
  },

  explain,
};
