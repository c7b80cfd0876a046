/** Nim is the bean game with a limit that no pile reaches, so a pile's value is its size. */
import { MAX_STONES } from "../../core/limits.js";
import type { BasePosition } from "../../core/rules.js";
import type { Solver } from "../../core/solver.js";
import type { Beans } from "../beans/rules.js";
import { beans } from "../beans/solver.js";
import { explain, WORDS } from "./explain.js";
import { formula } from "./formula.js";

const asBeans = ({ piles, last }: BasePosition): Beans => ({ piles, limit: MAX_STONES, last });

export const nim: Solver = {
  isLost: (position) => beans.isLost(asBeans(position)),
  wins: (position) => beans.wins(asBeans(position)),
  fastestWin: (position) => beans.fastestWin(asBeans(position)),
  longestDefence: (position) => beans.longestDefence(asBeans(position)),
  value: ({ piles }) => piles[0],
  explain,
  words: WORDS,
  formula,
  deal: { pileCounts: [3], most: () => 9 },
  manual: { rules: "Take any number of stones from one pile." },
};
