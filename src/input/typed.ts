/**
 * Fields as text, from attributes or a form. The spellings, the complaints and the game's checks are those of
 * a request, but browsers get no schema library, and a blank field means the game's opening.
 */

import { attempt, Fault } from "../core/fault.js";
import { MAX_BOARD_PILES, MAX_STONES, MAX_TAKES } from "../core/limits.js";
import { isPiece, type Piece } from "../core/pieces.js";
import { ENDINGS } from "../core/rules.js";
import { DEFAULT_GAME, FIELD_NAMES, FIELDS, GAME_NAMES, type Position, RULES } from "../games/rules.js";
import { isFault, type PositionFields, setUp } from "../games/set-up.js";
import { notOneOf, notPiece, notWhole, tooLong } from "./complaints.js";
import { isWhole, toAmounts, toPiles, toWhole } from "./numbers.js";
import { toEnding, toGame, toName, toPiece } from "./spelling.js";

/** The names of the fields of a position, in any game. */
export const POSITION_FIELDS = ["game", "piles", ...FIELD_NAMES, "last"] as const;

export type PositionField = (typeof POSITION_FIELDS)[number];

export function readWhole(field: string, text: string, least: number, most = MAX_STONES): number | Fault {
  const value = toWhole(text);
  return isWhole(value, least) && value <= most ? value : new Fault(field, notWhole(value, least, most));
}

export function readName<Name extends string>(
  field: string,
  text: string,
  names: readonly Name[],
  clean = toName,
): Name | Fault {
  const name = clean(text) as Name;
  return names.includes(name) ? name : new Fault(field, notOneOf(text, names));
}

export function readPiece(text: string): Piece | Fault {
  const piece = toPiece(text);
  return isPiece(piece) ? piece : new Fault("piece", notPiece(text));
}

function checkList(field: string, items: unknown[], least: number, most: number): number[] | Fault {
  const wrong = items.find((item) => !isWhole(item, least));
  if (wrong !== undefined) return new Fault(field, notWhole(wrong, least, MAX_STONES));
  return items.length > most ? new Fault(field, tooLong(most)) : (items as number[]);
}

function readField(field: PositionField, text: string): unknown {
  if (field === "game") return readName(field, text, GAME_NAMES, toGame);
  if (field === "last") return readName(field, text, ENDINGS, toEnding);
  if (field === "piles") return checkList(field, toPiles(text, MAX_BOARD_PILES), 0, MAX_BOARD_PILES);
  if (FIELDS[field].kind === "whole") return readWhole(field, text, 1);
  const amounts = toAmounts(text, MAX_TAKES);
  return typeof amounts === "string" ? amounts : checkList(field, amounts, 1, MAX_TAKES);
}

/** The position that these fields describe, or the first fault in them. */
export function readPosition(get: (field: PositionField) => string | null | undefined): Position | Fault {
  const given: PositionFields = {};
  for (const field of POSITION_FIELDS) {
    const text = get(field)?.trim();
    if (!text) continue;
    const value = readField(field, text);
    if (isFault(value)) return value;
    Object.assign(given, { [field]: value });
  }
  return attempt(() => setUp({ ...RULES[given.game ?? DEFAULT_GAME].opening, ...given }));
}
