/** What the machine is doing now, at a pace that can be watched. It needs no DOM. */
import { freshSeed } from "../../../src/core/dice.js";
import { readCode, writeCode } from "../../../src/setup/code.js";
import type { LearnerSetup } from "../../../src/setup/learner.js";
import type { Move } from "../../../src/types.js";
import { type AnswerKey, answerKeyOf } from "./answer-key.js";
import { type Bout, countOf, Machine } from "./machine.js";
import { TRAINING } from "./training.js";

/** The time of one turn that is watched. */
const TURN_MS = 1300;
/** A run of practice games takes this long however many they are, and is drawn at most this many times. */
const RUN_MS = 2500;
const RUN_FRAMES = 25;

type SessionSetup = Omit<LearnerSetup, "values">;

/** A run of practice games. */
interface Practice {
  /** How many games the machine had played before it. */
  from: number;
  /** How many it has yet to play. */
  left: number;
}

export class Session {
  readonly setup: SessionSetup;
  readonly answerKey: AnswerKey;
  machine: Machine;
  /** The game on the board. */
  bout: Bout | undefined;
  /** The move that the reader is choosing. */
  draft: Move | undefined;
  /** The latest run of practice, until a move is made. */
  practice: Practice | undefined;
  /** Whether the won-and-lost table lies under the cups. */
  isTableShown = false;
  /** Whether showing the table is the latest thing that happened. */
  isTableNew = false;
  /** Whether saved training could not be read, until something else happens. */
  wasDamaged: boolean;
  readonly #onChange: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `saved` is from an earlier session's `save`. */
  constructor(setup: SessionSetup, onChange: () => void, saved?: string) {
    this.setup = setup;
    this.#onChange = onChange;
    this.machine = this.#newMachine();
    const training = saved === undefined ? undefined : readCode(TRAINING, saved);
    if (training?.value) this.machine.takeUp(training.value);
    this.wasDamaged = training?.trouble !== undefined;
    this.answerKey = answerKeyOf(this.machine);
    this.bout = this.machine.begin(setup.isMachineFirst);
  }

  /** The machine's training as a code, or "" if it has had none. */
  save(): string {
    const { training } = this.machine;
    return training.games > 0 ? writeCode(TRAINING, training) : "";
  }

  /** Whether the reader is to move. */
  get isOpen(): boolean {
    const { bout } = this;
    return bout !== undefined && !bout.result && !bout.isPractice && !bout.isMachinesTurn;
  }

  get isPractising(): boolean {
    return this.practice !== undefined && this.practice.left > 0;
  }

  /** The bad counters in the cups after so many games. Each lost game costs one, and nothing else does. */
  badCountersAfter(games = this.machine.results.length): number {
    return this.answerKey.badCounters - countOf(this.machine.results.slice(0, games), "lost");
  }

  choose(draft: Move | undefined): void {
    this.draft = draft;
    this.#onChange();
  }

  play({ take }: Move): void {
    if (!this.bout || !this.isOpen) return;
    this.machine.take(this.bout, take);
    this.#show(this.bout);
  }

  newGame(): void {
    this.#show(this.machine.begin(this.setup.isMachineFirst));
  }

  refill(): void {
    this.machine = this.#newMachine();
    this.newGame();
  }

  toggleTable(): void {
    this.isTableShown = !this.isTableShown;
    this.isTableNew = this.isTableShown;
    this.#onChange();
  }

  /** One game is watched move by move. Of more, only the cups and the chart are seen. Presses add up. */
  practise(games: number): void {
    this.#finishWatchedGame();
    const { practice, machine } = this;
    if (practice && this.isPractising) this.#show(undefined, { ...practice, left: practice.left + games });
    else if (games === 1) this.#show(machine.beginPractice());
    else this.#show(undefined, { from: machine.results.length, left: games });
  }

  /** Plays these games at once, after any that were under way. */
  train(games: number): void {
    this.#finishWatchedGame();
    const left = games + (this.practice?.left ?? 0);
    this.#playSome({ from: this.machine.results.length, left }, left);
  }

  pause(): void {
    clearTimeout(this.#timer);
  }

  /** Sets the timer for whatever comes next without the reader. */
  resume(): void {
    const { bout, practice, machine } = this;
    this.pause();
    if (practice && this.isPractising) {
      const total = machine.results.length - practice.from + practice.left;
      const games = Math.ceil(total / RUN_FRAMES);
      this.#timer = setTimeout(() => this.#playSome(practice, games), (RUN_MS * games) / total);
    } else if (bout && !bout.result && !this.isOpen) {
      this.#timer = setTimeout(() => {
        machine.step(bout);
        this.#show(bout);
      }, TURN_MS);
    }
  }

  #newMachine(): Machine {
    return new Machine(this.setup.start, this.setup.seed ?? freshSeed());
  }

  #finishWatchedGame(): void {
    if (this.bout?.isPractice) this.machine.practise(this.bout);
  }

  #playSome({ from, left }: Practice, most: number): void {
    const games = Math.min(left, most);
    for (let game = 0; game < games; game++) this.machine.practise();
    // After the last game the board is the reader's again. A machine that moves first waits to be asked.
    const isReaders = games === left && !this.setup.isMachineFirst;
    this.#show(isReaders ? this.machine.begin(false) : undefined, { from, left: left - games });
  }

  #show(bout: Bout | undefined, practice?: Practice): void {
    this.bout = bout;
    this.practice = practice;
    this.draft = undefined;
    this.isTableNew = false;
    this.wasDamaged = false;
    this.resume();
    this.#onChange();
  }
}
