/** One pile whose last piece loses: that piece is set apart, and the game is played for the others. */
import type { Win } from "../solver.js";
import type { Text } from "../text.js";
import type { FactOf } from "./facts.js";

type SpareFact = FactOf<typeof SPARE_WORDS>;

export const SET_APART: SpareFact = { kind: "spare", stage: "pinned", shows: { picture: { pinned: 1 } } };

/** The whole argument, where one move takes all the others or there are none. */
export function allButOne(win: Win | undefined): SpareFact[] {
  const ending: SpareFact = {
    kind: "lastOne",
    tellsLastMove: true,
    isWon: !!win,
    shows: { position: win?.next },
  };
  return win ? [SET_APART, { kind: "allOthers", shows: { move: win.move } }, ending] : [ending];
}

export const SPARE_WORDS = {
  spare: (_: object): Text => ({
    en: "Whoever takes the last one loses, so set that one apart.",
    zh: "拿到最后一个的人输，所以先把它放在一边。",
  }),

  allOthers: (_: object): Text => ({
    en: "You may take all the others at once.",
    zh: "其余的你一次就能拿完。",
  }),

  lastOne: ({ isWon }: { isWon: boolean }): Text => ({
    en: `Only the last one is left. ${isWon ? "Your opponent" : "You"} must take it, and lose.`,
    zh: `只剩最后一个，${isWon ? "对方" : "你"}不得不拿，也就输了。`,
  }),
};
