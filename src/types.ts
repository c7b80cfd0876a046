/** The shapes of the public contract. */
import type * as Explained from "./core/explanation.js";
import type { LevelName } from "./core/levels.js";
import type { Piece } from "./core/pieces.js";
import type { Ending } from "./core/rules.js";
import type { BoardName } from "./games/boards.js";
import type { Play } from "./games/referee.js";
import type { GameName, Move, OwnFields, Position } from "./games/rules.js";

export type { Formula, Group, Picture, Row, Table } from "./core/explanation.js";
export type { Stage } from "./core/stages.js";
export type { Ending, Move, Play, Position };

export interface Explanation extends Explained.Explanation<Position, Move> {
  /** `en` or `zh`, whichever is nearer to the reply's `lang`. */
  lang?: string;
}
export type Step = Explained.Step<Position, Move>;

/** The result of perfect play, always for the player to move in the reply's `position`. */
export type Verdict = "win" | "loss";

export interface TimedMove extends Move {
  /** Single moves left, this one included, if the winner hurries and the loser stalls; `null` if unknown. */
  plies: number | null;
  /** Present if the move ends the game. */
  over?: true;
}

export interface RatedMove extends TimedMove {
  verdict: Verdict;
  /** The position after the move. It can be sent straight back. */
  next: Position;
  /** If the request had a `lang`: "take 2 from pile 1". */
  text?: string;
}

export interface ListedMove extends RatedMove {
  /** The move as a record writes it, `p1t2`, which can be sent as `play`. */
  record: string;
}

/** A list may also be one number, or text such as `"3,4,5"`. */
type List = number | readonly number[] | string;
type OwnFieldsRequest = {
  [Key in keyof OwnFields]: OwnFields[Key] extends number | undefined ? number : List;
};

/** A game as a caller gives it, without its piles. */
export interface GameRequest extends OwnFieldsRequest {
  game?: GameName;
  last?: Ending;
}

/** A position as a caller gives it: all but `piles` have defaults. */
export interface PositionRequest extends GameRequest {
  piles: List;
}

/** A request as it may be sent: `count` needs no `piles`. */
export type Sendable<Request> = Request | (Omit<Request, "piles"> & { game: "count"; piles?: List });

/** What the words follow, wherever `lang` gives any. */
export interface VoiceRequest {
  /** `bean`, `stone`, `match`, `coin`, or one emoji, which the words call a piece. */
  piece?: Piece;
  /** With `grid`, two piles of `nim` or `wythoff` are the square of a rook or a queen. */
  board?: BoardName;
}

export interface MoveRequest extends PositionRequest, VoiceRequest {
  /** The chance, 0 to 1, that `move` is `best` and not `random`. By default 1. */
  level?: number | LevelName;
  /** 0 to 2³² − 1. The same request and seed give the same reply. */
  seed?: number;
  /** A move to check and make first. The reply is about the position after it. */
  play?: Play;
  /** A language tag, such as `es` or `zh-CN`. With it the reply has the rules and the moves in words. */
  lang?: string;
  /** Whether the reply is to have `after`, so that a whole round takes one request. */
  after?: boolean;
  /** Whether the reply is to have `drawing`. */
  draw?: boolean;
}

/** The same, where `play` may also be words, `"take 2 from pile 1"`, or a record: `"p1t2"`, or with one pile `2`. */
export interface LooseMoveRequest extends Omit<MoveRequest, "play"> {
  play?: Play | string | number;
}

export interface MovesRequest extends PositionRequest, VoiceRequest {
  /** With it the reply has the rules and the moves in words. */
  lang?: string;
}

export interface AnalysisRequest extends PositionRequest, VoiceRequest {
  /** A language tag, such as `es` or `zh-CN`. By default `en`. */
  lang?: string;
}

export interface TableRequest extends PositionRequest {
  /** Whether to give the Sprague–Grundy values too, where one pile has them. */
  values?: boolean;
}

export interface ReviewRequest extends PositionRequest, VoiceRequest {
  /** The moves made from the position: a list, or a `record`. By default none. */
  moves?: readonly Play[] | string;
  /**
   * In place of `moves`: the piles after each move, as lists or as text such as `"3,4,3/3,0,3"`. With one pile it
   * is a list of sizes, and in `count` of totals. The start may be given first.
   */
  positions?: readonly List[] | string;
  /** With it each move has `text`. */
  lang?: string;
}

export interface DealRequest extends GameRequest {
  /** By default, what suits the game. */
  pileCount?: number;
  /** The largest pile. By default, what suits the game. */
  most?: number;
  /** For the player who starts. By default `win`; `any` gives about half of each. */
  verdict?: Verdict | "any";
  /** How many positions, 1 (the default) to 20. */
  count?: number;
  /** 0 to 2³² − 1. The same request and seed give the same deal in every release. */
  seed?: number;
}

export interface Assessment {
  /** The position as understood, with its defaults filled in. */
  position: Position;
  verdict: Verdict;
  /** Single moves left if the winner hurries and the loser stalls; `null` if unknown. */
  plies: number | null;
  /** Whether there is no legal move. */
  over: boolean;
}

export interface Spoken {
  /** If the reply has words: their language, which is the nearest to the one asked for. */
  lang?: string;
}

export interface MoveReply extends Assessment, Spoken {
  /** The fastest win, or the longest defence. */
  best: RatedMove | null;
  /** Drawn uniformly from all legal moves. */
  random: RatedMove | null;
  /** What the computer plays at the level asked for. */
  move: RatedMove | null;
  seed: number;
  /** If the request had a `lang`. */
  rules?: string;
  /** If asked for: what `/moves` gives for `move.next`, or `null` if there is no `move`. */
  after?: MovesReply | null;
  /** The move that `play` made, with its `text` if the request had a `lang`. */
  played?: Move & { text?: string };
  /** Present if `play` or `move` ends the game. Whoever sent the request is `you`. */
  winner?: "you" | "computer";
  /** If asked for: the board as lines of plain text, before and after `move`. */
  drawing?: { position: string; next: string | null };
}

export interface MovesReply extends Assessment, Spoken {
  /** Every legal move: by pile, then amount, then the game's own fields. */
  moves: ListedMove[];
  /** Whether the list was cut short. */
  more: boolean;
  /** If the request had a `lang`. */
  rules?: string;
}

export interface AnalysisReply extends Assessment, Spoken {
  winningCount: number;
  /** The first 100 winning moves, fastest first. */
  winning: TimedMove[];
  explanation: Explanation;
  rules: string;
}

export interface TableReply {
  position: Position;
  /** `W` or `L` for the player to move: `rows[0][size]` with one pile, `rows[a][b]` with two. */
  rows: string[];
  /** By size, if they were asked for and the game has them. */
  values?: number[];
}

export interface Turn {
  player: 1 | 2;
  /** The position faced. */
  position: Position;
  verdict: Verdict;
  plies: number | null;
  /** The move made. */
  move: RatedMove;
  best: RatedMove;
  /** Whether the move turned a win into a loss. */
  mistake: boolean;
}

export interface ReviewReply extends Spoken {
  turns: Turn[];
  /** The position after the last move. */
  position: Position;
  over: boolean;
  winner: 1 | 2 | null;
  /** The moves as short text that needs no escaping in a URL. */
  record: string;
}

export interface DealReply {
  /** All different. There are fewer than were asked for if no more could be found. */
  positions: Position[];
  seed: number;
}
