import { fromWords, highWord, quotient, remainder } from "./arithmetic.js";
import { MAX_SEED } from "./limits.js";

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

export function freshSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** Seeded draws. A seeded deal is the same in every release, so these must never change. */
export class Dice {
  private state: number;

  /** The draws depend on the numbers in `salt` too. */
  constructor(seed: number, ...salt: number[][]) {
    this.state = salt.reduce(absorb, scramble(seed));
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
