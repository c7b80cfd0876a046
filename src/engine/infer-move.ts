/**
 * Finds the move that leads from a position to the piles that somebody tells of. A pile can offer 2⁵³ moves, so
 * they are not all tried: what has changed suggests a few, and the game's own rules test those.
 */
import { sum } from "../core/piles.js";
import type { MoveField } from "../core/rules.js";
import { after, isLegal, type Play, toMove } from "../games/referee.js";
import { type Move, type Position, RULES } from "../games/rules.js";

/** How two lists of piles differ. */
interface Change {
  /** The indexes of the earlier piles that are no longer as they were. */
  altered: number[];
  /** The sizes among the later piles that are new. */
  sizes: number[];
}

type Comparison = (before: number[], told: number[]) => Change;

/** No game has a move that alters more piles, or makes more new ones. */
const MOST_CHANGED = 2;

/** A legal move that leaves these piles, if there is one. */
export function inferMove(position: Position, told: number[]): Move | undefined {
  for (const compare of comparisonsFor(position, told)) {
    for (const play of suggestions(position, told, compare(position.piles, told))) {
      const move = toMove(position, play);
      if (isLegal(position, move) && isNone(compare(after(position, move).piles, told))) return move;
    }
  }
  return undefined;
}

/** Whether these are the position's own piles, however they are told. */
export function hasPiles(position: Position, told: number[]): boolean {
  return comparisonsFor(position, told).some((compare) => isNone(compare(position.piles, told)));
}

/** When every pile is told, its place shows which of two equal piles was played, so that is tried first. */
function comparisonsFor({ game, piles }: Position, told: number[]): Comparison[] {
  if (RULES[game].isOrdered) return [byPlace];
  return told.length < piles.length ? [bySize] : [byPlace, bySize];
}

/** A pile that is missing from the end of either list is empty. */
function byPlace(before: number[], told: number[]): Change {
  const change: Change = { altered: [], sizes: [] };
  for (let pile = 0; pile < Math.max(before.length, told.length); pile++) {
    const size = told[pile] ?? 0;
    if (size === (before[pile] ?? 0)) continue;
    if (pile < before.length) change.altered.push(pile);
    change.sizes.push(size);
  }
  return change;
}

/** Pairs off equal piles wherever they stand, and passes over the empty ones. */
function bySize(before: number[], told: number[]): Change {
  const unpaired = new Map<number, number>();
  for (const size of told) unpaired.set(size, (unpaired.get(size) ?? 0) + 1);
  const change: Change = { altered: [], sizes: [] };
  before.forEach((size, pile) => {
    const count = unpaired.get(size) ?? 0;
    if (count > 0) unpaired.set(size, count - 1);
    else if (size > 0) change.altered.push(pile);
  });
  for (const [size, count] of unpaired) if (size > 0 && count > 0) change.sizes.push(size);
  return change;
}

function isNone({ altered, sizes }: Change): boolean {
  return altered.length === 0 && sizes.length === 0;
}

/** Each altered pile with each likely amount: as a plain move, and then with each of the game's own fields. */
function* suggestions({ game, piles }: Position, told: number[], change: Change): Iterable<Play> {
  if (change.altered.length > MOST_CHANGED || change.sizes.length > MOST_CHANGED) return;
  const inAll = Math.abs(sum(piles) - sum(told));
  for (const pile of change.altered) {
    // The total changes by the amount, or by twice the amount if it comes from two piles. If the pieces only
    // go to another pile, the amount shows in this one alone.
    for (const take of new Set([inAll, inAll / 2, piles[pile] - (told[pile] ?? 0)])) {
      yield { pile, take };
      for (const [name, kind] of Object.entries(RULES[game].moveFields))
        for (const value of likelyValues(kind, change)) yield { pile, take, [name]: value };
    }
  }
}

function likelyValues(kind: MoveField, { altered, sizes }: Change): (number | true)[] {
  return { flag: [true as const], pile: altered, whole: sizes }[kind];
}
