/** The theory common to the games in which each pile has a value and plays like a Nim heap of that size. */
import { fromWords, highWord, lowestBit } from "./arithmetic.js";
import type { Ending } from "./rules.js";

/**
 * Adds up the piles' values, and then tells what any one of them must become to win.
 *
 * A position is lost when its values XOR to 0. The exception is the endgame, in which the last move loses and
 * every value is small: that is lost when they XOR to 1.
 */
export class NimSum {
  private high = 0;
  private low = 0;
  /** How many values are above `small`. */
  private large = 0;
  private readonly small: number;
  private readonly lastLoses: boolean;

  /** `small` is the value of a pile of one stone. */
  constructor(last: Ending, small = 1) {
    this.lastLoses = last === "loses";
    this.small = small;
  }

  add(value: number): void {
    this.high ^= highWord(value);
    this.low ^= value;
    if (value > this.small) this.large++;
  }

  get total(): number {
    return this.without(0);
  }

  get isEndgame(): boolean {
    return this.isEndgameWithout(0);
  }

  get isLost(): boolean {
    return this.total === (this.isEndgame ? 1 : 0);
  }

  /** The XOR of all values but one. */
  without(value: number): number {
    return fromWords(this.high ^ highWord(value), this.low ^ value);
  }

  /** Whether making this value small would bring on the endgame. */
  isEndgameWithout(value: number): boolean {
    return this.lastLoses && this.large === (value > this.small ? 1 : 0);
  }

  /** The one value that, in place of this one, leaves a lost position. */
  target(value: number): number {
    const others = this.without(value);
    return this.isEndgameWithout(value) ? 1 - others : others;
  }

  /**
   * How many plies are saved in the lost position that a winning move on `value` leaves; pass 0 for the
   * position as it stands. A lost position is played out a stone at a time, but for one move: if an endgame
   * is still to come, the winner enters it by taking two.
   */
  pliesSaved(value: number): number {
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
