import { beans } from "./beans/rules.js";
import { fibonacci } from "./fibonacci/rules.js";
import type { Rules } from "./game.js";
import { merge } from "./merge/rules.js";
import { nim } from "./nim/rules.js";
import { subtraction } from "./subtraction/rules.js";
import { wythoff } from "./wythoff/rules.js";

export type GameName = "beans" | "nim" | "merge" | "subtraction" | "wythoff" | "fibonacci";

/** The list of games. Once a name is added above, the compiler asks for its rules, solver and words. */
export const RULES: Record<GameName, Rules> = { beans, nim, merge, subtraction, wythoff, fibonacci };

export const GAME_NAMES = Object.keys(RULES) as GameName[];

export const DEFAULT_GAME: GameName = "beans";
