import type { FactOf, Sheet, Shows, Working } from "../../core/working/facts.js";
import { allButOne, SET_APART } from "../../core/working/spare.js";
import { type Fibonacci, fibonacci } from "./rules.js";
import { FIBONACCI, spareStone, terms } from "./terms.js";
import type { WORDS } from "./words.js";

export function explain(position: Fibonacci): Working {
  const { piles, limit } = position;
  const spare = spareStone(position);
  const found = terms(position);
  const sizes = found.map((term) => term.size);
  const groups = [[spare, ...sizes].filter(Boolean).map((size) => ({ size, count: 1 }))];
  const pinned = spare ? { pinned: spare } : {};
  const facts: FactOf<typeof WORDS>[] = spare ? [SET_APART] : [];
  const smallest = sizes.at(-1);
  if (smallest === undefined) return { facts: allButOne(undefined), sheets: [], groups };

  const parts = FIBONACCI.slice(2).filter((size) => size <= piles[0]);
  const lit: Shows = {
    groups: [{ pile: 0, group: groups[0].length - 1 }],
    cells: [{ table: "terms", row: sizes.length - 1, column: 0 }],
  };
  const move = smallest <= limit ? { pile: 0, take: smallest } : undefined;
  facts.push(
    {
      kind: "parts",
      stage: "parts",
      sizes,
      isRest: spare > 0,
      shows: { picture: { ...pinned, parts: parts.reverse() } },
    },
    { kind: "smallestPart", smallest, limit, shows: { ...lit, move } },
  );
  const next = move && fibonacci.play(position, move);
  const part = next ? sizes.at(-2) : smallest;
  const shows = { position: next };
  facts.push(
    part
      ? { kind: "outOfReach", left: next?.piles, part, limit: (next ?? position).limit, shows }
      : { kind: "lastOne", tellsLastMove: true, isWon: true, shows },
  );
  const sheet: Sheet = {
    id: "terms",
    caption: { en: "The Fibonacci parts", zh: "拆成斐波那契数" },
    columns: [
      { en: "Part", zh: "一份" },
      { en: "With all smaller parts", zh: "连同更小的各份" },
    ],
    rows: found.map((term) => ({ cells: [term.size, term.sum], marked: term.wins ? [1] : [] })),
    key: { en: "Taking this many wins", zh: "拿这么多能赢" },
  };
  return { facts, sheets: [sheet], groups };
}
