import { quotient, remainder } from "../../core/arithmetic.js";
import type { Group } from "../../core/explanation.js";
import { indexes, nonEmpty, withOnlyPileAt } from "../../core/piles.js";
import type { BaseMove } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import { Columns, fewer } from "../../core/working/columns.js";
import {
  DRAWN,
  type FactOf,
  HEADINGS,
  PILES_SHOWN,
  type Sheet,
  type Working,
} from "../../core/working/facts.js";
import { LISTED } from "../../core/working/phrases.js";
import { allButOne, SET_APART } from "../../core/working/spare.js";
import { type Beans, beans } from "./rules.js";
import type { WORDS } from "./words.js";

type BeanFact = FactOf<typeof WORDS>;

export function explain(position: Beans, { win }: Found<Beans, BaseMove>): Working {
  const { piles, limit, last } = position;
  const round = limit + 1;
  const counted = nonEmpty(piles);
  const spare = counted.length === 1 && last === "loses" ? 1 : 0;
  /** What is set apart, the full rounds, and the remainder. */
  const partsOf = (size: number): Group[] => [
    { size: Math.min(spare, size), count: 1 },
    { size: round, count: quotient(Math.max(size - spare, 0), round) },
    { size: remainder(Math.max(size - spare, 0), round), count: 1 },
  ];
  const parts = piles.slice(0, PILES_SHOWN).map(partsOf);
  const groups = parts.map((each) => each.filter(({ size, count }) => size * count > 0));
  const apart = spare ? [{ en: "Set apart", zh: "放在一边" }] : [];
  const remainders: Sheet = {
    id: "remainders",
    caption: { en: `In rounds of ${round}`, zh: `每 ${round} 个一组` },
    columns: [HEADINGS.pile, HEADINGS.size, ...apart, { en: "Rounds", zh: "组数" }, HEADINGS.remainder],
    rows: parts.map(([kept, full, loose], pile) => ({
      cells: [beans.pileName(pile), piles[pile], ...apart.map(() => kept.size), full.count, loose.size],
      marked: [3 + spare],
    })),
    key: { en: "What is left over, which alone decides the game", zh: "余数，胜负只看它" },
  };
  const values = piles.map((size) => remainder(size, round));
  const columns = new Columns({
    piles,
    values,
    counted,
    pileName: beans.pileName,
    valueHeading: HEADINGS.remainder,
    what: { en: "each remainder", zh: "每个余数" },
    picture: { round },
  });
  const cells = parts.map((_, row) => ({ table: remainders.id, row, column: 3 + spare }));
  if (counted.length === 1) {
    const [pile] = counted;
    const facts = onePile(position, piles[pile], win);
    const loose = win && groups[pile] ? [{ pile, group: groups[pile].length - 1 }] : [];
    const counting = facts.find(({ kind }) => kind === "leftOver");
    if (counting) counting.shows = { ...counting.shows, piles: [pile], groups: loose, cells };
    return { facts, sheets: [remainders], groups };
  }

  const loose = counted.length > LISTED ? [] : counted.map((pile) => values[pile]);
  const opening: BeanFact = {
    kind: "remainders",
    stage: "rounds",
    round,
    loose,
    shows: { cells, picture: { round } },
  };
  const to = win ? remainder(win.next.piles[win.move.pile], round) : 0;
  const breaking: BeanFact = { kind: "breakRound", to };
  const change = win && { ...win, to, how: to > values[win.move.pile] ? breaking : fewer(win.move) };
  return { facts: [opening, ...columns.argue(last, change)], sheets: [remainders, columns.sheet()], groups };
}

/** One pile needs no columns: whoever is left with full rounds loses. */
function onePile(
  { piles, limit, last }: Beans,
  size: number,
  win: Found<Beans, BaseMove>["win"],
): BeanFact[] {
  const round = limit + 1;
  const spare = last === "loses" ? 1 : 0;
  const rounds = quotient(size - spare, round);
  const loose = remainder(size - spare, round);
  if (rounds === 0 && spare) return allButOne(win);
  const picture = spare ? { pinned: spare, round } : { round };
  const lost = size <= DRAWN.pile && {
    lost: indexes(rounds + 1).map((i) => withOnlyPileAt(piles, spare + i * round)),
  };
  return [
    ...(spare ? [SET_APART] : []),
    { kind: "rounds", stage: "rounds", round, shows: { picture } },
    { kind: "leftOver", rounds, loose, shows: { move: win?.move } },
    {
      kind: "trail",
      left: win && [size - loose],
      sizes: { first: size - loose - round, step: -round, final: spare },
      shows: { position: win?.next, picture: { ...picture, ...lost } },
    },
  ];
}
