import type { Move, Position } from "../../types.js";

/** A new position, with the move's stones gone from its pile. */
export function takeFrom<P extends Position>(position: P, { pile, take }: Move): P {
  const piles = position.piles.slice();
  piles[pile] -= take;
  return { ...position, piles };
}

export function countStones(piles: number[]): number {
  let stones = 0;
  for (let pile = 0; pile < piles.length; pile++) stones += piles[pile];
  return stones;
}

/** The indexes of the piles that still have stones. */
export function nonEmpty(piles: number[]): number[] {
  const indexes: number[] = [];
  for (let pile = 0; pile < piles.length; pile++) if (piles[pile] > 0) indexes.push(pile);
  return indexes;
}
