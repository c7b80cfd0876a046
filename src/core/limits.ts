/** The published limits. Each may be raised in a later release, and never lowered. */

/** All piles together, so that every number in a reply is exact in JSON. */
export const MAX_STONES: number = Number.MAX_SAFE_INTEGER;
/** Over HTTP and in the widget. */
export const MAX_TAKES = 100;
export const MAX_SEED = 0xffff_ffff;
/** Room for every pile and amount under a key of its own, or for a full batch with every field. */
export const MAX_KEYS = 1_400;
/** Of a multipart body, whose parts are slow to parse. */
export const MAX_PARTS = 128;
export const MAX_BODY_BYTES = 65_536;
export const MAX_BATCH = 100;
export const MAX_WINNING_LISTED = 100;
export const MAX_DEALT = 20;
/** The most piles that a board shows, or a deal has. */
export const MAX_BOARD_PILES = 24;

/** The limits that are lower over HTTP than in the package. */
export interface Limits {
  piles: number;
  /** The amounts in a set. In the package the work budget runs out first, unless most fit no pile. */
  amounts: number;
  /** Of a table. */
  cells: number;
  /** Of a review. */
  moves: number;
  /** Of the legal moves that are listed. */
  listed: number;
  /** The work budget. A step is about one look-up in a table. */
  steps: number;
}

export const HTTP_LIMITS: Limits = {
  piles: 1_000,
  amounts: MAX_TAKES,
  cells: 5_400,
  moves: 200,
  listed: 200,
  steps: 1_000_000,
};
export const PACKAGE_LIMITS: Limits = {
  piles: 1_000_000,
  amounts: 50_000,
  cells: 2_000_000,
  moves: 20_000,
  listed: 10_000,
  steps: 150_000_000,
};
