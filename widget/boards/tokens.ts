/** Follows each piece through the latest move and the draft, so that a move is seen to happen. */
import { sum } from "../../src/core/piles.js";
import { MAX_DRAWN } from "../common/piece.js";
import type { Scene } from "./board.js";
import type { Shelf } from "./plan.js";

/** One piece on the screen. It keeps its index in its pile's list, and with it its node. */
export interface Token {
  spot: string;
  state?: Fates[keyof Fates];
  /** Where it stood in another pile. */
  from?: string;
}

/** The states of pieces that leave the game, that leave for another pile, and that arrive from one. */
const BY_LATEST = { removed: "gone", departed: "passed", arrived: "landed" } as const;
const BY_DRAFT = { removed: "taken", departed: "moved", arrived: "coming" } as const;

type Fates = typeof BY_LATEST | typeof BY_DRAFT;

/** What one move does to the piles. */
interface Shift {
  /** The sizes after it. */
  sizes: number[];
  /** The pile that any arriving pieces come from. */
  source: number;
  /** How many of the pieces that a pile loses leave the game. */
  removedFrom(pile: number): number;
  fates: Fates;
}

/** How many pieces of a pile leave the game between two positions. Any others that it loses change piles. */
export function takenFrom(pile: number, before: number[], after: number[]): number {
  return Math.min(before[pile] - after[pile], sum(before) - sum(after));
}

/** By pile. */
export function tokensOf({ latest, position, move, left }: Scene, shelves: Shelf[]): Token[][] {
  const before = (latest?.position ?? position).piles;
  const piles = shelves.map(({ spots }, pile): Token[] => {
    const size = before[pile] <= MAX_DRAWN ? before[pile] : 0;
    return spots(size).map((spot) => ({ spot }));
  });
  if (latest) {
    const removedFrom = (pile: number): number => takenFrom(pile, before, position.piles);
    follow(piles, shelves, {
      sizes: position.piles,
      source: latest.move.pile,
      removedFrom,
      fates: BY_LATEST,
    });
  }
  if (move)
    follow(piles, shelves, { sizes: left, source: move.pile, removedFrom: () => move.take, fates: BY_DRAFT });
  return piles;
}

/** A piece stays if its spot is still in use. The others fill the pile's new spots, or else leave it. */
function follow(piles: Token[][], shelves: Shelf[], { sizes, source, removedFrom, fates }: Shift): void {
  const arrivals: Token[] = [];
  let departures: Token[] = [];
  piles.forEach((tokens, pile) => {
    if (sizes[pile] > MAX_DRAWN) return;
    const wanted = shelves[pile].spots(sizes[pile]);
    const present = tokens.filter(({ state }) => !state || state === BY_LATEST.arrived);
    const loose = present.filter(({ spot }) => !wanted.includes(spot));
    const vacant = wanted.filter((spot) => !present.some((token) => token.spot === spot));
    for (const spot of vacant) {
      const slider = loose.shift();
      if (slider) slider.spot = spot;
      else {
        const arrival = { spot, state: fates.arrived };
        tokens.push(arrival);
        arrivals.push(arrival);
      }
    }
    // Those at the pile's end are the ones that are taken.
    const firstRemoved = loose.length - removedFrom(pile);
    loose.forEach((token, i) => {
      token.state = i >= firstRemoved ? fates.removed : fates.departed;
    });
    if (pile === source) departures = loose;
  });
  arrivals.forEach((arrival, i) => {
    arrival.from = departures[i]?.spot;
  });
}
