/** Questions about any game that its rules alone can answer. The Worker and the widget both ask here. */
import type { Ending, Move, Position } from "../types.js";
import { type GameName, RULES } from "./rules.js";

export const ENDINGS: Ending[] = ["wins", "loses"];

/** The fields that a position has in some games only. */
export const GAME_FIELDS = ["limit", "takes"] as const;

/** Fills in a game's defaults. */
export function setUp(game: GameName, piles: number[], given: Partial<Position>): Position {
  const { fields, last } = RULES[game];
  const position = { game, piles } as Position;
  if (fields?.limit) position.limit = given.limit ?? fields.limit(piles);
  if (fields?.takes) position.takes = asSet(given.takes);
  position.last = given.last ?? last;
  return position;
}

/** In rising order, each once. */
function asSet(list: number[] = []): number[] {
  return list.some((n, i) => n >= list[i + 1]) ? [...new Set(list)].sort((a, b) => a - b) : list;
}

/** How many different amounts can be taken from a pile. */
export function choices(position: Position, pile: number): number {
  return RULES[position.game].choices(position, position.piles[pile] ?? 0);
}

/** The amount with this index, counting up from the smallest. */
export function amountAt(position: Position, index: number): number {
  return RULES[position.game].amount?.(position, index) ?? index + 1;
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

/** Whether a move brings in a second pile. */
export function isPaired({ game }: Position, move: Move): boolean {
  const { pairing } = RULES[game];
  return !!pairing && move[pairing.key] !== undefined;
}

export function isLegal(position: Position, move: Move): boolean {
  const fitsPair = !isPaired(position, move) || RULES[position.game].pairing?.allows(position, move);
  return amountIndex(position, move) >= 0 && !!fitsPair;
}

export function isOver(position: Position): boolean {
  return !position.piles.some((_, pile) => choices(position, pile) > 0);
}

/** The position after a legal move. */
export function after(position: Position, move: Move): Position {
  return RULES[position.game].after(position, move);
}
