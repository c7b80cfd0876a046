/** The half of a game that stays out of the widget: perfect play, and the reasons for it. */

import type { Budget } from "./budget.js";
import type { Dice } from "./dice.js";
import type { BaseMove, BasePosition } from "./rules.js";
import type { Text } from "./text.js";
import type { Vocabulary, Working } from "./working/facts.js";
import type { Line } from "./working/lines.js";

export interface Timed<M> {
  move: M;
  /** Single moves left, this one included, if the winner hurries and the loser stalls; `null` if unknown. */
  plies: number | null;
}

/** A winning move, and the position that it leaves. */
export interface Win<P = BasePosition, M = BaseMove> {
  move: M;
  next: P;
}

/** What the engine knows when it asks for an explanation. */
export interface Found<P, M> {
  /** The move to explain, if the position is won. */
  win?: Win<P, M>;
  /** Whether the reader sees the two piles as a square on a grid. */
  isGrid?: boolean;
  budget: Budget;
}

export interface Theorem<P = BasePosition, M = BaseMove> {
  /** Which positions are lost, under this position's rules and ending. */
  rule(position: P, budget: Budget): Text;
  /** That rule, worked on the position. The engine ends the last line: ", so take 3." */
  lines(position: P, found: Found<P, M>): Line[];
}

/** All but `isLost`, `value` and `formula.rule` are given a position that has a legal move. */
export interface Solver<P extends BasePosition = BasePosition, M extends BaseMove = BaseMove> {
  /** Whether the player to move loses. Work that is more than linear in the piles must be spent, here and below. */
  isLost(position: P, budget: Budget): boolean;
  /** Every winning move. Where plies are unknown, the wins in one ply come first, or else a win in two. */
  wins(position: P, budget: Budget): Iterable<Timed<M>>;
  /** The first of the fastest `wins`, for a game that can find it without going through them all. */
  fastestWin?(position: P): Timed<M> | undefined;
  /** For a game with too many winning moves to go through. Its plies must be unknown. */
  countWins?(position: P, budget: Budget): number;
  /** Past this many non-empty piles, `wins` promises one winning move and not all. */
  listsUpTo?: number;
  /** The move that makes a lost position last longest. Without it, the smallest move is played. */
  longestDefence?(position: P): Timed<M> | undefined;
  /** A uniformly random move. Only a game with move fields of its own needs it. */
  random?(position: P, dice: Dice): M;
  /** The Sprague–Grundy value of a position of one pile, if the game has them. */
  value?(position: P, budget: Budget): number;

  /** Why the position is won or lost, as facts. */
  explain(position: P, found: Found<P, M>): Working;
  /** How each kind of fact is said. */
  words: Vocabulary;
  /** The same argument in a textbook's terms. */
  formula: Theorem<P, M>;
  /** How an explanation tells a move, if not as the rules do. */
  tell?(position: P, move: M): Text;

  /** The defaults of a deal. Seeded deals depend on them, so they never change. */
  deal: { pileCounts: number[]; most(position: P): number };
  /** For programmers: the rules, and the meaning of each of the game's own fields. */
  manual: Record<"rules" | Exclude<keyof P, keyof BasePosition> | Exclude<keyof M, keyof BaseMove>, string>;
}
