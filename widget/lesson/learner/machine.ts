/** The cups that learn a game by losing it. The machine knows the rules, and never asks a solver. */
import { Dice } from "../../../src/core/dice.js";
import { indexes } from "../../../src/core/piles.js";
import { legalMoves } from "../../../src/games/legal-moves.js";
import { after, isOver } from "../../../src/games/referee.js";
import type { Position } from "../../../src/types.js";
import type { Made } from "../../boards/board.js";

/** How a game ended for the machine. It has `passed` if it lost before drawing a counter, and so learnt nothing. */
export type Result = "won" | "lost" | "passed";

export interface Counter {
  size: number;
  take: number;
}

/** A counter that was thrown away, and after which game, counting from 0. */
interface Loss extends Counter {
  game: number;
}

/** All that a machine's games have left behind. */
export interface Training {
  games: number;
  losses: Loss[];
}

/** One game. */
export interface Bout {
  start: Position;
  position: Position;
  turns: Made[];
  /** Against the random player, not the reader. */
  isPractice: boolean;
  isMachinesTurn: boolean;
  drawn: Counter[];
  result?: Result;
}

export class Machine {
  readonly start: Position;
  /** For each size from 1, every amount that can be taken. */
  readonly full: number[][];
  /** For each size from 1, the amounts whose counters are still in its cup. */
  readonly cups: number[][];
  readonly results: Result[] = [];
  readonly #losses: Loss[] = [];
  /** Practice has dice of its own, so that a game left unfinished does not change what a seed leads to. */
  readonly #practiceDice: Dice;
  readonly #playDice: Dice;

  constructor(start: Position, seed: number) {
    this.start = start;
    this.full = indexes(start.piles[0]).map((i) =>
      legalMoves(this.#positionAt(i + 1)).map(({ take }) => take),
    );
    this.cups = structuredClone(this.full);
    this.#playDice = new Dice(seed, [0]);
    this.#practiceDice = new Dice(seed, [1]);
  }

  #positionAt(size: number): Position {
    return { ...this.start, piles: [size] };
  }

  /** A game against the reader. */
  begin(isMachinesTurn: boolean, start = this.start): Bout {
    return { start, position: start, turns: [], isPractice: false, isMachinesTurn, drawn: [] };
  }

  /** The machine starts, from any size that has a move, so that every cup is met. */
  beginPractice(): Bout {
    const sizes = this.full.flatMap((amounts, i) => (amounts.length > 0 ? [i + 1] : []));
    const start = this.#positionAt(pick(sizes, this.#practiceDice));
    return { ...this.begin(true, start), isPractice: true };
  }

  /** A whole practice game, or the rest of one. */
  practise(bout = this.beginPractice()): void {
    while (!bout.result) this.step(bout);
  }

  /** The turn of the machine, or of the random player. */
  step(bout: Bout): void {
    const { position, isMachinesTurn, isPractice } = bout;
    const [size] = position.piles;
    const amounts = (isMachinesTurn ? this.cups : this.full)[size - 1];
    if (amounts.length === 0) {
      // Only the machine can run out of moves before the game is over. It resigns.
      this.#end(bout, false);
      return;
    }
    const take = pick(amounts, isPractice ? this.#practiceDice : this.#playDice);
    if (isMachinesTurn) bout.drawn.push({ size, take });
    this.take(bout, take);
  }

  /** A legal move by whoever's turn it is. */
  take(bout: Bout, take: number): void {
    const { position, isMachinesTurn } = bout;
    const move = { pile: 0, take };
    bout.turns.push({ position, move });
    bout.position = after(position, move);
    bout.isMachinesTurn = !isMachinesTurn;
    const hasMoverWon = position.last === "wins";
    if (isOver(bout.position)) this.#end(bout, isMachinesTurn ? hasMoverWon : !hasMoverWon);
  }

  /**
   * This is all of the learning. The last counter is surely a losing one: it lost outright, or left a reply that
   * ended the game or led to an empty cup.
   */
  #end(bout: Bout, hasWon: boolean): void {
    const last = bout.drawn.at(-1);
    if (hasWon) bout.result = "won";
    else if (!last) bout.result = "passed";
    else {
      bout.result = "lost";
      this.#throwAway({ ...last, game: this.results.length });
    }
    this.results.push(bout.result);
  }

  #throwAway(loss: Loss): void {
    const cup = this.cups[loss.size - 1];
    if (cup) this.cups[loss.size - 1] = cup.filter((take) => take !== loss.take);
    this.#losses.push(loss);
  }

  get training(): Training {
    return { games: this.results.length, losses: this.#losses };
  }

  /** For a new machine. Of an earlier game that cost no counter, nothing is told again but that it was played. */
  takeUp({ games, losses }: Training): void {
    while (this.results.length < games) this.results.push("passed");
    for (const loss of losses) {
      this.results[loss.game] = "lost";
      this.#throwAway(loss);
    }
  }
}

export function countOf(results: Result[], result: Result): number {
  return results.filter((each) => each === result).length;
}

function pick(options: number[], dice: Dice): number {
  return options[dice.below(options.length)];
}
