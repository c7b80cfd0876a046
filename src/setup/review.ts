/** The set-up of `<beanstone-review>`. */
import { Fault } from "../core/fault.js";
import { REQUIRED } from "../games/set-up.js";
import type { Move, Position } from "../types.js";
import type { Attributes } from "./attributes.js";
import { type Followed, type Player, readBeginning } from "./game.js";
import { readValues, type Values } from "./values.js";

export interface PlayedGame {
  start: Position;
  moves: Move[];
  /** Who moved first. */
  first: Player;
}

export interface ReviewSetup {
  values: Values;
  /** A review that follows a game has none until that game ends. */
  played?: PlayedGame;
}

export function readReview(attributes: Attributes, followed?: Followed): ReviewSetup {
  const values = readValues(attributes, followed?.values);
  if (followed) return { values };
  const { start, moves, players } = readBeginning(attributes, values);
  if (moves.length === 0) throw new Fault("moves", REQUIRED);
  return { values, played: { start, moves, first: attributes.first ? players[0] : "player1" } };
}
