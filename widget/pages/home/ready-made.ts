import type { Text } from "../../../src/core/text.js";

export interface ReadyMade {
  /** It becomes the game's heading. */
  name: Text;
  choices: Record<string, string>;
}

export const READY_MADE: ReadyMade[] = [
  {
    name: { en: "21 matches", zh: "21 根火柴" },
    choices: { piles: "21", piece: "match", first: "computer" },
  },
  {
    name: { en: "Race to 30", zh: "抢30" },
    choices: { game: "count", target: "30", limit: "2", first: "computer" },
  },
  { name: { en: "Corner the queen", zh: "皇后入角" }, choices: { game: "wythoff", board: "grid" } },
  {
    name: { en: "Marienbad", zh: "马里昂巴德" },
    choices: { game: "nim", piles: "1,3,5,7", last: "loses", piece: "match", first: "computer" },
  },
  {
    name: { en: "Find the pattern", zh: "找规律" },
    choices: { piles: "14", show: "game,table", mode: "fill" },
  },
];

/** The ready-made set-up that has this heading, in either language. */
export function readyMadeNamed(heading: string | undefined): ReadyMade | undefined {
  return READY_MADE.find(({ name }) => name.en === heading || name.zh === heading);
}
