/**
 * A tool's arguments, as hosts really send them: padded with empty values and with fields of the host's own, or
 * with lists and objects written as JSON text. What is of no use is left aside, and the model is told so.
 * What may be meant as a rule is never left aside, since the answer would then be to another game.
 * The routes over HTTP allow none of this.
 */

import { fieldError } from "../core/error.js";
import { plain } from "../core/plain.js";
import { clip, quote } from "../core/quote.js";
import { BOARD_NAMES } from "../games/boards.js";
import {
  DEFAULT_GAME,
  FIELD_NAMES,
  GAME_NAMES,
  type GameName,
  MOVE_FIELD_NAMES,
  RULES,
} from "../games/rules.js";
import { notPartOf } from "../games/set-up.js";
import { collect, fieldNamed, isBlank, type Keys } from "../input/keys.js";
import { isRecord, type Pair, pairsOf } from "../input/pairs.js";
import { toGame, toName } from "../input/spelling.js";
import { holds } from "../setup/attribute-table.js";
import { isOneSlipFrom } from "../setup/slips.js";
import { statesRule } from "./stated-rules.js";

/** A field that was sent and not used. The reason goes on from its name. */
export interface Aside {
  field: string;
  reason: string;
}

/** In these, 0 or the word "none" is a value like any other. */
const TAKES_ZERO = ["piles", "positions", "level", "seed"];
const TAKES_NONE = ["controls"];
/** No host adds more fields of its own. Past this many, an unknown field is refused. */
const MOST_UNKNOWN = 20;

export class Arguments {
  /** What is left to use, by each field's own name. */
  fields: Record<string, unknown> = {};
  readonly aside: Aside[] = [];

  /** It throws a `BeanstoneError` for a key that looks like a slip or a rule. */
  read(sent: Record<string, unknown>, keys: Keys): void {
    const pairs = pairsOf(sent).flatMap((pair) => this.sift(pair, keys));
    this.fields = collect(pairs, keys);
    // With no game named, another game's field more likely means that the game was forgotten. That is refused.
    const game = GAME_NAMES.find((name) => name === toGame(this.fields.game));
    if (game) this.keepToGame(game, sent);
    if (isRecord(this.fields.play)) this.unpadMove(this.fields.play, game ?? DEFAULT_GAME);
  }

  leave(field: string, reason: string): void {
    delete this.fields[field];
    this.aside.push({ field, reason });
  }

  /** The pair as it is to be read, or nothing. */
  private sift([key, sent]: Pair, keys: Keys): Pair[] {
    const field = fieldNamed(key, keys);
    if (!field) return this.siftUnknown(key, fromJsonText(sent), keys);
    // A key with parts, such as `play.pile`, holds only a part of its field.
    if (holds(field, "prose") || !keys.names.has(plain(key))) return [[key, sent]];
    const value = fromJsonText(sent);
    if (isNone(value) && !TAKES_NONE.includes(field)) return [];
    if (!isZero(value) || TAKES_ZERO.includes(field)) return [[key, value]];
    this.leave(field, "is 0, which was read as none.");
    return [];
  }

  /** A pair that is kept is refused later, with the list of fields. */
  private siftUnknown(key: string, value: unknown, keys: Keys): Pair[] {
    const isSlipped = !isEmpty(value) && isSlip(key, keys);
    if (isSlipped || this.aside.length >= MOST_UNKNOWN) return [[key, value]];
    const field = clip(key);
    if (statesRule(key, value)) {
      const known = [...new Set(keys.names.values())].join(", ");
      const message = `"${field}" seems to state a rule, but is not a field. The fields are ${known}. For misère play, last is "loses".`;
      throw fieldError("invalid_input", field, message);
    }
    this.leave(field, "is not a field of this tool.");
    return [];
  }

  private keepToGame(game: GameName, sent: Record<string, unknown>): void {
    // `limit` alone in nim asks for a limit, and is refused. It is padding only if the fields were filled in blindly.
    const foreign = FIELD_NAMES.filter((name) => name in sent && !(name in RULES[game].fields));
    const isPadded = FIELD_NAMES.every((name) => name in sent) || foreign.some((name) => isEmpty(sent[name]));
    for (const name of foreign) {
      const has = (other: GameName): boolean => name in RULES[other].fields;
      if (isPadded && name in this.fields) this.leave(name, notPartOf(game, has).en);
    }

    const { board } = this.fields;
    const hasBoard = (other: GameName): boolean => BOARD_NAMES[other].some((name) => name === toName(board));
    if (GAME_NAMES.some(hasBoard) && !hasBoard(game))
      this.leave("board", `${quote(board)} ${notPartOf(game, hasBoard).en}`);
  }

  /** Only zeros are dropped. A real value in another game's field asks for another move, and is refused. */
  private unpadMove(play: Record<string, unknown>, game: GameName): void {
    if (play.take === 0) {
      this.leave("play", "takes 0, so no move was made.");
      return;
    }
    for (const name of MOVE_FIELD_NAMES) {
      if (play[name] !== 0 || name in RULES[game].moveFields) continue;
      delete play[name];
      this.leave(`play.${name}`, `is not part of ${game}.`);
    }
  }
}

function isSlip(key: string, { names }: Keys): boolean {
  const typed = plain(clip(key));
  return [...names.keys()].some((name) => isOneSlipFrom(typed, name));
}

/** A list or an object that was sent as JSON text. Other text, such as `{1,3,4}`, stays as it is. */
export function fromJsonText(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function isEmpty(value: unknown): boolean {
  return isBlank(value) || isNone(value) || isZero(value) || value === false;
}

/** The ways to say "none" besides `null`, "" and [], which every reader knows. */
function isNone(value: unknown): boolean {
  if (isRecord(value)) return Object.keys(value).length === 0;
  return toName(value) === "none" || value === "null";
}

/** 0, "0" or [0]. */
function isZero(value: unknown): boolean {
  const item = Array.isArray(value) && value.length === 1 ? value[0] : value;
  return item === 0 || item === "0";
}
