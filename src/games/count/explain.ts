import { quotient, remainder } from "../../core/arithmetic.js";
import { indexes } from "../../core/piles.js";
import type { BaseMove } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import type { FactOf, Sheet, Working } from "../../core/working/facts.js";
import type { Count } from "./rules.js";
import type { WORDS } from "./words.js";

const KEYS_SHOWN = 10;

export function explain(
  { piles: [total], target, limit, last }: Count,
  { win }: Found<Count, BaseMove>,
): Working<BaseMove> {
  const group = limit + 1;
  const final = last === "wins" ? target : target - 1;
  /** How many key numbers are above the total. */
  const count = final > total ? quotient(final - total - 1, group) + 1 : 0;
  const ahead = indexes(Math.min(count, KEYS_SHOWN)).map((i) => final - (count - 1 - i) * group);
  const cells = ahead.map((_, i) => ({ table: "keys", row: 0, column: i + 1 }));

  const first = remainder(final, group) || Math.min(group, final);
  const facts: FactOf<typeof WORDS>[] = [
    { kind: "makeUp", group },
    { kind: "keyNumbers", first, group, final, target, marks: { cells } },
    {
      kind: "nextKey",
      total,
      key: ahead[0],
      isInReach: !!win,
      marks: { piles: [0], cells: cells.slice(0, 1) },
    },
  ];
  const keys: Sheet = {
    id: "keys",
    caption: { en: "The key numbers to come", zh: "后面的关键数" },
    columns: [{ en: "Round", zh: "轮" }, ...ahead.map((_, i) => `${i + 1}`)],
    rows: [{ cells: [{ en: "Say", zh: "报到" }, ...ahead], marked: [1] }],
    key: { en: "The next key number", zh: "下一个关键数" },
  };
  return { facts, sheets: count > 0 ? [keys] : [] };
}
