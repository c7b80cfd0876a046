/** Playing the challenges by exhaustive search. */
import { readGame } from "../../src/setup/game.ts";
import { legalMoves } from "./games.js";
import { searchMove } from "./search.js";

/** The position of each of a challenge's starts, as the game reads its attributes. */
export const positionsOf = ({ rules, starts }) =>
  starts.map((start) => readGame({ ...rules, ...start }).beginning.start);

export const winningMoves = (position) =>
  legalMoves(position).filter((move) => searchMove(position, move).verdict === "win");
