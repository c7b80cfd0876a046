/** The explanation of counting by a set of amounts: the key numbers are found backwards from the target. */
import { indexes } from "../../core/piles.js";
import type { BaseMove } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { DRAWN, type FactOf, type Shows, type Working } from "../../core/working/facts.js";
import { FEW } from "../../core/working/phrases.js";
import { LostSizes } from "../subtraction/lost-sizes.js";
import { KEYS_SHOWN, keyCell, keysSheet } from "./keys.js";
import type { Adding, Count } from "./rules.js";
import type { WORDS } from "./words.js";

type AddingFact = FactOf<typeof WORDS>;

export function explainAdding(position: Adding, { win, budget }: Found<Count, BaseMove>): Working {
  const { piles, target, takes, last } = position;
  const [total] = piles;
  const toGo = target - total;
  const lost = new LostSizes(takes, last, toGo, budget);
  const totalAt = (size: number): number => target - size;

  /** The key numbers that are still ahead, from the target backwards, and no more than a board could draw. */
  const keys = lost.upTo(toGo - 1, DRAWN.line).map(totalAt);
  const ring = (ringed: number[]): Shows => ({
    picture: target <= DRAWN.line ? { lost: ringed.map((key) => [key]) } : undefined,
  });

  const [from, to] = [totalAt(lost.bottom.end), totalAt(lost.bottom.first)];
  const lastKeys = keys.filter((key) => key >= from);
  const facts: AddingFact[] = [{ kind: "lastKeys", stage: "end", from, to, last, shows: ring(lastKeys) }];
  const next = keys[lastKeys.length];
  if (lost.goesByParity) {
    facts.push({ kind: "oddAdding", stage: "pattern", final: to, shows: ring(keys) });
  } else if (total < from) {
    facts.push({ kind: "workBack", stage: "pattern", next, shows: ring(keys.slice(0, lastKeys.length + 1)) });
    if (keys.length > lastKeys.length + 1) facts.push({ kind: "keysBack", keys, shows: ring(keys) });
    const { period } = lost.grundy;
    if (period && keys.length > FEW)
      facts.push({ kind: "keysRepeat", from: totalAt(period.start), length: period.length });
  }

  const ahead = lost.below(toGo, KEYS_SHOWN).map(totalAt);
  const [key] = win?.next.piles ?? piles;
  if (win) {
    const cells = indexes(ahead.length)
      .filter((i) => ahead[i] === key)
      .map(keyCell);
    facts.push({ kind: "reachKey", key, shows: { cells, move: win.move } });
  }
  facts.push({ kind: "noKey", key, isWon: !!win, shows: { position: win?.next } });
  return { facts, sheets: ahead.length > 0 ? [keysSheet(ahead, { en: "Reach", zh: "加到" })] : [] };
}
