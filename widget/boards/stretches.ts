/** Pins keep their places, and are numbered once for the whole game. So each pile is a stretch of those numbers. */
import { sum } from "../../src/core/piles.js";
import type { Position } from "../../src/types.js";
import type { Made } from "./board.js";

/** Pins that stand side by side. */
export interface Stretch {
  pile: number;
  /** The index of its first pin among all the pins. */
  first: number;
  size: number;
}

/** By pile, after these turns. As in the rules, the right part of a stretch that is cut in two becomes the last pile. */
export function stretchesOf(start: Position, turns: readonly Made[]): Stretch[] {
  const stretches = start.piles.map((size, pile) => ({ pile, first: sum(start.piles.slice(0, pile)), size }));
  for (const { move } of turns) {
    const { pile, take, at = 0 } = move;
    const { first, size } = stretches[pile];
    const right = { pile, first: first + at + take, size: size - at - take };
    stretches[pile] = at === 0 ? right : { pile, first, size: at };
    if (at > 0 && right.size > 0) stretches.push({ ...right, pile: stretches.length });
  }
  return stretches;
}

export function inPinOrder(stretches: Stretch[]): Stretch[] {
  return [...stretches].sort((a, b) => a.first - b.first);
}

/** The stretches that have pins after these turns, from the first pin to the last. */
export function standing(start: Position, turns: readonly Made[]): Stretch[] {
  return inPinOrder(stretchesOf(start, turns)).filter(({ size }) => size > 0);
}

export function stretchAt(stretches: Stretch[], pin: number): Stretch | undefined {
  return stretches.find(({ first, size }) => pin >= first && pin < first + size);
}
