/** A visit is a run of games at one puzzle. It says what to deal next, and records how each game went. */
import type { Attributes } from "../../../src/setup/attributes.js";
import type { Challenge, Puzzle } from "./ladder.js";
import { type DayResult, MOST_STARS, type ProgressStore, withDay, withHelp, withStars } from "./progress.js";
import { dateOf, puzzleOn, startOn } from "./week.js";

/** What a win earns. */
export const STARS = { helped: 1, unhelped: 2, freshDeal: MOST_STARS };

export type Visit = ChallengeVisit | DayVisit;

export class ChallengeVisit {
  readonly puzzle: Challenge;
  /** Whether the last start dealt was a fresh deal. They begin once only the last star is left to win. */
  isFresh = false;
  readonly #store: ProgressStore;
  /** Names the last start dealt, in stored progress. */
  #startName = "";
  /** The fresh deals that are still to come, so that none comes twice before all have. */
  #undealt: Attributes[] = [];

  constructor(challenge: Challenge, store: ProgressStore) {
    this.puzzle = challenge;
    this.#store = store;
  }

  get stars(): number {
    return this.#store.progress.stars[this.puzzle.id] ?? 0;
  }

  /** The stars that a win of this game earns. Help counts until its start is won, however often that is begun again. */
  get prize(): number {
    if (this.#store.progress.helped[this.#startName]) return STARS.helped;
    return this.isFresh ? STARS.freshDeal : STARS.unhelped;
  }

  deal(): Attributes {
    this.isFresh = this.stars >= STARS.unhelped;
    const start = this.isFresh ? this.#freshDeal() : this.puzzle.starts[0];
    this.#startName = `${this.puzzle.id} ${Object.values(start)}`;
    return start;
  }

  recordHelp(): void {
    this.#store.update(withHelp(this.#startName, true));
  }

  recordWin(): void {
    this.#store.update(withStars({ [this.puzzle.id]: this.prize }));
    this.#store.update(withHelp(this.#startName, false));
  }

  #freshDeal(): Attributes {
    if (this.#undealt.length === 0) this.#undealt = this.puzzle.starts.slice(1);
    return this.#undealt.splice(Math.floor(Math.random() * this.#undealt.length), 1)[0];
  }
}

export class DayVisit {
  readonly puzzle: Puzzle;
  readonly day: Date;
  readonly #store: ProgressStore;

  constructor(day: Date, store: ProgressStore) {
    this.puzzle = puzzleOn(day);
    this.day = day;
    this.#store = store;
  }

  get result(): DayResult | undefined {
    return this.#store.progress.days[dateOf(this.day)];
  }

  get isToday(): boolean {
    return dateOf(this.day) === dateOf(new Date());
  }

  deal(): Attributes {
    return startOn(this.day);
  }

  recordTry(): void {
    this.#record((result) => ({ ...result, tries: result.tries + 1 }));
  }

  /** Every try is the same deal, so help in one counts for the day. */
  recordHelp(): void {
    this.#record((result) => ({ ...result, helped: true }));
  }

  recordWin(): void {
    this.#record((result) => ({ ...result, won: true }));
  }

  #record(change: (result: DayResult) => DayResult): void {
    this.#store.update(withDay(dateOf(this.day), change));
  }
}
