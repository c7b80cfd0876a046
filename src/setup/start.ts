/** Where an element starts and how it looks: values, with their defaults filled in and checked against the game. */
import { Fault } from "../core/fault.js";
import type { Piece } from "../core/pieces.js";
import { BOARD_NAMES, BOARD_PILES, type BoardName } from "../games/boards.js";
import { isOver } from "../games/referee.js";
import { RULES } from "../games/rules.js";
import { setUp } from "../games/set-up.js";
import type { DealRequest, Position } from "../types.js";
import type { Attributes } from "./attributes.js";
import { pilesIn } from "./parse.js";
import { type DealValues, isDealt, readDeal, readRules, type Values } from "./values.js";

/** Where an element starts: at a given position, or at one that is yet to be dealt. */
export interface Start {
  /** With a deal, it is only a sample: it shows the game's rules until the real start has come. */
  start: Position;
  /** For `piles="random"`. */
  deal?: DealRequest;
}

export interface Look {
  board: BoardName;
  piece: Piece;
  /** The author's words in place of the rule, or "" for no rule at all. */
  rule: string | undefined;
  heading: string;
}

export function lookOf({ rules: { game }, look }: Values): Look {
  const { board = BOARD_NAMES[game][0], piece = RULES[game].piece, rule, heading = "" } = look;
  return { board, piece, rule, heading };
}

/** The piles that a game starts from when none are typed. */
export function usualPiles(values: Values): number[] {
  return BOARD_PILES[lookOf(values).board] ?? RULES[values.rules.game].opening.piles;
}

/** The position that these rules make of these piles. */
export function positionOf(values: Values, piles = usualPiles(values)): Position {
  const position = setUp({ ...RULES[values.rules.game].opening, ...values.rules, piles });
  const needed = BOARD_PILES[lookOf(values).board]?.length ?? piles.length;
  if (needed === piles.length) return position;
  throw new Fault("piles", {
    en: `must be ${needed} numbers on this board.`,
    zh: `在棋盘上必须是 ${needed} 个数。`,
  });
}

/** The same, for a position that someone is to play from. */
export function playablePositionOf(values: Values, piles?: number[]): Position {
  const position = positionOf(values, piles);
  if (!isOver(position)) return position;
  throw new Fault("piles", { en: "must leave a move to make.", zh: "至少要能走一步。" });
}

/** What to ask of `/deal`, and a sample of what will come. */
export function dealOf(values: Values, chosen: DealValues): Required<Start> {
  const start = positionOf(values);
  const { game, last } = start;
  const onBoard = BOARD_PILES[lookOf(values).board]?.length;
  const { pileCount = onBoard, most, seed } = chosen;
  const needed = onBoard ?? RULES[game].pileCount;
  if (needed && pileCount && pileCount !== needed)
    throw new Fault("pile-count", { en: `must be ${needed} here.`, zh: `在这里必须是 ${needed}。` });
  // The sample's own fields will not do, since a default or a named set may depend on the piles.
  const { piles: _, ...usualFields } = RULES[game].opening;
  return { start, deal: { ...usualFields, ...values.rules, last, pileCount, most, seed } as DealRequest };
}

/** The attributes that shape a deal are read only when there is one. */
export function readStart(attributes: Attributes, values: Values): Start {
  if (isDealt(attributes)) return dealOf(values, readDeal(attributes));
  return { start: positionOf(values, pilesIn(attributes)) };
}

/** Checks a position from a reply as if its fields were attributes, so that a garbled one never reaches a board. */
export function checkSent(sent: Position): Position {
  return setUp({ ...readRules({ ...sent }), piles: pilesIn({ ...sent }) });
}
