/** One homework's marks: pupils down, questions across. The engine judges afresh: a code is never asked who was right. */
import { plain } from "../../../src/core/plain.js";
import { clip } from "../../../src/core/quote.js";
import type { Lang } from "../../../src/core/text.js";
import { toMove } from "../../../src/games/referee.js";
import { review, solve } from "../../../src/index.js";
import type { QuizSetup } from "../../../src/setup/quiz.js";
import { type Attempt, type Outcome, outcomeOf, writeResults } from "../../../src/setup/results.js";
import { attemptsIn, type Sitting, writeSitting } from "../../../src/setup/sitting.js";
import type { Move, Position } from "../../../src/types.js";

/** One pupil's attempt at one question, judged. */
export interface JudgedAttempt extends Attempt {
  isRight: boolean;
  outcome: Outcome;
  /** Won, after a mistake by the computer. The quiz's own opponent makes none. */
  wasGiven: boolean;
}

export interface Totals {
  right: number;
  won: number;
}

/** One finished sitting. */
export interface SheetRow extends Totals, Pick<Sitting, "id" | "finishedAt"> {
  code: string;
  pupil: string;
  /** The same for every way of typing this name. */
  nameKey: string;
  marks: JudgedAttempt[];
  /** How many times it is in the text. */
  copies: number;
}

/** What the rows are sorted by. A number is a question's index. */
export type SheetColumn = "pupil" | "right" | "won" | number;

/** By code, whether a row counts as another pupil with the same name. It lasts while the text is marked afresh. */
export const apart = new Map<string, boolean>();

export class MarkSheet {
  /** That of the first link to this quiz. */
  readonly setup: QuizSetup;
  readonly starts: Position[];
  /** For each start, a winning first move if the answer is to go first. */
  readonly winning: (Move | undefined)[];
  sortedBy: SheetColumn = "pupil";
  isDescending = false;
  readonly #rows = new Map<string, SheetRow>();

  constructor(setup: QuizSetup, starts: Position[]) {
    this.setup = setup;
    this.starts = starts;
    this.winning = starts.map((start) => {
      const { verdict, best } = solve(start);
      return verdict === "win" && best ? toMove(start, best) : undefined;
    });
  }

  /** `isApart` is what a saved file says, unless the teacher has chosen since. */
  add(sitting: Sitting, isApart: boolean): void {
    const { id, finishedAt } = sitting;
    const attempts = attemptsIn(sitting, this.starts);
    const pupil = clip(sitting.pupil.replace(/[\s\p{Cc}]+/gu, " ").trim());
    const known = { id, finishedAt, pupil, nameKey: keyOfName(pupil), code: writeSitting(sitting) };
    const key = [id, finishedAt, known.nameKey, writeResults(attempts)].join();
    let row = this.#rows.get(key);
    if (!row) {
      const marks = attempts.map((attempt, index) => judged(attempt, this.winning[index]));
      row = { ...known, ...totalsOf(marks), marks, copies: 0 };
      this.#rows.set(key, row);
    }
    row.copies++;
    if (isApart && !apart.has(row.code)) apart.set(row.code, true);
  }

  /**
   * In the order that they were finished. Those with no time are older, and keep the order of the text. A sitting
   * that was sent before its name was typed, and again after, is here once.
   */
  get rows(): SheetRow[] {
    const rows = [...this.#rows.values()];
    const ending = ({ id, finishedAt }: SheetRow): string => `${id} ${finishedAt}`;
    const named = new Set(rows.filter(({ id, nameKey }) => id && nameKey).map(ending));
    return rows
      .filter((row) => row.nameKey || !named.has(ending(row)))
      .sort((a, b) => (a.finishedAt ?? 0) - (b.finishedAt ?? 0) || a.id - b.id);
  }

  /** For putting homeworks in order. */
  get began(): number {
    const [first] = this.rows;
    return first ? (first.finishedAt ?? 0) : Infinity;
  }

  /** Each pupil's rows: the one that counts, and then the later ones. Rows with no name may be anyone's. */
  get pupils(): SheetRow[][] {
    return groupsOf(this.rows, (row) => (apart.get(row.code) || !row.nameKey ? row : row.nameKey));
  }

  /** The whole class's at each question, with each pupil counted once. */
  get totals(): Totals[] {
    const { pupils } = this;
    return this.starts.map((_, index) => totalsOf(pupils.map(([first]) => first.marks[index])));
  }

  /** The index of the question with the fewest right choices, and then the fewest wins. None, if nobody missed any. */
  get hardest(): number | undefined {
    const totals = this.totals.map((each, index) => ({ ...each, index }));
    const [lowest] = totals.sort((a, b) => a.right - b.right || a.won - b.won);
    return Math.min(lowest.right, lowest.won) < this.pupils.length ? lowest.index : undefined;
  }

  /** Names begin at A and totals at the best. The same column again turns the order round. */
  sortBy(column: SheetColumn): void {
    this.isDescending = column === this.sortedBy ? !this.isDescending : column !== "pupil";
    this.sortedBy = column;
  }

  /** By the rows that count. Pupils who tie are in the order of their names. */
  sortedPupils(lang: Lang): SheetRow[][] {
    const byName = nameOrder(lang);
    const column = this.sortedBy;
    const ascending = (a: SheetRow, b: SheetRow): number =>
      column === "pupil" ? byName(a, b) : pointsIn(a, column) - pointsIn(b, column);
    return this.pupils.sort(
      ([a], [b]) => (this.isDescending ? ascending(b, a) : ascending(a, b)) || byName(a, b),
    );
  }
}

export function nameOrder(lang: Lang): (a: SheetRow, b: SheetRow) => number {
  const { compare } = new Intl.Collator(lang, { numeric: true });
  return (a, b) => compare(a.nameKey, b.nameKey);
}

export function groupsOf(rows: SheetRow[], keyOf: (row: SheetRow) => unknown): SheetRow[][] {
  const groups = new Map<unknown, SheetRow[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row)) ?? [];
    group.push(row);
    groups.set(keyOf(row), group);
  }
  return [...groups.values()];
}

/** Case, width and spaces make no difference, but class 3 seat 12 is not class 31 seat 2. */
function keyOfName(name: string): string {
  return plain(name.normalize("NFKC"))
    .replace(/(\d) +(?=\d)/g, "$1-")
    .replaceAll(" ", "");
}

function judged(attempt: Attempt, winning: Move | undefined): JudgedAttempt {
  const { start, choice, record } = attempt;
  const outcome = outcomeOf(attempt);
  const computer = choice === "first" ? 2 : 1;
  const turns = outcome === "won" ? review({ ...start, moves: record }).turns : [];
  const wasGiven = turns.some(({ player, mistake }) => mistake && player === computer);
  return { ...attempt, isRight: choice === (winning ? "first" : "second"), outcome, wasGiven };
}

function totalsOf(marks: JudgedAttempt[]): Totals {
  return {
    right: marks.filter(({ isRight }) => isRight).length,
    won: marks.filter(({ outcome }) => outcome === "won").length,
  };
}

function pointsIn(row: SheetRow, column: Exclude<SheetColumn, "pupil">): number {
  if (typeof column === "string") return row[column];
  const { right, won } = totalsOf([row.marks[column]]);
  return right + won;
}
