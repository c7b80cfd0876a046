/** What most games share: a move takes pieces from one pile. A game spreads `TAKING` and says how it differs. */
import type { Noun } from "./pieces.js";
import type { BaseMove, BasePosition, Field, Rules } from "./rules.js";
import { figure, listOf, type Text } from "./text.js";

/** A new position, with the move's pieces gone from its pile. */
export function takeFrom<P extends BasePosition>(position: P, { pile, take }: BaseMove): P {
  const piles = position.piles.slice();
  piles[pile] -= take;
  return { ...position, piles };
}

export function tellTake({ piles }: BasePosition, move: BaseMove, { unit }: Noun, isPast: boolean): Text {
  const amount = figure(move.take);
  const plain = { en: `${isPast ? "took" : "take"} ${amount}`, zh: `拿走 ${amount} ${unit}` };
  if (piles.length === 1) return plain;
  return { en: `${plain.en} from pile ${move.pile + 1}`, zh: `从第 ${move.pile + 1} 堆${plain.zh}` };
}

/** "Take … from one pile each turn." */
export function takeEachTurn({ piles }: BasePosition, what: Text): Text {
  const isOne = piles.length === 1;
  return {
    en: `Take ${what.en}${isOne ? "" : " from one pile"} each turn.`,
    zh: `每次${isOne ? "" : "从一堆中"}拿走${what.zh}。`,
  };
}

/** The finish of a game that can end with pieces left. */
export function movesLast(isPast: boolean): Text {
  return isPast ? { en: "made the last move", zh: "走了最后一步" } : { en: "moves last", zh: "走最后一步" };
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
  finish: (_: BasePosition, { one, zh, unit }: Noun, isPast: boolean): Text =>
    isPast
      ? { en: `took the last ${one}`, zh: `拿到了最后一${unit}${zh}` }
      : { en: "takes the last one", zh: `拿到最后一${unit}` },
  pileName: (pile: number): Text => ({ en: `Pile ${pile + 1}`, zh: `第 ${pile + 1} 堆` }),
  state({ piles }: BasePosition): Text {
    const { en, zh } = listOf(piles);
    return { en: `Left: ${en}.`, zh: `剩下 ${zh}。` };
  },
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
