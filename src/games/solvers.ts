import type { Solver } from "../core/solver.js";
import { beans } from "./beans/solver.js";
import { count } from "./count/solver.js";
import { fibonacci } from "./fibonacci/solver.js";
import { kayles } from "./kayles/solver.js";
import { merge } from "./merge/solver.js";
import { nim } from "./nim/solver.js";
import type { GameName, Move, MoveOf, Position, PositionOf } from "./rules.js";
import { staircase } from "./staircase/solver.js";
import { subtraction } from "./subtraction/solver.js";
import { wythoff } from "./wythoff/solver.js";

/** Each game's solver must be for the position and the move that its rules declare. */
const TYPED: { [Game in GameName]: Solver<PositionOf<Game>, MoveOf<Game>> } = {
  beans,
  nim,
  merge,
  subtraction,
  wythoff,
  fibonacci,
  count,
  kayles,
  staircase,
};

/** Any game's solver, as code that serves every game sees it. */
export interface AnySolver extends Omit<Solver<Position, Move>, "manual"> {
  manual: Record<string, string>;
}

export const SOLVERS = TYPED as unknown as Record<GameName, AnySolver>;
