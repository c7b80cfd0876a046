import { quotient } from "../../core/arithmetic.js";
import { indexes } from "../../core/piles.js";
import type { BaseMove } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { DRAWN, type FactOf, type Sheet, type Shows, type Working } from "../../core/working/facts.js";
import type { Count } from "./rules.js";
import type { WORDS } from "./words.js";

const KEYS_SHOWN = 10;

export function explain(
  { piles: [total], target, limit, last }: Count,
  { win }: Found<Count, BaseMove>,
): Working {
  const round = limit + 1;
  const final = last === "wins" ? target : target - 1;
  if (total === final) {
    const forced: FactOf<typeof WORDS> = { kind: "mustSay", target, isWon: false };
    return { facts: [forced], sheets: [] };
  }
  /** How many key numbers are above the total. */
  const count = quotient(final - total - 1, round) + 1;
  const first = final - (count - 1) * round;
  const ahead = indexes(Math.min(count, KEYS_SHOWN)).map((i) => first + i * round);
  const cells = ahead.map((_, i) => ({ table: "keys", row: 0, column: i + 1 }));
  /** Rings so many key numbers, counting back. */
  const ring = (keys: number): Shows => ({
    picture: target <= DRAWN.line ? { lost: indexes(keys).map((i) => [final - i * round]) } : undefined,
  });

  const facts: FactOf<typeof WORDS>[] = [{ kind: "aim", final, target, shows: ring(1) }];
  if (count > 1) {
    const keys = { first, step: round, final };
    facts.push({ kind: "makeUp", round, final, shows: ring(2) });
    if (count > 2) facts.push({ kind: "keyNumbers", keys, shows: { ...ring(count), cells } });
  }
  const shows = { cells: cells.slice(0, 1), move: win?.move };
  facts.push({ kind: "nextKey", key: first, furthest: win ? undefined : total + limit, shows });
  const keys = { first: win ? first + round : first, step: round, final };
  facts.push(
    win && count === 1
      ? { kind: "mustSay", target, isWon: true, shows: { position: win.next } }
      : { kind: "keyToKey", keys, target, isWon: !!win, shows: { position: win?.next } },
  );
  const sheet: Sheet = {
    id: "keys",
    caption: { en: "The key numbers to come", zh: "后面的关键数" },
    columns: [{ en: "Round", zh: "轮" }, ...ahead.map((_, i) => `${i + 1}`)],
    rows: [{ cells: [{ en: "Say", zh: "报到" }, ...ahead], marked: [1] }],
    key: { en: "The next key number", zh: "下一个关键数" },
  };
  return { facts, sheets: [sheet] };
}
