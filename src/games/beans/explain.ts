import type { Explanation, Table } from "../../types.js";
import { quotient, remainder } from "../common/arithmetic.js";
import { binaryTable, nimSumReason, PILES_SHOWN } from "../common/binary-working.js";
import type { Lesson, WithLimit } from "../game.js";

export function explain(position: WithLimit, lesson: Lesson): Explanation {
  const { piles, limit, last } = position;
  const { words } = lesson;
  const group = limit + 1;
  const valueAt = (size: number): number => remainder(size, group);
  const shown = piles.slice(0, PILES_SHOWN);

  const remainders: Table = {
    id: "remainders",
    caption: words.beans.caption(group),
    columns: [words.pileColumn, words.sizeColumn, words.beans.groupsColumn, words.beans.remainderColumn],
    rows: shown.map((size, pile) => ({
      cells: [words.pile(pile), size, quotient(size, group), valueAt(size)],
      marked: [3],
    })),
  };
  const groups = shown.map((size) =>
    [
      { size: group, count: quotient(size, group) },
      { size: valueAt(size), count: 1 },
    ].filter((part) => part.size * part.count > 0),
  );

  if (piles.length === 1) {
    const [size] = piles;
    const text = words.join([
      words.beans.rounds(group),
      words.beans.onePile(size, group, valueAt(size), last === "loses" ? 1 : 0),
    ]);
    return { text, tables: [remainders], groups };
  }
  const text = words.join([
    words.beans.rounds(group),
    words.beans.values(group),
    nimSumReason(position, lesson, valueAt),
  ]);
  return { text, tables: [remainders, binaryTable(piles, words, valueAt)], groups };
}
