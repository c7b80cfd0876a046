import type { Explanation, Position } from "../../types.js";
import { binaryGroups, binaryTable, nimSumReason, PILES_SHOWN } from "../common/binary-working.js";
import { nonEmpty } from "../common/piles.js";
import type { Lesson } from "../game.js";
import { valueAt } from "./value.js";

const isEndgame = ({ piles, last }: Position): boolean =>
  last === "loses" && piles.every((size) => size <= 1);

export function explain(position: Position, lesson: Lesson): Explanation {
  const { piles } = position;
  const { words, goal } = lesson;
  const count = nonEmpty(piles).length;
  const tables = [binaryTable(piles, words, valueAt)];
  // The stone that keeps a pile in being stands apart from those that make its value.
  const groups = piles
    .slice(0, PILES_SHOWN)
    .map((size) => (size > 0 ? [...binaryGroups(valueAt(size)), { size: 1, count: 1 }] : []));

  if (isEndgame(position)) return { text: words.merge.onlyOnes(count), tables, groups };
  if (goal && isEndgame(goal)) return { text: words.merge.leaveOnes, tables, groups };
  if (goal && count % 2 === 1) {
    const caption = words.merge.afterCaption;
    tables.push({ ...binaryTable(goal.piles, words, valueAt), id: "binary-after", caption });
    return { text: words.join([words.merge.values, words.merge.odd(count)]), tables, groups };
  }
  // Here the ending makes no difference to the argument.
  const plain: Position = { ...position, last: "wins" };
  const reason = nimSumReason(plain, { ...lesson, goal: goal && { ...goal, last: "wins" } }, valueAt);
  return { text: words.join([words.merge.values, words.merge.even(count), reason]), tables, groups };
}
