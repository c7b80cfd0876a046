import { writeRecord } from "../../src/games/record.js";
import { after, isOver } from "../../src/games/referee.js";
import type { Move, Position } from "../../src/types.js";
import type { Player } from "../common/words.js";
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
  readonly turns: Played[] = [];
  readonly help: Help = { hint: 0, why: 0, undo: 0 };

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

  get winner(): Player | undefined {
    if (!isOver(this.position)) return undefined;
    return this.position.last === "loses" ? this.mover : this.turns.at(-1)?.by;
  }

  /** The turns that people made, and so can take back. */
  get humanTurns(): Played[] {
    return this.turns.filter((turn) => turn.by !== "computer");
  }

  get history(): History {
    const { start, turns, help, winner = null } = this;
    const moves = turns.map(({ by, move }) => ({ by, move }));
    return { start, moves, record: writeRecord(turns), winner, help: { ...help } };
  }

  play(move: Move): Played {
    const { mover: by, position } = this;
    const turn = { by, position, move, next: after(position, move) };
    this.turns.push(turn);
    return turn;
  }

  /** Goes back to just before this turn. */
  rewind(turn: Played): void {
    this.turns.length = this.turns.indexOf(turn);
    this.help.undo++;
  }
}
