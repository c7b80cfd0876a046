/** The set-up of `<beanstone-table>`. */
import { Fault } from "../core/fault.js";
import { HTTP_LIMITS } from "../core/limits.js";
import { figure } from "../core/text.js";
import { FIELD_NAMES, RULES } from "../games/rules.js";
import type { Position } from "../types.js";
import type { Attributes } from "./attributes.js";
import type { Followed } from "./game.js";
import { nameIn, pilesIn, wholeIn } from "./parse.js";
import { dealOf, positionOf, type Start, usualPiles } from "./start.js";
import { isDealt, type Notation, readDeal, readNotation, readValues, type Values } from "./values.js";

const MODES = ["show", "steps", "fill"] as const;
const MAX_LABEL = 4;
/** One pile makes a strip, and two a grid. */
export const TABLE_PILES = 2;

export type Mode = (typeof MODES)[number];

export interface TableSetup extends Start {
  values: Values;
  mode: Mode;
  wrap: number | undefined;
  /** The author's own, for won and for lost. */
  labels: [won: string, lost: string] | undefined;
  notation: Notation;
}

export function readTable(attributes: Attributes, followed?: Followed): TableSetup {
  const values = readValues(attributes, followed?.values);
  return {
    ...(isDealt(attributes)
      ? readDealtTable(attributes, values)
      : readFixedTable(attributes, values, followed)),
    values,
    mode: nameIn(attributes, "mode", MODES) ?? "show",
    wrap: wholeIn(attributes, "wrap", 2, 100),
    labels: readLabels(attributes),
    notation: readNotation(attributes),
  };
}

/** Piles that were typed must all fit. Of any others, a table shows as many as it can. */
function readFixedTable(attributes: Attributes, values: Values, followed?: Followed): Start {
  const offered = followed?.start.piles ?? usualPiles(values);
  const piles = pilesIn(attributes) ?? (followed?.hasTypedPiles ? offered : offered.slice(0, TABLE_PILES));
  return { start: cornerOf(positionOf(values, piles)) };
}

function readDealtTable(attributes: Attributes, values: Values): Start {
  const chosen = readDeal(attributes);
  const { pileCount = Math.min(usualPiles(values).length, TABLE_PILES) } = chosen;
  const dealt = dealOf(values, { ...chosen, pileCount });
  if (pileCount <= TABLE_PILES) return dealt;
  throw new Fault("pile-count", { en: "must be 1 or 2 for a table.", zh: "只能是 1 或 2，才能画成胜负表。" });
}

/** The field that says how far a table of this position goes. */
export function reachField(position: Position): string {
  const [reach] = RULES[position.game].extent(position);
  if (reach === position.piles[0]) return "piles";
  return FIELD_NAMES.find((name) => position[name] === reach) ?? "piles";
}

/** The far corner of this position's table. If no table can hold it, the fault is laid on `field`. */
export function cornerOf(position: Position, field = reachField(position)): Position {
  const { extent, resize } = RULES[position.game];
  const sizes = extent(position);
  if (sizes.length > TABLE_PILES)
    throw new Fault(field, {
      en: "must be one or two numbers for a table.",
      zh: "只能是一个或两个数，才能画成胜负表。",
    });
  const cells = sizes.reduce((product, size) => product * (size + 1), 1);
  if (cells <= HTTP_LIMITS.cells) return resize(position, sizes);
  const most = figure(HTTP_LIMITS.cells);
  throw new Fault(field, {
    en: `must be smaller: a table has at most ${most} cells.`,
    zh: `太大了：胜负表最多 ${most} 格。`,
  });
}

function readLabels({ labels }: Attributes): TableSetup["labels"] {
  if (labels === undefined) return undefined;
  const [won, lost, ...more] = labels.split(/[,，、､]/).map((label) => label.trim());
  const isShort = (label = ""): boolean => label !== "" && [...label].length <= MAX_LABEL;
  if (isShort(won) && isShort(lost) && won !== lost && more.length === 0) return [won, lost];
  throw new Fault("labels", {
    en: `must be two different labels of up to ${MAX_LABEL} characters, for won and lost: N,P.`,
    zh: `必须是胜、败两个不同的标记，各不超过 ${MAX_LABEL} 个字，例如 N,P。`,
  });
}
