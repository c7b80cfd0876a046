/** A position is lost when its smallest term is above the limit, so a winning move takes whole terms. */
import type { TimedMove } from "../../types.js";
import type { Solver, WithLimit } from "../game.js";
import { explain } from "./explain.js";
import { spareStone, terms } from "./terms.js";

export const fibonacci: Solver<WithLimit> = {
  winningMoves(position, report): void {
    let pliesLeft = spareStone(position);
    for (const term of terms(position)) {
      if (term.wins) report({ pile: 0, take: term.sum, plies: pliesLeft + 1 });
      pliesLeft += term.plies;
    }
  },

  longestDefence(position): TimedMove {
    const plies = terms(position).reduce((total, term) => total + term.plies, spareStone(position));
    return { pile: 0, take: 1, plies };
  },

  explain,
};
