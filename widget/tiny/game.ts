/** A game with no rules of its own. It only keeps what `/moves` and `/move` have said. */
import type { MovesReply, Position, RatedMove } from "../../src/types.js";
import { refuse } from "./ask.js";
import { canDraw, MAX_MOVES } from "./scope.js";

export type Player = "you" | "computer";

export interface Game {
  turn: Player;
  /** From the first reply on. */
  position?: Position;
  rules?: string;
  /** For each pile, every place that has held a piece: who took it, if it is gone. */
  places: (Player | undefined)[][];
  /** What the visitor may do now. */
  moves: RatedMove[];
  /** Those that the last tap could mean, if it could mean several. */
  offered: RatedMove[];
  /** The visitor's last move, and the answer to it. */
  said: Partial<Record<Player, string>>;
  winner?: Player;
}

export function newGame(turn: Player): Game {
  return { turn, places: [], moves: [], offered: [], said: {} };
}

export function learn(game: Game, reply: MovesReply): void {
  if (!canDraw(reply.position) || reply.more || reply.moves.length > MAX_MOVES) refuse();
  if (reply.over) refuse("piles must leave a move to make.");
  reach(game, reply.position);
  game.rules = reply.rules;
  game.moves = game.turn === "you" ? reply.moves : [];
  game.offered = [];
}

/** Goes to a position, which the player whose turn it is has brought about. */
function reach(game: Game, position: Position): void {
  game.position = position;
  game.places = position.piles.map((size, pile) => {
    const places = game.places[pile] ?? [];
    return [...Array(size).fill(undefined), ...places.slice(size).map((taker) => taker ?? game.turn)];
  });
}

export function make(game: Game, move: RatedMove): void {
  const by = game.turn;
  reach(game, move.next);
  game.said = { you: game.said.you, [by]: move.text };
  game.turn = by === "you" ? "computer" : "you";
  game.moves = game.offered = [];
  if (move.over) game.winner = move.verdict === "win" ? by : game.turn;
}
