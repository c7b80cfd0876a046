/** The explanation of counting aloud: the key numbers are a round apart. */
import { quotient } from "../../core/arithmetic.js";
import { indexes } from "../../core/piles.js";
import type { BaseMove } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { DRAWN, type FactOf, type Shows, type Working } from "../../core/working/facts.js";
import { KEYS_SHOWN, keyCell, keysSheet } from "./keys.js";
import type { Count, Saying } from "./rules.js";
import type { WORDS } from "./words.js";

export function explainSaying(
  { piles: [total], target, limit, last }: Saying,
  { win }: Found<Count, BaseMove>,
): Working {
  const round = limit + 1;
  const final = last === "wins" ? target : target - 1;
  if (total === final) {
    const forced: FactOf<typeof WORDS> = { kind: "mustSay", tellsLastMove: true, target, isWon: false };
    return { facts: [forced], sheets: [] };
  }
  /** How many key numbers are above the total. */
  const count = quotient(final - total - 1, round) + 1;
  const first = final - (count - 1) * round;
  const ahead = indexes(Math.min(count, KEYS_SHOWN)).map((i) => first + i * round);
  const cells = indexes(ahead.length).map(keyCell);
  /** Rings so many key numbers, counting back. */
  const ring = (keys: number): Shows => ({
    picture: target <= DRAWN.line ? { lost: indexes(keys).map((i) => [final - i * round]) } : undefined,
  });

  const facts: FactOf<typeof WORDS>[] = [{ kind: "aim", stage: "end", final, target, shows: ring(1) }];
  if (count > 1) {
    const keys = { first, step: round, final };
    facts.push({ kind: "makeUp", stage: "pattern", round, final, shows: ring(2) });
    if (count > 2) facts.push({ kind: "keyNumbers", keys, shows: { ...ring(count), cells } });
  }
  const shows = { cells: cells.slice(0, 1), move: win?.move };
  facts.push({ kind: "nextKey", key: first, furthest: win ? undefined : total + limit, shows });
  const keys = { first: win ? first + round : first, step: round, final };
  facts.push(
    win && count === 1
      ? { kind: "mustSay", tellsLastMove: true, target, isWon: true, shows: { position: win.next } }
      : { kind: "keyToKey", keys, target, isWon: !!win, shows: { position: win?.next } },
  );
  return { facts, sheets: [keysSheet(ahead, { en: "Say", zh: "报到" })] };
}
