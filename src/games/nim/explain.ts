import { nonEmpty } from "../../core/piles.js";
import type { BaseMove, BasePosition } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { COLUMN_WORDS } from "../../core/working/column-words.js";
import { binaryGroups, Columns, fewer } from "../../core/working/columns.js";
import { PILES_SHOWN, type Working } from "../../core/working/facts.js";
import { nim } from "./rules.js";

export const WORDS = COLUMN_WORDS;

export function explain({ piles, last }: BasePosition, { win }: Found<BasePosition, BaseMove>): Working {
  const columns = new Columns({
    piles,
    values: piles,
    counted: nonEmpty(piles),
    pileName: nim.pileName,
    what: { en: "each pile", zh: "每一堆" },
    picture: {},
    firstGroup: 0,
  });
  const facts = columns.argue(
    last,
    win && { ...win, to: win.next.piles[win.move.pile], how: fewer(win.move) },
  );
  return { facts, sheets: [columns.sheet()], groups: piles.slice(0, PILES_SHOWN).map(binaryGroups) };
}
