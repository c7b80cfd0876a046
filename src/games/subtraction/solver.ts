/**
 * A pile plays like a Nim heap of its Sprague–Grundy value. In subtraction games that holds even when the
 * last move loses, with Nim's own endgame.
 */
import type { TimedMove } from "../../types.js";
import { NimSum } from "../common/nim-sum.js";
import type { Solver, WithTakes } from "../game.js";
import { explain } from "./explain.js";
import { grundyFor } from "./grundy.js";

export const subtraction: Solver<WithTakes> = {
  winningMoves({ piles, takes, last }, report, work): void {
    const grundy = grundyFor(takes, piles, work);
    const sum = new NimSum(last);
    for (let pile = 0; pile < piles.length; pile++) sum.add(grundy.at(piles[pile]));
    for (let pile = 0; pile < piles.length; pile++) {
      const size = piles[pile];
      const value = grundy.at(size);
      const target = sum.target(value);
      // A value that is already its own target means that the position is lost as it stands.
      if (target === value) return;
      for (const take of takes) {
        if (take > size) break;
        if (grundy.at(size - take) === target && report({ pile, take, plies: null }) === 0) return;
      }
    }
  },

  /** No formula gives the length of a game, so this is only the smallest take. */
  longestDefence({ piles, takes: [take] }): TimedMove {
    return { pile: piles.findIndex((size) => size >= take), take, plies: null };
  },

  explain,
};
