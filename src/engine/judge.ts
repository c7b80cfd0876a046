import { isOver } from "../games/referee.js";
import { SOLVERS } from "../games/solvers.js";
import type { Position, TimedMove, Verdict } from "../types.js";
import type { Work } from "./work.js";

export interface Judgement {
  verdict: Verdict;
  plies: number | null;
  /** The fastest win or the longest defence; `null` when the game is over. */
  best: TimedMove | null;
}

/** Whether one winning move is known to end the game sooner than another. */
export function isFaster(move: TimedMove, other: TimedMove): boolean {
  return move.plies !== null && other.plies !== null && move.plies < other.plies;
}

/** The result of perfect play, for the player to move. */
export function judge(position: Position, work: Work): Judgement {
  // The other player made the last move.
  if (isOver(position)) return { verdict: position.last === "wins" ? "loss" : "win", plies: 0, best: null };

  const solver = SOLVERS[position.game];
  let fastest: TimedMove | undefined;
  solver.winningMoves(
    position,
    (move) => {
      if (!fastest || isFaster(move, fastest)) fastest = move;
      return fastest.plies ?? 0;
    },
    work,
  );
  const best = fastest ?? solver.longestDefence(position);
  return { verdict: fastest ? "win" : "loss", plies: best.plies, best };
}
