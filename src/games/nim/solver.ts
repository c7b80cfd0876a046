/** Nim is the bean game with a limit that no pile reaches, so a pile's value is its size. */
import { MAX_STONES } from "../../limits.js";
import type { Explanation, Position } from "../../types.js";
import { beans } from "../beans/solver.js";
import { binaryGroups, binaryTable, nimSumReason, PILES_SHOWN } from "../common/binary-working.js";
import type { Solver, WithLimit } from "../game.js";

const asBeans = ({ game, piles, last }: Position): WithLimit => ({ game, piles, limit: MAX_STONES, last });
const valueAt = (size: number): number => size;

export const nim: Solver = {
  winningMoves: (position, report, work) => beans.winningMoves(asBeans(position), report, work),
  longestDefence: (position) => beans.longestDefence(asBeans(position)),

  explain(position, lesson): Explanation {
    const { words } = lesson;
    return {
      text: words.join([words.nim.values, nimSumReason(position, lesson, valueAt)]),
      tables: [binaryTable(position.piles, words, valueAt)],
      groups: position.piles.slice(0, PILES_SHOWN).map(binaryGroups),
    };
  },
};
