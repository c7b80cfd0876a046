/** One quiz's marks: pupils down, questions across. It has no DOM. */
import type { Lang } from "../../../src/core/text.js";
import { toQuery } from "../../../src/setup/link.js";
import type { QuizSetup } from "../../../src/setup/quiz.js";
import {
  type Attempt,
  type Outcome,
  outcomeOf,
  paperAttributes,
  writeResults,
} from "../../../src/setup/results.js";
import { writeLook } from "../../../src/setup/values.js";
import type { Question } from "./questions.js";

/** One pupil's attempt at one question, judged. */
export interface Mark {
  attempt: Attempt;
  isRight: boolean;
  outcome: Outcome;
}

export interface Totals {
  right: number;
  won: number;
}

/** One result link. A pupil who sent two different ones has two rows. */
export interface Row extends Totals {
  pupil: string;
  /** 1 for the first row with this name, in the order of the text. */
  nth: number;
  marks: Mark[];
  /** Of a link to `/embed` that shows this result. */
  query: string;
}

/** What the rows are sorted by. A number is a question's index. */
export type Column = "pupil" | "right" | "won" | number;

export class Sheet {
  /** That of the first link to this quiz. */
  readonly setup: QuizSetup;
  readonly questions: Question[];
  /** How many links were left out because they were there already. */
  repeats = 0;
  sortedBy: Column = "pupil";
  isDescending = false;
  /** By their queries. */
  readonly #rows = new Map<string, Row>();
  readonly #rowCounts = new Map<string, number>();

  constructor(setup: QuizSetup, questions: Question[]) {
    this.setup = setup;
    this.questions = questions;
  }

  get rows(): Row[] {
    return [...this.#rows.values()];
  }

  add(pupil: string, attempts: Attempt[]): void {
    const { setup, questions } = this;
    const { look } = setup.values;
    const paper = { ...writeLook(look), ...paperAttributes(setup, setup.deal.seed), heading: look.heading };
    const query = toQuery({ show: "quiz", ...paper, pupil, results: writeResults(attempts) });
    if (this.#rows.has(query)) {
      this.repeats++;
      return;
    }
    const marks = attempts.map((attempt, index) => ({
      attempt,
      isRight: attempt.choice === questions[index].answer,
      outcome: outcomeOf(attempt),
    }));
    const nth = this.rowCountOf(pupil) + 1;
    this.#rowCounts.set(pupil, nth);
    this.#rows.set(query, { pupil, nth, marks, query, ...totalsOf(marks) });
  }

  rowCountOf(pupil: string): number {
    return this.#rowCounts.get(pupil) ?? 0;
  }

  /** The whole class's, at one question. */
  totalsAt(index: number): Totals {
    return totalsOf(this.rows.map(({ marks }) => marks[index]));
  }

  /** The index of the question with the fewest right choices, and then the fewest wins. None, if nobody missed any. */
  get hardest(): number | undefined {
    const totals = this.questions.map((_, index) => ({ index, ...this.totalsAt(index) }));
    const [lowest] = totals.sort((a, b) => a.right - b.right || a.won - b.won);
    return Math.min(lowest.right, lowest.won) < this.#rows.size ? lowest.index : undefined;
  }

  /** Names begin at A and totals at the best. The same column again turns the order round. */
  sortBy(column: Column): void {
    this.isDescending = column === this.sortedBy ? !this.isDescending : column !== "pupil";
    this.sortedBy = column;
  }

  /** Rows that tie are in the order of their names. */
  sortedRows(lang: Lang): Row[] {
    const { compare } = new Intl.Collator(lang, { numeric: true });
    const byName = (a: Row, b: Row): number => compare(a.pupil, b.pupil);
    const column = this.sortedBy;
    const ascending = (a: Row, b: Row): number =>
      column === "pupil" ? byName(a, b) : pointsIn(a, column) - pointsIn(b, column);
    return this.rows.sort((a, b) => (this.isDescending ? ascending(b, a) : ascending(a, b)) || byName(a, b));
  }
}

function totalsOf(marks: Mark[]): Totals {
  return {
    right: marks.filter(({ isRight }) => isRight).length,
    won: marks.filter(({ outcome }) => outcome === "won").length,
  };
}

function pointsIn(row: Row, column: Exclude<Column, "pupil">): number {
  if (typeof column === "string") return row[column];
  const { right, won } = totalsOf([row.marks[column]]);
  return right + won;
}
