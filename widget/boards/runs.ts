/** Pins keep their places, and are numbered once for the whole game. Each pile is a run of those that stand. */
import { sum } from "../../src/core/piles.js";
import type { Position } from "../../src/types.js";
import type { Made } from "./board.js";

export interface Run {
  pile: number;
  /** The index of its first pin. */
  first: number;
  size: number;
}

/** By pile, after these turns. */
export function runsOf(start: Position, turns: readonly Made[]): Run[] {
  const runs = start.piles.map((size, pile) => ({ pile, first: sum(start.piles.slice(0, pile)), size }));
  for (const { move } of turns) {
    const { pile, take, at = 0 } = move;
    const { first, size } = runs[pile];
    const right = { pile, first: first + at + take, size: size - at - take };
    runs[pile] = at === 0 ? right : { pile, first, size: at };
    if (at > 0 && right.size > 0) runs.push({ ...right, pile: runs.length });
  }
  return runs;
}

/** Those with pins, as they are read. */
export function standing(runs: Run[]): Run[] {
  return runs.filter(({ size }) => size > 0).sort((a, b) => a.first - b.first);
}

export function runAt(runs: Run[], pin: number): Run | undefined {
  return runs.find(({ first, size }) => pin >= first && pin < first + size);
}
