/** The theory common to the games in which each pile has a value and plays like a Nim heap of that size. */
import type { Ending } from "../../types.js";
import { fromWords, highWord, lowestBit } from "./arithmetic.js";

/** Adds up the piles' values, and then tells what any one of them must become to win. */
export class NimSum {
  private high = 0;
  private low = 0;
  /** How many values are above `small`. */
  private large = 0;
  private readonly small: number;
  private readonly lastLoses: boolean;

  /** `small` is the largest value that the endgame has: that of a pile of one stone. */
  constructor(last: Ending, small = 1) {
    this.lastLoses = last === "loses";
    this.small = small;
  }

  add(value: number): void {
    this.high ^= highWord(value);
    this.low ^= value;
    if (value > this.small) this.large++;
  }

  /** The XOR of all values but one. */
  without(value: number): number {
    return fromWords(this.high ^ highWord(value), this.low ^ value);
  }

  /** Whether the last move loses and every other value is small: only then does the ending matter. */
  isEndgameWithout(value: number): boolean {
    return this.lastLoses && this.large === (value > this.small ? 1 : 0);
  }

  /** The one value that, in place of this one, leaves a lost position: a XOR of 0, or of 1 in the endgame. */
  target(value: number): number {
    const others = this.without(value);
    return this.isEndgameWithout(value) ? 1 - others : others;
  }

  /**
   * If the last move loses, the winner enters the endgame by taking one stone more than a mirror reply
   * would, so a lost position with a large value is a ply shorter. This is that ply, for the position
   * left by a winning move on `value`; for the position as it stands, pass 0.
   */
  shortcut(value: number): number {
    return this.lastLoses && !this.isEndgameWithout(value) ? 1 : 0;
  }
}

/**
 * The pile to take 1 from in a lost position: the one whose value has the lowest set bit. That flips only
 * the bits up to that one, so the only way to restore the XOR is to take 1 in turn.
 */
export function stallingPile(piles: number[], valueAt: (size: number) => number): number {
  let chosen = piles.findIndex((size) => size > 0);
  let lowest = Infinity;
  for (let pile = chosen; pile < piles.length && lowest > 1; pile++) {
    const value = valueAt(piles[pile]);
    if (value > 0 && lowestBit(value) < lowest) {
      chosen = pile;
      lowest = lowestBit(value);
    }
  }
  return chosen;
}
