/** What a reader has done with a table: the cell chosen, how far the steps have come, and the marks made. */
import type { Mode } from "../../../src/setup/table.js";
import type { Chart, Mark } from "./chart.js";

export class Worksheet {
  readonly chart: Chart;
  readonly mode: Mode;
  /** The marks on show, by cell. */
  marks: (Mark | undefined)[] = [];
  chosen = 0;
  /** In `steps`, the last cell that is filled in, as an index of the chart's `order`. */
  step = 0;
  /** In `fill`, the pupil's marks as they stood at the last check. */
  checked: (Mark | undefined)[] | undefined;

  constructor(chart: Chart, mode: Mode) {
    this.chart = chart;
    this.mode = mode;
    this.marks = chart.marks.map((mark, cell) => (mode === "show" || chart.isEnd(cell) ? mark : undefined));
    this.chosen = this.#firstBlank() ?? chart.order[chart.order.length - 1];
    if (mode === "steps") this.goTo(0);
  }

  goTo(step: number): void {
    const { order, marks } = this.chart;
    this.step = step;
    this.chosen = order[step];
    this.marks = [];
    for (const cell of order.slice(0, step + 1)) this.marks[cell] = marks[cell];
  }

  get canMark(): boolean {
    return this.mode === "fill" && !this.chart.isEnd(this.chosen);
  }

  /** Marks the chosen cell, and goes on to the first that is wrong, or else blank. */
  mark(mark: Mark): void {
    this.marks[this.chosen] = mark;
    this.chosen = this.#firstWrong() ?? this.#firstBlank() ?? this.chosen;
  }

  /** Goes to the earliest wrong mark, since later ones may only follow from it. */
  check(): void {
    this.checked = [...this.marks];
    this.chosen = this.#firstWrong() ?? this.chosen;
  }

  isWrong(cell: number): boolean {
    return this.isKnown(cell) && this.marks[cell] !== this.chart.marks[cell];
  }

  /** Whether the reader may be told the truth about a cell. */
  isKnown(cell: number): boolean {
    const mark = this.marks[cell];
    return !!mark && (this.mode !== "fill" || this.checked?.[cell] === mark);
  }

  #firstWrong(): number | undefined {
    return this.chart.order.find((cell) => this.isWrong(cell));
  }

  #firstBlank(): number | undefined {
    return this.chart.order.find((cell) => !this.marks[cell]);
  }
}
