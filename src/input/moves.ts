/** Moves, whether objects or a record: `play`, and the `moves` of a review. */
import { fieldError } from "../core/error.js";
import { quote } from "../core/quote.js";
import { SEND_POSITIONS } from "../engine/play.js";
import { readMove } from "../games/record.js";
import type { GameName } from "../games/rules.js";
import type { Play } from "../types.js";
import { collect, MOVE_KEYS } from "./keys.js";
import { isWhole, splitRecord } from "./numbers.js";
import { isRecord, pairsOf } from "./pairs.js";
import { toName } from "./spelling.js";

/** More than even a reply's move has. */
const MOST_KEYS = 16;

/** `path` is where the request has the move. */
function collectMove(move: unknown, path: string): unknown {
  if (isRecord(move) && Object.keys(move).length <= MOST_KEYS)
    return collect(pairsOf(move, MOVE_KEYS.names.values()), MOVE_KEYS, `${path}.`);
  const message = isRecord(move)
    ? `${path} has more keys than any move.`
    : `${path} must be an object with ${path}.pile and ${path}.take, not ${quote(move)}.`;
  throw fieldError("invalid_input", path, message);
}

/** A move under its own keys, or else one move of a record. */
export function toPlay(value: unknown): unknown {
  if (isRecord(value)) return collectMove(value, "play");
  return typeof value === "number" ? `${value}` : toName(value);
}

/** A list of moves, each under its own keys, or else a record. It stops one past `most`. */
export function toMoves(value: unknown, most: number): unknown {
  if (typeof value === "number") return `${value}`;
  if (!Array.isArray(value)) return value;
  const items = value.slice(0, most + 1);
  if (Array.isArray(items[0]))
    throw fieldError("invalid_input", "moves[0]", `moves[0] must be a move, not a list. ${SEND_POSITIONS}`);
  // A repeated key gives the pieces of a record.
  const wrong = items.findIndex((item) => typeof item !== "string" && !isWhole(item, 0));
  if (wrong < 0) return items.join(",");
  if (wrong > 0)
    throw fieldError(
      "invalid_input",
      `moves[${wrong}]`,
      `moves[${wrong}] is no part of a record: ${quote(items[wrong])}.`,
    );
  return items.map((item, i) => collectMove(item, `moves[${i}]`));
}

export function readRecord(record: string, game: GameName, most: number): Play[] {
  const items = splitRecord(record, most + 1);
  if (items.length > most)
    throw fieldError("limit_exceeded", "moves", `moves may have at most ${most} moves.`);
  return items.map((item, i) => readPlay(item, game, `moves[${i}]`));
}

/** One move of a record. `path` is where the request has it. */
export function readPlay(text: string, game: GameName, path: string): Play {
  const play = readMove(text, game);
  if (play) return play;
  const advice = text.includes("/") ? SEND_POSITIONS : "In a record, a move looks like 3 or p2t3.";
  const message = `${path} is no move of ${game}: ${quote(text)}. ${advice}`;
  throw fieldError("invalid_input", path, message);
}
