import type { Player } from "../../src/setup/game.js";
import type { Move, Position } from "../../src/types.js";

export type { Player };

/** How often each kind of help was used in one game. */
export interface Help {
  hint: number;
  why: number;
  undo: number;
}

/**
 * The game so far. Moves that were undone are not in it. When "Why?" goes back in a lost game to explain it, this
 * stays the finished game until a move is made or undone.
 */
export interface History {
  start: Position;
  moves: { by: Player; move: Move }[];
  /** The moves as `/review` and the `moves` attribute take them. */
  record: string;
  winner: Player | null;
  help: Help;
}
