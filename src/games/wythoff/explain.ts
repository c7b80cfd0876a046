import type { Explanation, Position, Row } from "../../types.js";
import type { Lesson } from "../game.js";
import { smallerWithGap } from "./pairs.js";

const PAIRS_SHOWN = 5;

export function explain(position: Position, { words, goal }: Lesson): Explanation {
  const { last } = position;
  const [a, b] = (goal ?? position).piles;
  const lostGap = Math.abs(a - b);
  const firstGap = Math.max(lostGap - 2, 0);
  const rows = Array.from({ length: PAIRS_SHOWN }, (_, i): Row => {
    const gap = firstGap + i;
    const smaller = smallerWithGap(gap, last);
    return { cells: [gap, smaller, smaller + gap], marked: gap === lostGap ? [1, 2] : [] };
  });
  const { pairs, lastLoses, reaches, isPair, caption, columns } = words.wythoff;
  const text = words.join([
    pairs,
    ...(last === "loses" ? [lastLoses] : []),
    goal ? reaches(position.piles, goal.piles) : isPair(position.piles, lostGap),
  ]);
  return { text, tables: [{ id: "pairs", caption, columns: [...columns], rows }], groups: [] };
}
