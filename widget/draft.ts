/** A move while it is being chosen. */
import { after, amountAt, amountIndex, choices, isLegal } from "../src/games/referee.js";
import { RULES } from "../src/games/rules.js";
import type { Move, Position } from "../src/types.js";

export interface Draft {
  pile: number;
  take: number;
  /** A second pile that the move brings in. */
  other?: number;
  /** What was typed, for a pile too big to draw. */
  text?: string;
}

/** The move that a draft stands for, if it is legal. */
export function toMove(position: Position, { pile, take, other }: Draft): Move | undefined {
  const move =
    other === undefined ? { pile, take } : RULES[position.game].pairing?.join({ pile, take }, other);
  return move && other !== pile && isLegal(position, move) ? move : undefined;
}

export function toDraft(position: Position, move: Move): Draft {
  const { pile, take } = move;
  const other = after(position, move).piles.findIndex((size, i) => i !== pile && size !== position.piles[i]);
  return { pile, take, other: other < 0 ? undefined : other };
}

/** The piles that something can be taken from. */
export function playable(position: Position): number[] {
  return [...position.piles.keys()].filter((pile) => choices(position, pile) > 0);
}

/** The next larger or smaller amount from the same pile. */
export function stepAmount(position: Position, draft: Draft, step: number): Draft {
  const index = Math.min(amountIndex(position, draft) + step, choices(position, draft.pile) - 1);
  return { pile: draft.pile, take: amountAt(position, Math.max(index, 0)) };
}

/** The smallest amount from the next or the previous pile. */
export function stepPile(position: Position, pile: number, step: number): Draft {
  const piles = playable(position);
  return { pile: piles.at((piles.indexOf(pile) + step) % piles.length) ?? pile, take: amountAt(position, 0) };
}
