import { fromWords, highWord, quotient, remainder } from "../games/common/arithmetic.js";
import type { Position } from "../types.js";

const RANGE = 2 ** 53;
const ODD_STEP = 0x9e3779b9;

/** A one-to-one scramble of 32 bits in which each input bit sways every output bit. */
function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

function absorb(start: number, numbers: number[]): number {
  let state = start;
  for (let i = 0; i < numbers.length; i++) {
    state = Math.imul(state ^ numbers[i], ODD_STEP);
    state = ((state ^ (state >>> 15)) + highWord(numbers[i])) | 0;
  }
  return scramble((state + numbers.length) | 0);
}

/** Random draws fixed by a seed and a position together, so that one seed can serve a whole game. */
export class Dice {
  private state: number;

  constructor(seed: number, { piles, limit = 0, takes = [], last }: Position) {
    this.state = absorb(absorb(scramble(seed), piles), [limit, last === "wins" ? 1 : 0, ...takes]);
  }

  /** Uniform in [0, 1). */
  fraction(): number {
    return this.draw() / RANGE;
  }

  /** A uniform whole number in [0, n), for n up to 2⁵³. */
  below(n: number): number {
    // Draws past the last whole multiple of n would favour the small results.
    const fair = quotient(RANGE - n, n) * n + n;
    for (;;) {
      const drawn = this.draw();
      if (drawn < fair) return remainder(drawn, n);
    }
  }

  /** 53 random bits. */
  private draw(): number {
    return fromWords(this.word() >>> 11, this.word());
  }

  private word(): number {
    this.state = (this.state + ODD_STEP) | 0;
    return scramble(this.state);
  }
}
