import { after, isOver } from "../src/games/referee.js";
import type { Move, Position } from "../src/types.js";
import type { Player } from "./events.js";

export interface Turn {
  by: Player;
  from: Position;
  move: Move;
  next: Position;
}

/** One game: where it began, who plays, and the moves so far. All else follows from those. */
export class Match {
  readonly start: Position;
  readonly players: [Player, Player];
  readonly turns: Turn[] = [];

  constructor(start: Position, players: [Player, Player]) {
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
  get humanTurns(): Turn[] {
    return this.turns.filter((turn) => turn.by !== "computer");
  }

  play(move: Move): Turn {
    const turn = { by: this.mover, from: this.position, move, next: after(this.position, move) };
    this.turns.push(turn);
    return turn;
  }

  /** Goes back to just before this turn. */
  rewind(turn: Turn): void {
    this.turns.length = this.turns.indexOf(turn);
  }
}
