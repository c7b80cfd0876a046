import { largest, withOnlyPileAt } from "../../core/piles.js";
import type { BaseMove } from "../../core/rules.js";
import type { Found, Win } from "../../core/solver.js";
import type { WithTakes } from "../../core/taking.js";
import { Columns } from "../../core/working/columns.js";
import { DRAWN, type FactOf, type Sheet, type Shows, type Working } from "../../core/working/facts.js";
import { sizesToShow, valueCells, valued, valueFacts, valuesSheet } from "../../core/working/values.js";
import { pileNamer } from "../describe.js";
import { LostSizes } from "./lost-sizes.js";
import { subtraction } from "./rules.js";
import type { WORDS } from "./words.js";

type SubtractionFact = FactOf<typeof WORDS>;

export function explain(position: WithTakes, { win, budget }: Found<WithTakes, BaseMove>): Working {
  const { piles, takes, last } = position;
  const lost = new LostSizes(takes, last, largest(piles), budget);
  const { grundy } = lost;
  const worth = valued(piles, grundy, DRAWN.pile);
  const columns = new Columns({ ...worth, pileName: pileNamer(subtraction) });
  if (worth.counted.length === 1) {
    const { facts, sheets } = onePile(position, lost, win);
    return { facts, sheets: piles.length > 1 ? [...sheets, columns.sheet()] : sheets };
  }

  const size = win ? win.next.piles[win.move.pile] : 0;
  const sizes = sizesToShow(piles, [size]);
  const to = grundy.at(size);
  const how: SubtractionFact = { kind: "worth", size, value: to };
  return {
    facts: [
      ...valueFacts(worth, sizes, grundy),
      ...columns.argue(last, win && { ...win, pile: win.move.pile, to, how }),
    ],
    sheets: [valuesSheet(sizes, grundy, (each) => lost.has(each)), columns.sheet()],
  };
}

/** One pile needs no values, only the sizes that are lost. */
function onePile(position: WithTakes, lost: LostSizes, win: Win | undefined): Working {
  const { piles, takes } = position;
  const size = largest(piles);
  /** The lost size at which the argument ends. */
  const faced = size - (win?.move.take ?? 0);
  const reached = takes.filter((take) => take <= size).map((take) => size - take);
  const sizes = sizesToShow([size], [faced, ...reached]);
  const flag = (flagged: number[]): Shows => ({
    cells: valueCells(sizes, flagged),
    picture: size <= DRAWN.pile ? { lost: flagged.map((each) => withOnlyPileAt(piles, each)) } : undefined,
  });

  const facts = findLostSizes(position, lost, flag);
  if (win) {
    const shows = { piles: [win.move.pile], cells: valueCells(sizes, [faced]), move: win.move };
    facts.push({ kind: "reachLost", size: faced, shows });
  }
  facts.push({ kind: "stranded", size: faced, left: win && [faced], shows: { position: win?.next } });
  return { facts, sheets: [lostSizesSheet(sizes, lost)] };
}

/** Works up from the end of the game to the pile. `flag` marks some sizes on the board and in the table. */
function findLostSizes(
  { piles, takes }: WithTakes,
  lost: LostSizes,
  flag: (sizes: number[]) => Shows,
): SubtractionFact[] {
  const size = largest(piles);
  const upTo = Math.min(size, DRAWN.pile);
  const listed = lost.upTo(upTo);
  const { first, end } = lost.bottom;
  const lowest = listed.filter((each) => each <= end);
  const facts: SubtractionFact[] = [{ kind: "bottom", stage: "end", first, end, shows: flag(lowest) }];
  if (size === end) return facts;
  if (lost.goesByParity) {
    facts.push({ kind: "allOdd", stage: "pattern" }, { kind: "byParity", final: first, shows: flag(listed) });
    return facts;
  }

  const next = listed[lowest.length];
  facts.push({ kind: "climb", stage: "pattern", next, shows: flag(listed.slice(0, lowest.length + 1)) });
  if (listed.length > lowest.length + 1)
    facts.push({ kind: "lostSizes", lost: listed, upTo, shows: flag(listed) });

  const { period } = lost.grundy;
  if (!period) return facts;
  // A named set such as the squares is cut off at the pile, and a short stretch may repeat by chance.
  const isSeenTwice = period.length > 2 && size >= 2 * Math.max(largest(takes), period.start + period.length);
  if (isSeenTwice || size > upTo) facts.push({ kind: "period", ...period, upTo: size });
  return facts;
}

/** The table of values, with "won" or "lost" in place of each value. */
function lostSizesSheet(sizes: number[], lost: LostSizes): Sheet {
  const sheet = valuesSheet(sizes, lost.grundy, (size) => lost.has(size));
  const verdicts = sizes.map((size) => (lost.has(size) ? { en: "lost", zh: "败" } : { en: "won", zh: "胜" }));
  const rows = [{ ...sheet.rows[0], cells: [{ en: "To face", zh: "胜负" }, ...verdicts] }];
  return { ...sheet, caption: { en: "The lost sizes", zh: "必败的数目" }, rows };
}
