/** The truth about the cups, for the reader's table and chart. The machine never sees it. */
import type { Mark } from "../table/marks.js";
import type { Machine } from "./machine.js";

export interface AnswerKey {
  /** By size from 0, for the player to move. */
  marks: Mark[];
  /** How many counters of the full cups stand for a losing move. */
  badCounters: number;
}

/** Works back from the end of the game: a move is good if it leaves a lost size. */
export function answerKeyOf({ start, full }: Machine): AnswerKey {
  const withNoMove: Mark = start.last === "wins" ? "L" : "W";
  const marks: Mark[] = [withNoMove];
  let badCounters = 0;
  for (const amounts of full) {
    const size = marks.length;
    const good = amounts.filter((take) => marks[size - take] === "L");
    badCounters += amounts.length - good.length;
    if (amounts.length === 0) marks.push(withNoMove);
    else marks.push(good.length > 0 ? "W" : "L");
  }
  return { marks, badCounters };
}
