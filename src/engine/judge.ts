/** The result of perfect play, in any game. */

import type { Budget } from "../core/budget.js";
import type { Timed } from "../core/solver.js";
import { after, amountAt, isOver, toMove } from "../games/referee.js";
import { type Move, type Position, RULES } from "../games/rules.js";
import { SOLVERS } from "../games/solvers.js";
import type { Verdict } from "../types.js";

export interface Result {
  /** For the player to move. */
  verdict: Verdict;
  plies: number | null;
}

export interface Judgement extends Result {
  /** The fastest win or the longest defence; `null` when the game is over. */
  best: Move | null;
}

/** Whether one winning move is known to end the game sooner than another. */
export function isFaster(win: Timed<Move>, other: Timed<Move>): boolean {
  return win.plies !== null && other.plies !== null && win.plies < other.plies;
}

export function judge(position: Position, budget: Budget): Judgement {
  // The other player made the last move.
  if (isOver(position)) return { verdict: position.last === "wins" ? "loss" : "win", plies: 0, best: null };

  const solver = SOLVERS[position.game];
  const fastest = solver.fastestWin ? solver.fastestWin(position) : fastestOf(solver.wins(position, budget));
  if (fastest) return { verdict: "win", plies: fastest.plies, best: fastest.move };
  const defence = solver.longestDefence?.(position) ?? { move: smallestMove(position), plies: null };
  return { verdict: "loss", plies: defence.plies, best: defence.move };
}

function fastestOf(wins: Iterable<Timed<Move>>): Timed<Move> | undefined {
  let fastest: Timed<Move> | undefined;
  for (const win of wins) {
    if (!fastest || isFaster(win, fastest)) fastest = win;
    if (win.plies === null) break;
  }
  return fastest;
}

/** A move's result, from that of the position it leaves. Its plies are unknown if those before it were. */
export function forMover(before: Result, answer: Result): Result {
  const plies = before.plies === null || answer.plies === null ? null : answer.plies + 1;
  return { verdict: answer.verdict === "win" ? "loss" : "win", plies };
}

/** The result of the move that leaves `next`. Where plies are unknown, the verdict is all there is to find. */
export function judgeMove(before: Result, next: Position, budget: Budget): Result {
  if (before.plies !== null) return forMover(before, judge(next, budget));
  return { verdict: SOLVERS[next.game].isLost(next, budget) ? "win" : "loss", plies: null };
}

/** The least amount from the first pile that has a move. If this ends the game, so does every other move. */
function smallestMove(position: Position): Move {
  const pile = position.piles.findIndex((size) => RULES[position.game].countAmounts(position, size) > 0);
  return toMove(position, { pile, take: amountAt(position, 0) });
}

/** Whether every move from an unfinished position ends the game. */
export function hasOnlyLastMoves(position: Position): boolean {
  return isOver(after(position, smallestMove(position)));
}

/** Whether a won position is won in one or two plies, which can be told even where plies are unknown. */
export function isQuickWin(position: Position, { verdict, plies, best }: Judgement): boolean {
  if (verdict === "loss" || !best) return false;
  if (plies !== null) return plies <= 2;
  const next = after(position, best);
  return position.last === "wins" ? isOver(next) : hasOnlyLastMoves(next);
}
