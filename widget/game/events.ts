import type { Move, Position } from "../../src/types.js";
import type { Player } from "../common/words.js";

/** How often each kind of help was used in one game. */
export interface Help {
  hint: number;
  why: number;
  undo: number;
}

/** The game so far. Moves that were undone are not in it. */
export interface History {
  start: Position;
  moves: { by: Player; move: Move }[];
  /** The moves as `/review` and the `moves` attribute take them. */
  record: string;
  winner: Player | null;
  help: Help;
}

/** The `detail` of each event, by its name after `beanstone-`. */
export interface Details {
  ready: { position: Position };
  move: { by: Player; move: Move & { next: Position } };
  change: { position: Position };
  end: { winner: Player; start?: Position; record?: string; help?: Help };
  error: { code: string; message: string };
}

export type BeanstoneEventMap = {
  [Name in keyof Details as `beanstone-${Name}`]: CustomEvent<Details[Name]>;
};

export type Emit = <Name extends keyof Details>(name: Name, detail: Details[Name]) => void;
