/** A move keeps one pile or keeps the gap, and each of those belongs to one lost pair: so at most three win. */
import type { Move, Position, TimedMove } from "../../types.js";
import type { Solver } from "../game.js";
import { explain } from "./explain.js";
import { partner, pliesWithGap, smallerWithGap } from "./pairs.js";
import { wythoff as rules } from "./rules.js";

function winningMoves({ piles, last }: Position, report: (move: Move & { plies: number }) => void): void {
  for (let pile = 0; pile < 2; pile++) {
    const kept = piles[1 - pile];
    const left = partner(kept, last);
    const take = piles[pile] - left;
    if (take > 0) report({ pile, take, plies: pliesWithGap(Math.abs(kept - left), last) + 1 });
  }
  const gap = Math.abs(piles[0] - piles[1]);
  const take = Math.min(piles[0], piles[1]) - smallerWithGap(gap, last);
  if (take > 0) report({ pile: 0, take, both: true, plies: pliesWithGap(gap, last) + 1 });
}

/** The plies left in a position that is won for its mover, or over. */
function fastestWin(position: Position): number {
  const lengths: number[] = [];
  winningMoves(position, (move) => lengths.push(move.plies));
  return lengths.length > 0 ? Math.min(...lengths) : 0;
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
  winningMoves,

  /** One of the ways to take 1 is a longest defence: the one whose fastest answer is slowest. */
  longestDefence(position): TimedMove {
    const defences = ways(position.piles, 1)
      .filter((move) => move !== false)
      .map((move) => ({ ...move, plies: fastestWin(rules.after(position, move)) + 1 }));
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
