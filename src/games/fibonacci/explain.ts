import type { Explanation } from "../../types.js";
import type { Lesson, WithLimit } from "../game.js";
import { spareStone, terms } from "./terms.js";

export function explain(position: WithLimit, { words, goal }: Lesson): Explanation {
  const { sum, setAside, onlySpare, within, beyond, caption, columns } = words.fibonacci;
  const spare = spareStone(position);
  const found = terms(position);
  const sizes = found.map((term) => term.size);
  const smallest = sizes.at(-1);

  const rows = found.map((term) => ({ cells: [term.size, term.sum], marked: term.wins ? [1] : [] }));
  const text =
    smallest === undefined
      ? onlySpare
      : words.join([
          ...(spare ? [setAside] : []),
          sum(position.piles[0] - spare, sizes),
          (goal ? within : beyond)(smallest, position.limit),
        ]);
  return {
    text,
    tables: rows.length > 0 ? [{ id: "terms", caption, columns: [...columns], rows }] : [],
    groups: [[...sizes, ...(spare ? [spare] : [])].map((size) => ({ size, count: 1 }))],
  };
}
