/** A table of won and lost positions as cells numbered row by row, and the reasoning that fills it in. */
import { indexes, sum } from "../../../src/core/piles.js";
import { legalMoves } from "../../../src/games/legal-moves.js";
import { after, isOver } from "../../../src/games/referee.js";
import { RULES } from "../../../src/games/rules.js";
import type { Position, TableReply } from "../../../src/types.js";
import type { Mark } from "./marks.js";

export type { Mark };

/** Where a move leads. It has no cell if it leaves the table, by splitting a row, say. */
export interface Target {
  position: Position;
  cell: number | undefined;
}

/** The widest strip that a phone shows whole. */
export const MAX_WRAP = 12;

/** Whether a move from this position can leave more piles than it has. */
export function splits(position: Position): boolean {
  return legalMoves(position).some((move) => after(position, move).piles.length > position.piles.length);
}

export class Chart {
  readonly position: Position;
  readonly marks: Mark[];
  /** By size, where a move may split a pile: what is left is then outside the table, and these decide it. */
  readonly values: number[];
  readonly isGrid: boolean;
  /** The length of the reply's rows. */
  readonly width: number;
  /** The cells from the end of the game backwards, so that every move leads to an earlier one. */
  readonly order: number[];
  /** One drawing asks several times about the same cell, which may have thousands of moves. */
  #last: { cell: number; targets: Target[] } | undefined;

  /** It throws if the reply is garbled. */
  constructor({ position, rows, values = [] }: TableReply) {
    const extent = RULES[position.game].extent(position);
    this.position = position;
    this.marks = [...rows.join("")] as Mark[];
    this.values = values;
    this.isGrid = extent.length > 1;
    this.width = extent[extent.length - 1] + 1;
    const count = this.width * (this.isGrid ? extent[0] + 1 : 1);
    if (!new RegExp(`^[WL]{${count}}$`).test(rows.join(""))) throw new RangeError("rows");
    // A move lowers the total, or keeps it and lowers the second pile. Counting up ends at the far end.
    const total = (cell: number): number => sum(this.pilesAt(cell));
    this.order = indexes(count).sort((a, b) => total(a) - total(b) || b - a);
    if (!this.isEnd(0)) this.order.reverse();
  }

  /** As large as this position's table, for the time before its marks are known. */
  static standIn(position: Position): Chart {
    const count = RULES[position.game].extent(position).reduce((cells, size) => cells * (size + 1), 1);
    return new Chart({ position, rows: ["W".repeat(count)] });
  }

  pilesAt(cell: number): number[] {
    return this.isGrid ? [Math.floor(cell / this.width), cell % this.width] : [cell];
  }

  positionAt(cell: number): Position {
    return RULES[this.position.game].resize(this.position, this.pilesAt(cell));
  }

  isEnd(cell: number): boolean {
    return isOver(this.positionAt(cell));
  }

  cellOf(position: Position): number | undefined {
    const [a, b] = position.piles;
    const cell = this.isGrid ? a * this.width + b : a;
    const there = this.marks[cell] && this.positionAt(cell);
    const isSame = there && `${there.piles}` === `${position.piles}` && there.limit === position.limit;
    return isSame ? cell : undefined;
  }

  /** Where the moves from a cell lead, each place once. */
  targets(cell: number): Target[] {
    if (this.#last?.cell === cell) return this.#last.targets;
    const from = this.positionAt(cell);
    const reached = legalMoves(from).map((move) => after(from, move));
    const distinct = new Map(reached.map((position) => [`${position.piles}`, position]));
    const targets = [...distinct.values()].map((position) => ({ position, cell: this.cellOf(position) }));
    this.#last = { cell, targets };
    return targets;
  }

  /** A length of row at which the pattern stands in columns, or 10 if no short one repeats. */
  wrap(): number {
    const { marks } = this;
    const settled = marks.slice(marks.length >> 2);
    const repeats = (period: number): boolean =>
      period < settled.length - 1 && settled.slice(period).every((mark, i) => mark === settled[i]);
    const fitting = indexes(MAX_WRAP + 1).filter((wrap) => wrap > 3 && repeats(wrap));
    return fitting.find((wrap) => wrap * 8 >= marks.length) ?? fitting.pop() ?? Math.min(marks.length, 10);
  }
}
