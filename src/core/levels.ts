/** The named levels: each is the chance that the computer plays its best move. */
export const LEVELS = { random: 0, easy: 0.3, medium: 0.6, hard: 0.85, perfect: 1 } as const;

export type LevelName = keyof typeof LEVELS;

export const LEVEL_NAMES = Object.keys(LEVELS) as LevelName[];
