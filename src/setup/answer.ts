/** Words for a quiz's start, as an answer key has them. They use the names and numbers of the start's drawing. */
import type { Text } from "../core/text.js";
import { asOneRow, MAX_GRID_SIDE, MAX_PINS_IN_ROW } from "../games/boards.js";
import { describeMove, type Voice } from "../games/describe.js";
import type { Move, Position } from "../types.js";
import type { Look } from "./start.js";

/** A start that is too large for its board is shown, and so spoken of, as plain piles. */
export function voiceFor({ piles }: Position, { board, piece }: Look): Voice {
  const most = board === "grid" ? MAX_GRID_SIDE : MAX_PINS_IN_ROW;
  return { piece, board: piles.every((size) => size <= most) ? board : "piles" };
}

export function describeFirstMove(start: Position, move: Move, look: Look): Text {
  const voice = voiceFor(start, look);
  const seen = voice.board === "pins" ? asOneRow(start, move) : { position: start, move };
  return describeMove(seen.position, seen.move, voice);
}
