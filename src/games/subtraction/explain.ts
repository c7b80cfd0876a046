import { indexes, largest, nonEmpty } from "../../core/piles.js";
import type { BaseMove } from "../../core/rules.js";
import type { Found } from "../../core/solver.js";
import type { WithTakes } from "../../core/taking.js";
import { Columns } from "../../core/working/columns.js";
import { DRAWN, type FactOf, type Sheet, type Shows, type Working } from "../../core/working/facts.js";
import { sizesToShow, valueCells, valued, valueFacts, valuesSheet } from "../../core/working/values.js";
import { grundyFor } from "./grundy.js";
import { subtraction } from "./rules.js";
import type { WORDS } from "./words.js";

type SubtractionFact = FactOf<typeof WORDS>;

export function explain(position: WithTakes, found: Found<WithTakes, BaseMove>): Working {
  const { piles, takes, last } = position;
  const { win, budget } = found;
  const grundy = grundyFor(takes, largest(piles), budget);
  const isLost = (size: number): boolean => grundy.at(size) === (last === "loses" ? 1 : 0);
  if (nonEmpty(piles).length === 1) return onePile(position, found, isLost);

  const size = win ? win.next.piles[win.move.pile] : 0;
  const sizes = sizesToShow(piles, [size]);
  const worth = valued(piles, grundy, DRAWN.pile);
  const columns = new Columns({ ...worth, pileName: subtraction.pileName });
  const to = grundy.at(size);
  const how: SubtractionFact = { kind: "worth", size, value: to };
  return {
    facts: [...valueFacts(worth, sizes, grundy), ...columns.argue(last, win && { ...win, to, how })],
    sheets: [valuesSheet(sizes, grundy, isLost), columns.sheet()],
  };
}

/** One pile needs no values, only the sizes that are lost. */
function onePile(
  { piles, takes, last }: WithTakes,
  { win, budget }: Found<WithTakes, BaseMove>,
  isLost: (size: number) => boolean,
): Working {
  const size = largest(piles);
  const grundy = grundyFor(takes, size, budget);
  const reached = takes.filter((take) => take <= size).map((take) => size - take);
  const left = win && size - win.move.take;
  const sizes = sizesToShow([size], left === undefined ? reached : [left, ...reached]);
  const upTo = Math.min(size, DRAWN.pile);
  const lost = indexes(upTo + 1).filter(isLost);
  const flag = (flagged: number[]): Shows => ({
    cells: valueCells(sizes, flagged),
    picture: size === upTo ? { lost: flagged.map((n) => piles.map((each) => each && n)) } : undefined,
  });

  // The sizes from which no move is left or, if the last move loses, from which every move is the last.
  const first = last === "wins" ? 0 : takes[0];
  const end = Math.min(first + takes[0] - 1, size);
  const facts: SubtractionFact[] = [
    { kind: "bottom", stage: "end", first, end, shows: flag(lost.filter((n) => n <= end)) },
  ];
  const next = lost.find((n) => n > end);
  if (size > end)
    facts.push({
      kind: "climb",
      stage: "pattern",
      next,
      shows: flag(lost.filter((n) => n <= (next ?? end))),
    });
  if (lost.some((n) => n > (next ?? upTo))) facts.push({ kind: "lostSizes", lost, upTo, shows: flag(lost) });
  // A named set such as the squares is cut off at the pile, and a short stretch may repeat by chance.
  const { period } = grundy;
  const isSeen =
    period && period.length > 2 && size >= 2 * Math.max(largest(takes), period.start + period.length);
  if (period && (isSeen || size > upTo)) facts.push({ kind: "period", ...period, upTo: size });
  if (win && left !== undefined) {
    const cells = valueCells(sizes, [left]);
    facts.push({ kind: "reachLost", size: left, shows: { piles: [win.move.pile], cells, move: win.move } });
  }
  facts.push({
    kind: "stranded",
    size: left ?? size,
    left: win && [left ?? 0],
    shows: { position: win?.next },
  });

  const sheet = valuesSheet(sizes, grundy, isLost);
  const verdicts = sizes.map((n) => (isLost(n) ? { en: "lost", zh: "败" } : { en: "won", zh: "胜" }));
  const rows: Sheet["rows"] = [{ ...sheet.rows[0], cells: [{ en: "To face", zh: "胜负" }, ...verdicts] }];
  return { facts, sheets: [{ ...sheet, caption: { en: "The lost sizes", zh: "必败的数目" }, rows }] };
}
