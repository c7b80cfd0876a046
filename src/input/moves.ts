/** Moves, whether objects, words or a record: `play`, and the `moves` of a review. */
import { fieldError } from "../core/error.js";
import { quote } from "../core/quote.js";
import { exampleMove, type Manner, SEND_POSITIONS, withExample } from "../engine/play.js";
import { refusal, type Speech } from "../engine/speech.js";
import { readMove } from "../games/record.js";
import type { GameName } from "../games/rules.js";
import type { Play, Position } from "../types.js";
import { BUILT_IN } from "../words/built-in.js";
import { phrase } from "../words/words.js";
import { collect, MOVE_KEYS } from "./keys.js";
import { readWords, tidyTyped } from "./move-words.js";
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

/** A move under its own keys, or else text. */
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
  return items.map((item, i) => readRecordItem(item, game, `moves[${i}]`));
}

/** One move of a record. `path` is where the request has it. */
function readRecordItem(text: string, game: GameName, path: string): Play {
  const play = readMove(text, game);
  if (play) return play;
  const advice = text.includes("/") ? SEND_POSITIONS : "In a record, a move looks like 3 or p2t3.";
  const message = `${path} is no move of ${game}: ${quote(text)}. ${advice}`;
  throw fieldError("invalid_input", path, message);
}

/** A `play` that came as text: one move of a record, or else words. */
export function readPlay(sent: string, position: Position, speech: Speech): Manner & { play: Play } {
  const text = tidyTyped(sent);
  const recorded = readMove(text, position.game);
  if (recorded) return { play: recorded, form: "record" };
  const { words = BUILT_IN.en } = speech;
  const named = readWords(text, position, speech, words);
  if (named) return { play: named, form: "words" };

  const example = exampleMove(position, speech);
  const advice = example
    ? `A move looks like "${words.say(example)}", or in a record 3 or p2t3.`
    : "The game is over.";
  const says = example ? withExample(phrase("service.notAMove"), example) : phrase("refusal.over");
  throw refusal(
    "invalid_input",
    "play",
    `play is no move of ${position.game}: ${quote(sent)}. ${advice}`,
    says,
    speech,
  );
}
