import { quotient, remainder } from "../../core/arithmetic.js";
import type { Group } from "../../core/explanation.js";
import { indexes, largest, nonEmpty, withOnlyPileAt } from "../../core/piles.js";
import type { BaseMove } from "../../core/rules.js";
import type { Found, Win } from "../../core/solver.js";
import { Columns, fewer } from "../../core/working/columns.js";
import {
  DRAWN,
  type FactOf,
  HEADINGS,
  PILES_SHOWN,
  type Sheet,
  type Shows,
  type Working,
} from "../../core/working/facts.js";
import { LISTED } from "../../core/working/phrases.js";
import { allButOne, SET_APART } from "../../core/working/spare.js";
import { asText } from "../../words/built-in.js";
import { pileNamer } from "../describe.js";
import { type Beans, beans } from "./rules.js";
import type { WORDS } from "./words.js";

type BeanFact = FactOf<typeof WORDS>;

/** A pile as what is set apart, its full rounds, and its remainder. */
function partsOf(size: number, round: number, spare: number): Group[] {
  const rest = Math.max(size - spare, 0);
  return [
    { size: size - rest, count: 1 },
    { size: round, count: quotient(rest, round) },
    { size: remainder(rest, round), count: 1 },
  ];
}

/** A row for each pile. Its last cell is the remainder. */
function remaindersSheet(piles: number[], round: number, spare: number): Sheet {
  const apart = spare ? [{ en: "Set apart", zh: "放在一边" }] : [];
  const columns = [HEADINGS.pile, HEADINGS.size, ...apart, { en: "Rounds", zh: "组数" }, HEADINGS.remainder];
  const rows = piles.map((size, pile) => {
    const [kept, full, loose] = partsOf(size, round, spare);
    const cells = [asText(beans.pileName(pile)), size, ...(spare ? [kept.size] : []), full.count, loose.size];
    return { cells, marked: [columns.length - 1] };
  });
  return {
    id: "remainders",
    caption: { en: `In rounds of ${round}`, zh: `每 ${round} 个一组` },
    columns,
    rows,
    key: { en: "What is left over, which alone decides the game", zh: "余数，胜负只看它" },
  };
}

export function explain(position: Beans, { win }: Found<Beans, BaseMove>): Working {
  const { piles, limit, last } = position;
  const round = limit + 1;
  const counted = nonEmpty(piles);
  const spare = counted.length === 1 && last === "loses" ? 1 : 0;
  const shown = piles.slice(0, PILES_SHOWN);
  const groups = shown.map((size) =>
    partsOf(size, round, spare).filter((part) => part.size * part.count > 0),
  );
  const remainders = remaindersSheet(shown, round, spare);
  const cells = shown.map((_, row) => ({ table: remainders.id, row, column: remainders.columns.length - 1 }));

  const hasRound = largest(piles) >= round;
  const values = piles.map((size) => remainder(size, round));
  const columns = new Columns({
    piles,
    values,
    counted,
    pileName: pileNamer(beans),
    valueHeading: HEADINGS.remainder,
    what: hasRound ? { en: "each remainder", zh: "每个余数" } : { en: "each pile", zh: "每一堆" },
    picture: hasRound ? { round } : {},
  });
  const sheets = piles.length > 1 ? [remainders, columns.sheet()] : [remainders];
  if (counted.length === 1) {
    const [pile] = counted;
    // A won pile has a remainder, which is its last group.
    const loose = win && groups[pile] ? [{ pile, group: groups[pile].length - 1 }] : [];
    return { facts: onePile(position, win, { piles: [pile], groups: loose, cells }), sheets, groups };
  }

  const loose = counted.length > LISTED ? [] : counted.map((pile) => values[pile]);
  const opening: BeanFact = hasRound
    ? { kind: "remainders", stage: "rounds", round, loose, shows: { cells, picture: { round } } }
    : { kind: "noRounds", stage: "values", limit };
  const to = win ? remainder(win.next.piles[win.move.pile], round) : 0;
  const breaking: BeanFact = { kind: "breakRound", to };
  const change = win && {
    ...win,
    pile: win.move.pile,
    to,
    how: to > values[win.move.pile] ? breaking : fewer(win.move),
  };
  return { facts: [opening, ...columns.argue(last, change)], sheets, groups };
}

/** One pile needs no columns: whoever is left with full rounds loses. `onRemainder` points at its remainder. */
function onePile({ piles, limit, last }: Beans, win: Win<Beans> | undefined, onRemainder: Shows): BeanFact[] {
  const size = largest(piles);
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
    { kind: "leftOver", rounds, loose, shows: { ...onRemainder, move: win?.move } },
    {
      kind: "trail",
      left: win && [size - loose],
      sizes: { first: size - loose - round, step: -round, final: spare },
      shows: { position: win?.next, picture: { ...picture, ...lost } },
    },
  ];
}
