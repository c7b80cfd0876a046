/** A game with no rules of its own. It only keeps what `/moves` and `/move` have said. */
import type { MovesReply, Position, RatedMove } from "../../src/types.js";
import { NO_MOVE, Refusal, TOO_MUCH } from "./refusal.js";
import { canDraw, MAX_MOVES } from "./scope.js";

export type Player = "you" | "computer";

/** A piece that has been tapped, and the moves that take it and all after it. */
export interface Tap {
  pile: number;
  moves: RatedMove[];
}

export interface Game {
  turn: Player;
  /** From the first reply on. */
  position?: Position;
  /** A game's rules may change with its position. Once it is over, those of its start are shown again. */
  rules?: string;
  firstRules?: string;
  /** For each pile, who took each piece that has been taken from it, the latest first. */
  trails: Player[][];
  /** What the visitor may do now. */
  moves: RatedMove[];
  /** The last tap, if it could mean several moves. */
  undecided?: Tap;
  /** The visitor's last move, and the answer to it. */
  said: Partial<Record<Player, string>>;
  winner?: Player;
}

type Survey = Pick<MovesReply, "position" | "over"> & Partial<MovesReply>;

export function newGame(turn: Player): Game {
  return { turn, trails: [], moves: [], said: {} };
}

/** Takes in a reply about the present position. Only one about the visitor's turn lists the moves. */
export function learn(game: Game, { position, rules, moves = [], more, over }: Survey): void {
  if (!canDraw(position) || more || moves.length > MAX_MOVES) throw new Refusal(TOO_MUCH);
  if (over) throw new Refusal(NO_MOVE);
  game.position = position;
  game.rules = rules;
  game.firstRules ??= rules;
  game.moves = moves;
  game.undecided = undefined;
}

/** How many pieces a move takes from a pile. Any more that leave it only go to another pile. */
export function takenFrom(pile: number, { piles }: Position, { take, next }: RatedMove): number {
  return next.piles[pile] < piles[pile] ? take : 0;
}

export function make(game: Game, move: RatedMove): void {
  const by = game.turn;
  const position = game.position as Position;
  game.trails = position.piles.map((_, pile) => [
    ...Array(takenFrom(pile, position, move)).fill(by),
    ...(game.trails[pile] ?? []),
  ]);
  game.position = move.next;
  game.said = { you: game.said.you, [by]: move.text };
  game.turn = by === "you" ? "computer" : "you";
  game.moves = [];
  game.undecided = undefined;
  if (move.over) game.winner = move.verdict === "win" ? by : game.turn;
}
