/**
 * What a game must provide. It comes in two halves because the widget bundles every game's `Rules`
 * and no `Solver`.
 */
import type { Dice } from "../engine/dice.js";
import type { Work } from "../engine/work.js";
import type { Ending, Explanation, Move, Position, TimedMove } from "../types.js";
import type { Reasons } from "../words/index.js";

/** What is legal, and what a move does. */
export interface Rules<P extends Position = Position> {
  piece: "bean" | "stone";
  /** The position that the widget and the examples start from. */
  opening: { piles: number[]; takes?: number[] };
  /** The default ending. */
  last: Ending;
  /** The number of piles, if the game fixes it. */
  pileCount?: number;
  /** The fields that only some games have, each with its default. */
  fields?: { limit?: (piles: number[]) => number; takes?: "required" };
  /** How many different amounts can be taken from a pile of this size. */
  choices(position: P, size: number): number;
  /** Those amounts in rising order, by index from 0. Without it they are 1, 2, 3, … */
  amount?(position: P, index: number): number;
  pairing?: Pairing;
  /** The position after a legal move. */
  after(position: P, move: Move): P;
}

/** A move that brings in a second pile. */
export interface Pairing {
  /** The field that marks such a move. */
  key: Exclude<keyof Move, "pile" | "take">;
  /** Extends a plain move to the pile `other`. */
  join(move: Move, other: number): Move;
  /** Whether the extension is legal. The amount is checked apart from it. */
  allows(position: Position, move: Move): boolean;
}

/**
 * Receives a winning move, and answers with the plies that a further one must beat to be of interest:
 * `Infinity` for all, 0 for none. A solver may report the others regardless.
 */
export type Report = (move: TimedMove) => number;

/** Perfect play. Every method is given a position that has a legal move. */
export interface Solver<P extends Position = Position> {
  /** Reports every winning move. A position with none is lost. */
  winningMoves(position: P, report: Report, work: Work): void;
  /** Past this many non-empty piles, `winningMoves` promises one winning move and not all. */
  listsUpTo?: number;
  /** The move that makes a lost position last longest. */
  longestDefence(position: P): TimedMove;
  /** A uniformly random move. Only a game with a `pairing` needs its own. */
  randomMove?(position: P, dice: Dice): Move;
  /** Why the position is won or lost. */
  explain(position: P, lesson: Lesson<P>): Explanation;
}

export interface Lesson<P extends Position = Position> {
  words: Reasons;
  /** The position that the fastest win leaves, or `null` if there is no win. */
  goal: P | null;
  work: Work;
}

export type WithLimit = Position & { limit: number };
export type WithTakes = Position & { takes: number[] };
