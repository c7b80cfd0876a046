/** The page's state, with no DOM. It sets a game's attributes and hears its events, as any author's page could. */
import type { Attributes } from "../../../src/setup/attributes.js";
import type { Details } from "../../game/events.js";
import { type Challenge, LADDER } from "./ladder.js";
import { MOST_STARS, type ProgressStore } from "./progress.js";
import { ChallengeVisit, DayVisit, type Visit } from "./visits.js";
import { dateOf } from "./week.js";

/** What follows `#` in the address is a challenge's id, or one of these. Anything else is today's puzzle too. */
export const PLACES = { today: "today", map: "map" };

/** The game's `controls`, by the number of losses: another try, then where it slipped, then "Why?". */
const CONTROLS_AFTER_LOSSES = ["none", "none", "undo", "undo,why"];

/** `solved` is a day's puzzle that was won on an earlier visit. */
export type Phase = "asking" | "playing" | "won" | "lost" | "solved";

export interface Game {
  start: Attributes;
  first: "you" | "computer";
  phase: Phase;
  hasMoved: boolean;
  isHelped: boolean;
}

export class Controller {
  readonly store: ProgressStore;
  visit: Visit;
  /** A new object for each new game. */
  game: Game;
  /** On a small screen the map takes the game's place. The game waits behind it. */
  isMapOpen = false;
  isAskingToErase = false;
  #losses = 0;

  constructor(store: ProgressStore, place: string) {
    this.store = store;
    this.visit = this.#visitTo(place);
    this.game = openingGame(this.visit);
    this.isMapOpen = place === PLACES.map;
  }

  /** For `<beanstone-game>`. */
  get attributes(): Attributes {
    const { start, first } = this.game;
    const controls = CONTROLS_AFTER_LOSSES[Math.min(this.#losses, CONTROLS_AFTER_LOSSES.length - 1)];
    return { ...this.visit.puzzle.rules, ...start, first, controls };
  }

  get isWon(): boolean {
    return this.game.phase === "won" || this.game.phase === "solved";
  }

  get totalStars(): number {
    return LADDER.reduce((total, challenge) => total + this.starsOf(challenge), 0);
  }

  /** Where to go on: the first challenge that has not been won, else the first with a star to spare. */
  get suggested(): Challenge | undefined {
    const firstBelow = (stars: number): Challenge | undefined =>
      LADDER.find((challenge) => this.starsOf(challenge) < stars);
    return firstBelow(1) ?? firstBelow(MOST_STARS);
  }

  starsOf({ id }: Challenge): number {
    return this.store.progress.stars[id] ?? 0;
  }

  /** Coming back to an unfinished game carries on with it. */
  goTo(place: string): void {
    this.isMapOpen = place === PLACES.map;
    this.isAskingToErase = false;
    if (this.isMapOpen) return;
    const visit = this.#visitTo(place);
    if (visit.puzzle !== this.visit.puzzle || this.#isOutOfDate) this.#begin(visit);
    else if (this.game.phase === "won") this.game = openingGame(this.visit);
  }

  /** For a tab that was left open: other tabs may have won stars, and it may be another day. */
  catchUp(): void {
    this.store.refresh();
    const isMidGame = this.game.phase === "playing" && this.game.hasMoved;
    if (this.#isOutOfDate && !isMidGame) this.#begin(this.#visitTo(PLACES.today));
  }

  playAgain(): void {
    this.game = newGame(this.visit);
  }

  chooseFirst(first: Game["first"]): void {
    this.game.first = first;
    this.game.phase = "playing";
  }

  /** The next person at this computer starts with nothing, not even the game on the board. */
  erase(): void {
    this.store.erase();
    this.isAskingToErase = false;
    this.#begin(this.visit);
  }

  hearMove({ by }: Details["move"]): void {
    const { game, visit } = this;
    if (by !== "you") return;
    if (!game.hasMoved && visit instanceof DayVisit) visit.recordTry();
    game.hasMoved = true;
    // Moving before answering "first or second?" is an answer too.
    game.phase = "playing";
  }

  /** A game that has ended goes on if a move is taken back. */
  hearChange(): void {
    if (this.game.phase === "won" || this.game.phase === "lost") this.game.phase = "playing";
  }

  hearHelp(): void {
    this.game.isHelped = true;
    if (this.visit instanceof DayVisit) this.visit.recordHelp();
  }

  hearEnd({ winner, help }: Details["end"]): void {
    const { game } = this;
    game.isHelped = Object.values(help ?? {}).some((count) => count > 0);
    game.phase = winner === "you" ? "won" : "lost";
    if (winner === "you") this.visit.recordWin(game.isHelped);
    else this.#losses++;
  }

  /** Whether the day's puzzle on show is another day's, or is shown as won though that has been erased. */
  get #isOutOfDate(): boolean {
    const { visit, isWon } = this;
    if (!(visit instanceof DayVisit)) return false;
    return dateOf(visit.day) !== dateOf(new Date()) || (isWon && !visit.result?.won);
  }

  #visitTo(place: string): Visit {
    const challenge = LADDER.find(({ id }) => id === place);
    return challenge ? new ChallengeVisit(challenge, this.store) : new DayVisit(new Date(), this.store);
  }

  #begin(visit: Visit): void {
    this.visit = visit;
    this.game = openingGame(visit);
    this.#losses = 0;
  }
}

function newGame(visit: Visit): Game {
  const asks = visit instanceof ChallengeVisit && visit.puzzle.asksWhoStarts;
  const phase = asks ? "asking" : "playing";
  return { start: visit.deal(), first: "you", phase, hasMoved: false, isHelped: false };
}

function openingGame(visit: Visit): Game {
  const game = newGame(visit);
  return visit instanceof DayVisit && visit.result?.won ? { ...game, phase: "solved" } : game;
}
