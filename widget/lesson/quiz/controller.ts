/**
 * A quiz as the pupil goes through it, with no DOM. For each start in turn:
 *
 *   choosing ──choose()──▶ playing ──moveOn()──▶ choosing the next, or finished
 *
 * The game itself is a `<beanstone-game>`, and this only takes note of its history.
 */
import type { Attributes } from "../../../src/setup/attributes.js";
import { HELP } from "../../../src/setup/quiz.js";
import {
  type Attempt,
  type Choice,
  outcomeOf,
  rightChoice,
  writeResults,
} from "../../../src/setup/results.js";
import type { Sitting } from "../../../src/setup/sitting.js";
import type { MoveReply, Position, Verdict } from "../../../src/types.js";
import type { History } from "../../common/history.js";
import { Runner } from "../../common/runner.js";
import type { Ask } from "../../common/service.js";

/** The questions. */
export interface Paper {
  starts: Position[];
  /** The attributes that give a quiz the same starts. */
  attributes: Attributes;
}

/** What had been done when the quiz was opened. */
export interface Work extends Pick<Sitting, "id" | "finishedAt"> {
  attempts: Attempt[];
  /** Whether the last attempt's game was still on the screen. */
  isPlaying?: boolean;
  pupil?: string;
  /** Whether there was work that could not be read. */
  wasDamaged?: boolean;
}

/** The `detail` of `beanstone-done`. */
interface Done {
  /** The number of questions. */
  count: number;
  /** Right choices of first or second. */
  right: number;
  /** Games won. */
  won: number;
  /** As the `results` attribute takes it. */
  results: string;
}

export interface QuizHost {
  ask: Ask;
  render(): void;
  done(detail: Done): void;
}

export class QuizController {
  readonly paper: Paper;
  /** One for each start that has been begun. */
  readonly attempts: Attempt[];
  readonly wasDamaged: boolean;
  pupil: string;
  /**
   * While a game is on the screen, its attempt as that stood when it was put up. The game starts from these moves,
   * but counts help from 0. It stays the same, or the game would start again.
   */
  opening: Attempt | undefined;
  /** Whether the pupil is being asked to confirm what cannot be taken back. */
  isConfirming = false;
  /** The index of the game whose review is open. */
  reviewed: number | undefined;
  /** Asks for the verdicts, and knows if that has failed. */
  readonly judging = new Runner(() => this.#host.render());
  readonly #host: QuizHost;
  readonly #id: number;
  #finishedAt: number | undefined;
  /** Of each start, for whoever goes first. It is asked for only once the pupil has left that start. */
  readonly #verdicts: (Verdict | undefined)[] = [];
  /** Whether `done` is still to be told. It never is of a quiz that was opened finished. */
  #owesDone: boolean;
  /** The name in the link when it was last copied or shared. */
  #sentAs: string | undefined;

  constructor(paper: Paper, host: QuizHost, work: Work) {
    this.paper = paper;
    this.#host = host;
    this.#id = work.id;
    this.#finishedAt = work.finishedAt;
    this.attempts = work.attempts;
    this.pupil = work.pupil ?? "";
    this.wasDamaged = work.wasDamaged ?? false;
    if (work.isPlaying) this.putUpGame();
    this.#owesDone = !this.isFinished;
    this.#judge();
  }

  /** The index of the start on show, or their number at the end. */
  get at(): number {
    return this.attempts.length - (this.opening ? 1 : 0);
  }

  get isFinished(): boolean {
    return this.at === this.paper.starts.length;
  }

  /** The number of right choices. It is absent until the last has been judged. */
  get rightCount(): number | undefined {
    const marks = this.paper.starts.map((_, index) => this.isRight(index));
    return marks.includes(undefined) ? undefined : marks.filter(Boolean).length;
  }

  get wins(): Attempt[] {
    return this.attempts.filter((attempt) => outcomeOf(attempt) === "won");
  }

  /** All that `openQuiz` needs to carry on from here, and that a teacher needs to mark it. */
  get sitting(): Sitting {
    const { paper, attempts, pupil } = this;
    const stage = this.isFinished ? "finished" : this.opening ? "playing" : "choosing";
    return { id: this.#id, stage, finishedAt: this.#finishedAt, pupil, quiz: paper.attributes, attempts };
  }

  get hasUnsentWork(): boolean {
    return this.attempts.length > 0 && this.#sentAs !== this.pupil;
  }

  /** Absent until that choice has been judged. */
  isRight(index: number): boolean | undefined {
    const verdict = this.#verdicts[index];
    return verdict && rightChoice(verdict) === this.attempts[index].choice;
  }

  choose(choice: Choice): void {
    const start = this.paper.starts[this.at];
    this.isConfirming = false;
    this.attempts.push({ start, choice, record: "", help: { hint: 0, why: 0, undo: 0 } });
    this.putUpGame();
  }

  /** For each new game element: it will start from the last attempt as that now stands. */
  putUpGame(): void {
    this.opening = this.attempts.at(-1);
  }

  /** Takes note of the game's moves and help. */
  follow({ record, help, winner }: History): void {
    const { opening } = this;
    if (!opening) return;
    // There is nothing left to give up.
    if (winner) this.isConfirming = false;
    const inAll = { ...opening.help };
    for (const kind of HELP) inAll[kind] += help[kind];
    this.attempts[this.at] = { ...opening, record, help: inAll };
  }

  /** Leaves the game for good, finished or not. */
  moveOn(): void {
    this.opening = undefined;
    if (this.isFinished) this.#finishedAt = Date.now();
    this.#judge();
  }

  toggleReview(index: number): void {
    this.reviewed = index === this.reviewed ? undefined : index;
  }

  markSent(): void {
    this.#sentAs = this.pupil;
  }

  /** Finds each verdict that is due and missing. */
  #judge(): void {
    const left = this.attempts.slice(0, this.at);
    this.judging.run(async (signal) => {
      const finding = left.map(async (attempt, index) => {
        this.#verdicts[index] ??= await this.#verdictOf(attempt, signal);
      });
      await Promise.all(finding);
      this.#tellIfDone();
    });
  }

  #tellIfDone(): void {
    const { rightCount: right, attempts } = this;
    if (right === undefined || !this.#owesDone) return;
    this.#owesDone = false;
    this.#host.done({
      count: attempts.length,
      right,
      won: this.wins.length,
      results: writeResults(attempts),
    });
  }

  /** A win against the perfect player shows that the choice was right, and saves a request. */
  async #verdictOf(attempt: Attempt, signal: AbortSignal): Promise<Verdict> {
    if (outcomeOf(attempt) === "won") return attempt.choice === "first" ? "win" : "loss";
    const read = ({ verdict }: MoveReply): Verdict | false => ["win", "loss"].includes(verdict) && verdict;
    return this.#host.ask("move", attempt.start, read, signal);
  }
}
