/** Questions about any game that its rules alone can answer. The Worker and the widget both ask here. */
import { indexes } from "../core/piles.js";
import type { Objection } from "../core/rules.js";
import { pileNumber } from "../core/taking.js";
import { choice, range } from "../words/lists.js";
import { type Phrase, phrase } from "../words/words.js";
import {
  MOVE_FIELD_NAMES,
  type Move,
  type MoveFieldName,
  type OwnMoveFields,
  type Position,
  RULES,
} from "./rules.js";

/** A move as a caller gives it, in which a flag may be `false`. */
export interface Play extends Flagged<OwnMoveFields> {
  /** May be left out when there is one pile. */
  pile?: number;
  take: number;
}

type Flagged<Fields> = {
  [Key in keyof Fields]: Fields[Key] extends true | undefined ? boolean : Fields[Key];
};

/** How many different amounts can be taken from a pile. */
export function choices(position: Position, pile: number): number {
  const size = position.piles[pile];
  return size === undefined ? 0 : RULES[position.game].countAmounts(position, size);
}

/** The amount with this index, counting up from the smallest. */
export function amountAt(position: Position, index: number): number {
  return RULES[position.game].amount(position, index);
}

/** The index of `take` among the amounts that a pile offers, or −1. */
export function amountIndex(position: Position, { pile, take }: Move): number {
  let low = 0;
  let high = choices(position, pile) - 1;
  while (low <= high) {
    const middle = low + Math.floor((high - low) / 2);
    const amount = amountAt(position, middle);
    if (amount === take) return middle;
    if (amount < take) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

/** The amounts that a pile offers: "1 to 3", or "2 or 5". */
export function amountsOffered(position: Position, pile: number): Phrase {
  const count = choices(position, pile);
  if (amountAt(position, count - 1) === count) return range(1, count);
  return choice(indexes(count).map((index) => amountAt(position, index)));
}

export function isOver(position: Position): boolean {
  const rules = RULES[position.game];
  return !position.piles.some((size) => rules.countAmounts(position, size) > 0);
}

/** The position after a legal move. */
export function after(position: Position, move: Move): Position {
  return RULES[position.game].play(position, move);
}

/** The move that a caller means: its defaults filled in, and nothing but its fields. It may be illegal. */
export function toMove(position: Position, play: Play): Move {
  const move = { pile: play.pile, take: play.take } as Partial<Move>;
  for (const name of MOVE_FIELD_NAMES) {
    const value = play[name] ?? false;
    if (value !== false) Object.assign(move, { [name]: value });
  }
  const completed = RULES[position.game].complete?.(move) ?? move;
  completed.pile ??= position.piles.length === 1 ? 0 : undefined;
  return completed as Move;
}

/** A field of the move that belongs to another game. */
export function foreignField({ game }: Position, move: Move): MoveFieldName | undefined {
  return MOVE_FIELD_NAMES.find((name) => move[name] !== undefined && !RULES[game].moveFields[name]);
}

/** Why a move is illegal, if it is. Its numbers are whole and not negative. */
export function objectionTo(position: Position, move: Move): Objection | undefined {
  const rules = RULES[position.game];
  const foreign = foreignField(position, move);
  if (foreign) return { field: foreign, says: phrase("refusal.noSuchMove") };
  if (isOver(position)) return { says: phrase("refusal.over") };
  const { length } = position.piles;
  const kind = rules.pileKind;
  if (position.piles[move.pile] === undefined) {
    const says = phrase(length > 1 ? `refusal.${kind}.missing` : "refusal.onePile", { pile: `${length}` });
    return { field: "pile", says };
  }
  const own = rules.objectionTo?.(position, move);
  if (own || amountIndex(position, move) >= 0) return own;

  const pile = pileNumber(move.pile);
  if (choices(position, move.pile) === 0)
    return { field: "pile", says: phrase(`refusal.${kind}.empty`, { pile }) };
  const amounts = amountsOffered(position, move.pile);
  return {
    field: "take",
    says: phrase(length > 1 ? `refusal.${kind}.amount` : "refusal.amount", { pile, amounts }),
  };
}

export function isLegal(position: Position, move: Move): boolean {
  return !objectionTo(position, move);
}
