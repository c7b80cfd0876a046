import { writeRecord } from "../../src/games/record.js";
import { after, isOver } from "../../src/games/referee.js";
import type { Move, Position } from "../../src/types.js";
import type { Player } from "../common/history.js";
import type { Help, History } from "./events.js";

export interface Played {
  by: Player;
  /** The position faced. */
  position: Position;
  move: Move;
  next: Position;
}

/** One game: where it began, who plays, and the moves so far. All else follows from those. */
export class Match {
  readonly start: Position;
  readonly players: Player[];
  readonly help: Help = { hint: 0, why: 0, undo: 0 };
  /** The turns that led to the position on the board. */
  turns: readonly Played[] = [];
  /** False once a move has been made at a lower level, or has come from a record. */
  isAtPerfect = true;
  /** All the turns of a finished game, while the board looks back at an earlier position. */
  #finished: readonly Played[] | undefined;

  constructor(start: Position, players: Player[]) {
    this.start = start;
    this.players = players;
  }

  get position(): Position {
    return this.turns.at(-1)?.next ?? this.start;
  }

  get mover(): Player {
    return this.players[this.turns.length % 2];
  }

  /** Of the position on the board. */
  get winner(): Player | undefined {
    return this.#winnerAfter(this.turns);
  }

  /** The turns that people made, and so can take back. */
  get humanTurns(): Played[] {
    return this.turns.filter((turn) => turn.by !== "computer");
  }

  /** Whether the visitor has beaten the perfect player, with no help. */
  get isFlawless(): boolean {
    const isUnaided = Object.values(this.help).every((count) => count === 0);
    return this.winner === "you" && this.isAtPerfect && isUnaided;
  }

  get isLookingBack(): boolean {
    return this.#finished !== undefined;
  }

  get history(): History {
    const turns = this.#finished ?? this.turns;
    return {
      start: this.start,
      moves: turns.map(({ by, move }) => ({ by, move })),
      record: writeRecord(turns),
      winner: this.#winnerAfter(turns) ?? null,
      help: { ...this.help },
    };
  }

  play(move: Move): Played {
    const { mover: by, position } = this;
    const turn = { by, position, move, next: after(position, move) };
    this.turns = [...this.turns, turn];
    this.#finished = undefined;
    return turn;
  }

  /** Takes back this turn, and all after it. */
  rewind(turn: Played): void {
    this.turns = this.turns.slice(0, this.turns.indexOf(turn));
    this.#finished = undefined;
  }

  /** Puts the board back to just before this turn of a finished game. The history keeps the whole game. */
  lookBack(turn: Played): void {
    const finished = this.turns;
    this.rewind(turn);
    this.#finished = finished;
  }

  #winnerAfter(turns: readonly Played[]): Player | undefined {
    const last = turns.at(-1);
    if (!last || !isOver(last.next)) return undefined;
    return this.start.last === "wins" ? last.by : this.players[turns.length % 2];
  }
}
