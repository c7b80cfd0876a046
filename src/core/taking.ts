/** What most games share: a move takes pieces from one pile. A game spreads `TAKING` and says how it differs. */
import { series } from "../words/lists.js";
import { type Phrase, phrase } from "../words/words.js";
import type { BaseMove, BasePosition, Field, Finish, Rules, Telling } from "./rules.js";

/** A new position, with the move's pieces gone from its pile. */
export function takeFrom<P extends BasePosition>(position: P, { pile, take }: BaseMove): P {
  const piles = position.piles.slice();
  piles[pile] -= take;
  return { ...position, piles };
}

/** People count piles from 1. */
export function pileNumber(pile: number): string {
  return `${pile + 1}`;
}

export function tellTake({ piles }: BasePosition, { pile, take }: BaseMove): Telling {
  return { kind: piles.length === 1 ? "take" : "takeFrom", slots: { count: take, pile: pileNumber(pile) } };
}

/** The finish of a game that can end with pieces left. */
export function movesLast(): Finish {
  return { kind: "move" };
}

export const TAKING = {
  piece: "stone",
  pilesLabel: { en: "Piles", zh: "每堆的数目" },
  fields: {},
  moveFields: {},
  last: "wins",
  countAmounts: (_: BasePosition, size: number): number => size,
  amount: (_: BasePosition, index: number): number => index + 1,
  play: takeFrom,
  extent: ({ piles }: BasePosition): number[] => piles,
  resize: <P extends BasePosition>(position: P, piles: number[]): P => ({ ...position, piles }),
  tell: tellTake,
  finish: (): Finish => ({ kind: "take" }),
  pileKind: "pile",
  pileName: (pile: number): Phrase => phrase("card.pile", { pile: pileNumber(pile) }),
  state: ({ piles }: BasePosition): Phrase => phrase("card.left", { piles: series(piles) }),
} satisfies Partial<Rules>;

/** The position of a game whose moves come from a set of amounts. */
export interface WithTakes extends BasePosition {
  /** The amounts that a move may take, in rising order. */
  takes: number[];
}

export const TAKES: Field<number[]> = {
  kind: "amounts",
  label: { en: "Amounts allowed", zh: "可以拿的数目" },
};

/** How many of these rising amounts are at most `size`. */
export function countUpTo(takes: number[], size: number): number {
  return size >= takes[takes.length - 1] ? takes.length : takes.findIndex((take) => take > size);
}

/** To spread after `TAKING` in such a game. */
export const SET_AMOUNTS = {
  countAmounts: ({ takes }: WithTakes, size: number): number => countUpTo(takes, size),
  amount: ({ takes }: WithTakes, index: number): number => takes[index],
};
