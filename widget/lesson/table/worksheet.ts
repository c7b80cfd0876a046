/** What a reader has done with a table: the cell chosen, how far the steps have come, and the marks made. */
import type { Mode } from "../../../src/setup/table.js";
import type { Chart } from "./chart.js";
import type { Mark } from "./marks.js";

export class Worksheet {
  readonly chart: Chart;
  readonly mode: Mode;
  /** The marks on show, by cell. */
  marks: (Mark | undefined)[] = [];
  chosen = 0;
  /** In `steps`, the last cell that is filled in, as an index of the chart's `order`. */
  step = 0;
  /** The length of a strip's rows, if the reader has chosen one. */
  wrap: number | undefined;
  areTakesShown = false;
  isFormulaAsked = false;
  /** Whether the pupil is being asked if the marks are really to be cleared. */
  isConfirming = false;
  /** In `fill`, the latest thing that the pupil must be told of, until they change a mark. */
  notice: "checked" | "damaged" | undefined;
  /** In `fill`, the cells that the pupil has marked since the last check. */
  readonly #unchecked = new Set<number>();

  constructor(chart: Chart, mode: Mode) {
    this.chart = chart;
    this.mode = mode;
    this.clear();
    if (mode === "steps") this.goTo(0);
  }

  /** Leaves only the marks that are given, and puts away whatever would tell the others. */
  clear(): void {
    const { chart, mode } = this;
    this.marks = chart.marks.map((mark, cell) => (mode === "show" || chart.isEnd(cell) ? mark : undefined));
    this.chosen = this.#firstBlank() ?? chart.opening;
    this.#unchecked.clear();
    this.notice = undefined;
    this.areTakesShown = false;
    this.isFormulaAsked = false;
  }

  goTo(step: number): void {
    const { order, marks } = this.chart;
    this.step = step;
    this.chosen = order[step];
    this.marks = marks.map(() => undefined);
    for (const cell of order.slice(0, step + 1)) this.marks[cell] = marks[cell];
  }

  get canMark(): boolean {
    return this.mode === "fill" && !this.chart.isEnd(this.chosen);
  }

  /** Marks the chosen cell, and goes on to the first that is wrong, or else blank. */
  mark(mark: Mark): void {
    if (this.marks[this.chosen] !== mark) {
      this.marks[this.chosen] = mark;
      this.#unchecked.add(this.chosen);
      this.notice = undefined;
    }
    this.#goOn();
  }

  /** Goes to the earliest wrong mark, since later ones may only follow from it. */
  check(): void {
    this.#unchecked.clear();
    this.notice = "checked";
    this.chosen = this.#firstWrong() ?? this.chosen;
  }

  /** Whether the reader may be told the truth about a cell. */
  isKnown(cell: number): boolean {
    return this.marks[cell] !== undefined && !this.#unchecked.has(cell);
  }

  isWrong(cell: number): boolean {
    return this.isKnown(cell) && this.marks[cell] !== this.chart.marks[cell];
  }

  /** Whether a pupil has marks yet to make, mend or check. Until then, the answers are not on offer. */
  get isUnsolved(): boolean {
    return this.mode === "fill" && this.chart.order.some((cell) => !this.isKnown(cell) || this.isWrong(cell));
  }

  /** The values on show, by size. A value tells whether its size is lost, so it waits for its step, or for the pupil. */
  get values(): number[] {
    const { values, isGrid } = this.chart;
    if (this.isUnsolved) return [];
    return this.mode === "steps" && !isGrid ? values.slice(0, this.step + 1) : values;
  }

  /**
   * The pupil's marks as text, a letter for each cell: a capital if it has been checked, and a dash if it is blank or
   * was given. Saved addresses hold this, so its meaning must never change.
   */
  save(): string {
    const letters = this.marks.map((mark, cell) => {
      if (!mark || this.chart.isEnd(cell)) return "-";
      return this.#unchecked.has(cell) ? mark.toLowerCase() : mark;
    });
    while (letters.at(-1) === "-") letters.pop();
    return letters.join("");
  }

  restore(saved: string): void {
    if (saved.length > this.marks.length || !/^[WLwl-]+$/.test(saved)) {
      this.notice = "damaged";
      return;
    }
    [...saved].forEach((letter, cell) => {
      if (letter === "-" || this.chart.isEnd(cell)) return;
      const mark = letter.toUpperCase() as Mark;
      this.marks[cell] = mark;
      if (letter !== mark) this.#unchecked.add(cell);
    });
    if (this.#unchecked.size === 0) this.notice = "checked";
    this.#goOn();
  }

  #goOn(): void {
    this.chosen = this.#firstWrong() ?? this.#firstBlank() ?? this.chosen;
  }

  #firstWrong(): number | undefined {
    return this.chart.order.find((cell) => this.isWrong(cell));
  }

  #firstBlank(): number | undefined {
    return this.chart.order.find((cell) => !this.marks[cell]);
  }
}
