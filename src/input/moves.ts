/** The `moves` of a review, whether a list or a record. */
import { fieldError } from "../core/error.js";
import { quote } from "../core/quote.js";
import { readMove } from "../games/record.js";
import type { GameName } from "../games/rules.js";
import type { Play } from "../types.js";
import { collectMove, entriesOfMove } from "./keys.js";
import { isWhole, splitRecord } from "./numbers.js";

/** A list of moves, each under its own keys, or else a record. It stops one past `most`. */
export function toMoves(value: unknown, most: number): unknown {
  if (typeof value === "number") return `${value}`;
  if (!Array.isArray(value)) return value;
  const items = value.slice(0, most + 1);
  // A repeated key gives the pieces of a record.
  const wrong = items.findIndex((item) => typeof item !== "string" && !isWhole(item, 0));
  if (wrong < 0) return items.join(",");
  if (wrong > 0)
    throw fieldError(
      "invalid_input",
      `moves[${wrong}]`,
      `moves[${wrong}] is no part of a record: ${quote(items[wrong])}.`,
    );
  return items.map((item, i) => collectMove(entriesOfMove(item, `moves[${i}]`), `moves[${i}]`));
}

export function readRecord(record: string, game: GameName, most: number): Play[] {
  const items = splitRecord(record, most + 1);
  if (items.length > most)
    throw fieldError("limit_exceeded", "moves", `moves may have at most ${most} moves.`);
  return items.map((item, i) => {
    const play = readMove(item, game);
    if (play) return play;
    const message = `moves[${i}] is no move of ${game}: ${quote(item)}. A record looks like 3-1-2, or p2t3-p1t1.`;
    throw fieldError("invalid_input", `moves[${i}]`, message);
  });
}
