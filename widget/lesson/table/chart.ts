/** A table of won and lost positions, as numbered cells, and the moves that lead from one to another. */
import { indexes, largest, sum } from "../../../src/core/piles.js";
import { legalMoves } from "../../../src/games/legal-moves.js";
import { after, amountAt, choices, isOver } from "../../../src/games/referee.js";
import { RULES } from "../../../src/games/rules.js";
import type { Position, TableReply } from "../../../src/types.js";
import { isEqual } from "../../common/equal.js";
import type { Ask } from "../../common/service.js";
import type { Mark } from "./marks.js";

/** Where a move leads. It has no cell if it leaves the table, by splitting a row, say. */
export interface Target {
  position: Position;
  cell: number | undefined;
}

/** Whether a move from this position can leave more piles than it has. */
export function splits(position: Position): boolean {
  return legalMoves(position).some((move) => after(position, move).piles.length > position.piles.length);
}

/** One pile makes a strip, whose cells are its sizes. Two make a grid, where the position a, b is cell a × length + b. */
export class Chart {
  /** The position with the largest sizes. */
  readonly corner: Position;
  readonly marks: Mark[];
  /** By size, in a game where a move may split a pile. What is left is then outside the table, and these decide it. */
  readonly values: number[];
  readonly isGrid: boolean;
  /** Whether the game moves towards larger numbers. */
  readonly countsUp: boolean;
  /** How many sizes the last pile has, from 0. */
  readonly length: number;
  /** The cells from the end of the game backwards, so that every move leads to an earlier one. */
  readonly order: number[];
  /** Whether every move leads to a cell. */
  readonly isClosed: boolean;
  /** One drawing asks several times about the same cell, which may have thousands of moves. */
  #latest: { cell: number; targets: Target[] } | undefined;

  /** It throws if the reply is garbled. */
  constructor({ position, rows, values = [] }: TableReply) {
    const letters = rows.join("");
    if (letters.length !== cellCount(position) || /[^WL]/.test(letters)) throw new RangeError("rows");
    const rules = RULES[position.game];
    const extent = rules.extent(position);
    this.corner = position;
    this.marks = [...letters] as Mark[];
    this.values = values;
    this.isGrid = extent.length > 1;
    this.countsUp = rules.countsUp ?? false;
    this.length = extent[extent.length - 1] + 1;
    // A move lowers the total, or keeps it and moves pieces from the second pile to the first.
    const total = (cell: number): number => sum(this.#pilesAt(cell));
    this.order = indexes(letters.length).sort((a, b) => total(a) - total(b) || b - a);
    if (this.countsUp) this.order.reverse();
    this.isClosed = this.targets(this.opening).every(({ cell }) => cell !== undefined);
  }

  /** A chart of the right shape for this position, for the time before its marks are known. */
  static standIn(position: Position): Chart {
    return new Chart({ position, rows: ["W".repeat(cellCount(position))] });
  }

  /** The cell that is farthest from the end of the game. */
  get opening(): number {
    return this.order[this.order.length - 1];
  }

  #pilesAt(cell: number): number[] {
    return this.isGrid ? [Math.floor(cell / this.length), cell % this.length] : [cell];
  }

  positionAt(cell: number): Position {
    return RULES[this.corner.game].resize(this.corner, this.#pilesAt(cell));
  }

  isEnd(cell: number): boolean {
    return isOver(this.positionAt(cell));
  }

  cellOf(position: Position): number | undefined {
    const [a, b] = position.piles;
    const cell = this.isGrid ? a * this.length + b : a;
    return cell in this.marks && isEqual(this.positionAt(cell), position) ? cell : undefined;
  }

  /** Where the moves from a cell lead. Two moves that reach the same cell count once. */
  targets(cell: number): Target[] {
    if (this.#latest?.cell === cell) return this.#latest.targets;
    const from = this.positionAt(cell);
    const reached = new Set<number | undefined>();
    const targets: Target[] = [];
    for (const move of legalMoves(from)) {
      const position = after(from, move);
      const target = { position, cell: this.cellOf(position) };
      if (target.cell === undefined || !reached.has(target.cell)) targets.push(target);
      reached.add(target.cell);
    }
    this.#latest = { cell, targets };
    return targets;
  }

  /** A lost position in the table that a move from this cell reaches. */
  lostTarget(cell: number): Position | undefined {
    return this.targets(cell).find((target) => target.cell !== undefined && this.marks[target.cell] === "L")
      ?.position;
  }

  /** The amounts that win from a size. Only a closed strip can tell. */
  winningTakes(size: number): number[] {
    const from = this.positionAt(size);
    const amounts = indexes(choices(from, 0)).map((index) => amountAt(from, index));
    return amounts.filter((take) => this.marks[this.countsUp ? size + take : size - take] === "L");
  }
}

/** Where a move may split a pile, the chart needs the values of a single pile too. */
export async function loadChart(corner: Position, ask: Ask, signal?: AbortSignal): Promise<Chart> {
  const onePile = RULES[corner.game].resize(corner, [largest(corner.piles)]);
  const readValues = ({ values = [] }: TableReply): number[] => values.map(Number);
  const values = splits(corner)
    ? await ask("table", { ...onePile, values: true }, readValues, signal)
    : undefined;
  return ask("table", corner, ({ rows }) => new Chart({ position: corner, rows, values }), signal);
}

function cellCount(position: Position): number {
  return RULES[position.game].extent(position).reduce((cells, size) => cells * (size + 1), 1);
}
