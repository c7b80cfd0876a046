import type { Move, Position } from "../src/types.js";

export type Player = "you" | "computer" | "player1" | "player2";

/** The `detail` of each event, by its name after `beanstone-`. */
export interface Details {
  ready: { position: Position };
  move: { by: Player; move: Move & { next: Position } };
  change: { position: Position };
  end: { winner: Player };
  error: { code: string; message: string };
}

export type BeanstoneEventMap = {
  [Name in keyof Details as `beanstone-${Name}`]: CustomEvent<Details[Name]>;
};

export type Emit = <Name extends keyof Details>(name: Name, detail: Details[Name]) => void;
