import { beans } from "./beans/solver.js";
import { fibonacci } from "./fibonacci/solver.js";
import type { Solver } from "./game.js";
import { merge } from "./merge/solver.js";
import { nim } from "./nim/solver.js";
import type { GameName } from "./rules.js";
import { subtraction } from "./subtraction/solver.js";
import { wythoff } from "./wythoff/solver.js";

export const SOLVERS: Record<GameName, Solver> = { beans, nim, merge, subtraction, wythoff, fibonacci };
