/** The published limits. Each may be raised in a later release, and never lowered. */

/** All piles together, so that every number in a reply is exact in JSON. */
export const MAX_STONES: number = Number.MAX_SAFE_INTEGER;
export const MAX_TAKES = 100;
export const MAX_SEED = 0xffff_ffff;
export const MAX_BODY_BYTES = 65_536;
export const MAX_BATCH = 100;
export const MAX_WINNING_LISTED = 100;

export const MAX_HTTP_PILES = 1_000;
export const MAX_LIBRARY_PILES = 1_000_000;

/** Work budgets. A step is about one table look-up; docs/performance.md shows what a full budget costs. */
export const HTTP_STEPS = 400_000;
export const LIBRARY_STEPS = 20_000_000;
