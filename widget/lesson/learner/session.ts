/** What the machine is doing now, at a pace that can be watched. */

import { freshSeed } from "../../../src/core/dice.js";
import type { LearnerSetup } from "../../../src/setup/learner.js";
import type { Move } from "../../../src/types.js";
import { type Bout, Machine } from "./machine.js";

/** A turn that is watched, and a run of practice games, however many. */
const TURN_MS = 1300;
const RUN_MS = 2500;

export class Session {
  readonly machine: Machine;
  /** The game on the board. */
  bout: Bout | undefined;
  draft: Move | undefined;
  /** The latest run of practice, until a move is made: how many games came before it, and how many it has left. */
  run: { from: number; left: number } | undefined;
  readonly #isMachineFirst: boolean;
  readonly #show: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ start, isMachineFirst, seed = freshSeed() }: Omit<LearnerSetup, "values">, show: () => void) {
    this.machine = new Machine(start, seed);
    this.#isMachineFirst = isMachineFirst;
    this.#show = show;
    this.bout = this.machine.begin(isMachineFirst);
  }

  /** Whether the reader is to move. */
  get isOpen(): boolean {
    const { bout } = this;
    return !!bout && !bout.result && !bout.isPractice && !bout.isMachinesTurn;
  }

  play({ take }: Move): void {
    if (!this.isOpen) return;
    this.machine.take(this.bout as Bout, take);
    this.#put(this.bout);
  }

  newGame(): void {
    this.#put(this.machine.begin(this.#isMachineFirst));
  }

  /** One game is watched move by move. More are a run, of which the cups and the chart show the effect. */
  practise(games: number): void {
    this.#finishWatched();
    if (games === 1 && !this.run?.left) this.#put(this.machine.beginPractice());
    else {
      const { from, left } = this.run?.left ? this.run : { from: this.machine.results.length, left: 0 };
      this.#put(undefined, { from, left: left + games });
    }
  }

  /** Plays these games at once, after any that were under way. */
  train(games: number): void {
    this.#finishWatched();
    const from = this.machine.results.length;
    this.#runOn({ from, left: games + (this.run?.left ?? 0) }, Infinity);
  }

  #finishWatched(): void {
    if (this.bout?.isPractice) this.machine.practise(this.bout);
  }

  /** After its last game the board is the reader's, but the machine does not start while they read. */
  #runOn({ from, left }: NonNullable<Session["run"]>, most: number): void {
    const games = Math.min(left, most);
    for (let game = 0; game < games; game++) this.machine.practise();
    const isReaders = games === left && !this.#isMachineFirst;
    this.#put(isReaders ? this.machine.begin(false) : undefined, { from, left: left - games });
  }

  #put(bout: Bout | undefined, run?: Session["run"]): void {
    Object.assign(this, { bout, run, draft: undefined });
    this.resume();
    this.#show();
  }

  pause(): void {
    clearTimeout(this.#timer);
  }

  resume(): void {
    const { bout, run, machine } = this;
    this.pause();
    if (run?.left) {
      const games = machine.results.length - run.from + run.left;
      const stride = Math.ceil(games / 25);
      this.#timer = setTimeout(() => this.#runOn(run, stride), (RUN_MS * stride) / games);
    } else if (bout && !bout.result && !this.isOpen) {
      this.#timer = setTimeout(() => {
        machine.step(bout);
        this.#put(bout);
      }, TURN_MS);
    }
  }
}
