/** The page's state, with no DOM. It sets a game's attributes and hears its events, as any author's page could. */
import type { Attributes } from "../../../src/setup/attributes.js";
import type { CodeReading } from "../../../src/setup/code.js";
import type { Details } from "../../game/events.js";
import { type Challenge, LADDER, STAGES } from "./ladder.js";
import { MOST_STARS, type ProgressStore, type Stars, totalOf, withStars } from "./progress.js";
import { readStars, STARS_PLACE } from "./stars-code.js";
import { ChallengeVisit, DayVisit, type Visit } from "./visits.js";
import { dateOf } from "./week.js";

/**
 * What follows `#` in the address is one of these, a challenge's id, the date of an earlier puzzle that was played
 * here, or a code of stars. Anything else is today's puzzle too.
 */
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
  /** Whether winning it left no challenge of its stage without a star. */
  finishesStage?: boolean;
}

export type Dialog = { about: "link" | "erasing" } | { about: "arrival"; reading: CodeReading<Stars> };

export class Controller {
  readonly store: ProgressStore;
  visit: Visit;
  /** A new object for each new game. */
  game: Game;
  /** On a small screen the map takes the game's place. The game waits behind it. */
  isMapOpen = false;
  dialog: Dialog | undefined;
  #losses = 0;
  /** Whether the player has moved in this visit, or asked for its day by date. */
  #isHeld = false;

  constructor(store: ProgressStore, place: string) {
    this.store = store;
    this.visit = this.#visitTo(PLACES.today);
    this.game = openingGame(this.visit);
    this.goTo(place);
  }

  /** What the address should say, for a reload to come back here. */
  get place(): string {
    const { visit } = this;
    if (this.isMapOpen) return PLACES.map;
    if (visit instanceof ChallengeVisit) return visit.puzzle.id;
    return visit.isToday ? PLACES.today : dateOf(visit.day);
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

  /** Whether the choice of who goes first gave the game away before any move. */
  get hasChosenWrongly(): boolean {
    const { visit, game } = this;
    const lostStarts = visit instanceof ChallengeVisit && visit.puzzle.lostStarts;
    return !!lostStarts && lostStarts.includes(`${game.start.piles}`) === (game.first === "you");
  }

  get totalStars(): number {
    return totalOf(this.store.progress.stars);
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

  /** How many more stars there would be, with these. */
  gainFrom(stars: Stars): number {
    return totalOf(withStars(stars)(this.store.progress).stars) - this.totalStars;
  }

  /** Coming back to an unfinished game carries on with it. */
  goTo(place: string): void {
    const hasStars = place.startsWith(STARS_PLACE);
    this.dialog = hasStars ? { about: "arrival", reading: readStars(place) } : undefined;
    this.isMapOpen = hasStars || place === PLACES.map;
    if (this.isMapOpen) return;
    const visit = this.#visitTo(place);
    if (!isSameVisit(visit, this.visit)) this.#begin(visit);
    else if (this.game.phase === "won") this.game = openingGame(this.visit);
  }

  /**
   * For a tab that was left open: other tabs may have won or erased stars, and it may be another day. A puzzle that
   * has been touched stays on show, with its line to share, until the player leaves it.
   */
  catchUp(): void {
    this.store.refresh();
    const { visit } = this;
    if (!(visit instanceof DayVisit)) return;
    const isErased = this.isWon && !visit.result?.won;
    if (isErased || (!visit.isToday && !this.#isHeld)) this.#begin(this.#visitTo(PLACES.today));
  }

  closeDialog(): void {
    this.dialog = undefined;
  }

  takeIn(stars: Stars): void {
    this.store.update(withStars(stars));
    this.closeDialog();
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
    this.closeDialog();
    this.#begin(this.#visitTo(this.visit instanceof DayVisit ? PLACES.today : this.visit.puzzle.id));
  }

  hearMove({ by }: Details["move"]): void {
    const { game, visit } = this;
    if (by !== "you") return;
    if (!game.hasMoved && visit instanceof DayVisit) visit.recordTry();
    game.hasMoved = true;
    this.#isHeld = true;
    // Moving before answering "first or second?" is an answer too.
    game.phase = "playing";
  }

  /** A game that has ended goes on if a move is taken back. */
  hearChange(): void {
    if (this.game.phase === "won" || this.game.phase === "lost") this.game.phase = "playing";
  }

  hearHelp(): void {
    this.visit.recordHelp();
  }

  hearEnd({ winner }: Details["end"]): void {
    const { game } = this;
    game.phase = winner === "you" ? "won" : "lost";
    if (winner !== "you") {
      this.#losses++;
      return;
    }
    const before = this.#stagesFinished;
    this.visit.recordWin();
    game.finishesStage = this.#stagesFinished > before;
  }

  get #stagesFinished(): number {
    return STAGES.filter(({ challenges }) => challenges.every((each) => this.starsOf(each) > 0)).length;
  }

  #visitTo(place: string): Visit {
    const challenge = LADDER.find(({ id }) => id === place);
    if (challenge) return new ChallengeVisit(challenge, this.store);
    const [today, named] = [new Date(), new Date(`${place}T12:00`)];
    const wasPlayed = named < today && dateOf(named) in this.store.progress.days;
    return new DayVisit(wasPlayed ? named : today, this.store);
  }

  #begin(visit: Visit): void {
    this.visit = visit;
    this.game = openingGame(visit);
    this.#losses = 0;
    this.#isHeld = visit instanceof DayVisit && !visit.isToday;
  }
}

function isSameVisit(one: Visit, other: Visit): boolean {
  if (one instanceof DayVisit && other instanceof DayVisit) return dateOf(one.day) === dateOf(other.day);
  return one.puzzle === other.puzzle;
}

function newGame(visit: Visit): Game {
  const asks = visit instanceof ChallengeVisit && visit.puzzle.lostStarts;
  return { start: visit.deal(), first: "you", phase: asks ? "asking" : "playing", hasMoved: false };
}

function openingGame(visit: Visit): Game {
  const game = newGame(visit);
  return visit instanceof DayVisit && visit.result?.won ? { ...game, phase: "solved" } : game;
}
