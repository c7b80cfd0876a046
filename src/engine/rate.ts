import { isOver } from "../games/referee.js";
import type { Move, Position, RatedMove } from "../types.js";
import type { Result } from "./judge.js";
import { type Speech, withText } from "./speech.js";

/** A move as a reply gives it, with the position that it leaves and its result for the mover. */
export function rate(
  position: Position,
  move: Move,
  next: Position,
  { verdict, plies }: Result,
  speech: Speech,
): RatedMove {
  // V8 is many times slower at adding fields after a spread.
  const rated: RatedMove = Object.assign({}, move, { verdict, plies, next });
  if (isOver(next)) rated.over = true;
  return withText(rated, position, speech);
}
