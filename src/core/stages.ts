/**
 * The stages of an explanation. A page opens one by name, so a name keeps its meaning when the words change.
 * An explanation has only the stages that its position needs, and a stage may last several steps.
 */
export const STAGES = [
  /** Who wins. It is always the first. */
  "verdict",
  /** The last piece of a pile is set apart. */
  "pinned",
  /** The pieces fall into rounds and a remainder. */
  "rounds",
  /** The pile falls into Fibonacci numbers. */
  "parts",
  /** What each pile is worth, or which piles count. */
  "values",
  /** The lost positions nearest to the end of the game. */
  "end",
  /** The other lost positions, which follow from those. */
  "pattern",
  /** Rows that mirror each other. */
  "mirror",
  /** The piles fall into blocks of 1, 2, 4 and so on. */
  "blocks",
  /** Which columns of blocks are odd. Nothing points at the move yet. */
  "lamps",
  /** What changes because the last move loses. */
  "exception",
  /** The pile that must go. */
  "source",
  /** The pile that must change, and how. */
  "mend",
  /** The winning move, shown as chosen. */
  "move",
  /** Why the player who is now to move loses. It is always the last. */
  "result",
] as const;

export type Stage = (typeof STAGES)[number];
