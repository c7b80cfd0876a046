import type { Move, Position } from "../../src/types.js";
import type { Help, History, Player } from "../common/history.js";

export type { Help, History };

/** The `detail` of each event, by its name after `beanstone-`. */
export interface Details {
  ready: { position: Position };
  move: { by: Player; move: Move & { next: Position } };
  change: { position: Position };
  end: { winner: Player; start?: Position; record?: string; help?: Help };
  help: { kind: keyof Help };
  /** A quiz's last deal has ended. `right` counts the right choices of first or second. */
  done: { count: number; right: number; won: number; results: string };
  error: { code: string; message: string };
}

export type BeanstoneEventMap = {
  [Name in keyof Details as `beanstone-${Name}`]: CustomEvent<Details[Name]>;
};

export type Emit = <Name extends keyof Details>(name: Name, detail: Details[Name]) => void;
