/** The reply to `/table`. */

import type { Budget } from "../core/budget.js";
import { fieldError } from "../core/error.js";
import { indexes } from "../core/piles.js";
import { type FieldName, RULES } from "../games/rules.js";
import { SOLVERS } from "../games/solvers.js";
import type { Position, TableReply } from "../types.js";

export interface TableQuestion {
  position: Position;
  values: boolean;
  /** The most cells allowed. */
  cells: number;
}

export function answerTable({ position, values, cells }: TableQuestion, budget: Budget): TableReply {
  const { game, piles } = position;
  if (piles.length > 2) {
    throw fieldError(
      "invalid_input",
      "piles",
      `piles must be one or two numbers in a table, not ${piles.length}.`,
    );
  }
  const rules = RULES[game];
  const solver = SOLVERS[game];
  const extent = rules.extent(position);
  const lengths = extent.map((size) => size + 1);
  if (lengths.reduce((a, b) => a * b) > cells) {
    const own = rules.countsUp ? (Object.keys(rules.fields) as FieldName[]) : [];
    const field = own.find((name) => position[name] === extent[0]) ?? "piles";
    const message = `${field} gives a table of ${lengths.join(" × ")} cells, and it may have at most ${cells}.`;
    throw fieldError("limit_exceeded", field, message);
  }

  const sizes = indexes(lengths[lengths.length - 1]);
  const letter = (cell: number[]): string =>
    solver.isLost(rules.resize(position, cell), budget) ? "L" : "W";
  if (piles.length === 2) {
    return { position, rows: indexes(lengths[0]).map((a) => sizes.map((b) => letter([a, b])).join("")) };
  }
  const reply: TableReply = { position, rows: [sizes.map((size) => letter([size])).join("")] };
  const { value } = solver;
  if (values && value) reply.values = sizes.map((size) => value(rules.resize(position, [size]), budget));
  return reply;
}
