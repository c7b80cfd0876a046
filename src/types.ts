/** The shapes of the public contract. */
import type { GameName } from "./games/rules.js";
import type { LevelName } from "./levels.js";

/** What becomes of the player who makes the last move. */
export type Ending = "wins" | "loses";

/** The result of perfect play, always for the player to move in the reply's `position`. */
export type Verdict = "win" | "loss";

export interface Position {
  game: GameName;
  /** An emptied pile stays as 0, so indexes never shift. */
  piles: number[];
  /** `beans`: the most one move takes. `fibonacci`: the most the coming move takes. */
  limit?: number;
  /** `subtraction`: the amounts a move may take, in rising order. */
  takes?: number[];
  last: Ending;
}

export interface Move {
  /** The index of the pile to take from. */
  pile: number;
  take: number;
  /** `merge`: the index of the pile that gets what is left. */
  mergeInto?: number;
  /** `wythoff`: take the same amount from both piles. */
  both?: true;
}

export interface TimedMove extends Move {
  /** Single moves left, this one included, if the winner hurries and the loser stalls; `null` if unknown. */
  plies: number | null;
}

export interface RatedMove extends TimedMove {
  verdict: Verdict;
  /** The position after the move. It can be sent straight back. */
  next: Position;
}

/** A position as a caller gives it: all but `piles` have defaults. */
export interface PositionRequest {
  game?: GameName;
  piles: number | readonly number[] | string;
  limit?: number;
  takes?: number | readonly number[] | string;
  last?: Ending;
}

export interface Play {
  /** May be left out when there is one pile. */
  pile?: number;
  take: number;
  mergeInto?: number;
  both?: boolean;
}

export interface MoveRequest extends PositionRequest {
  /** The chance, 0 to 1, that `move` is `best` and not `random`. By default 1. */
  level?: number | LevelName;
  /** 0 to 2³² − 1. The same request and seed give the same reply. */
  seed?: number;
  /** A move to check and make first. The reply is about the position after it. */
  play?: Play;
}

export interface AnalysisRequest extends PositionRequest {
  /** `en` (the default), `zh`, or a tag such as `zh-CN`. */
  lang?: string;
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

export interface MoveReply extends Assessment {
  /** The fastest win, or the longest defence. */
  best: RatedMove | null;
  /** Drawn uniformly from all legal moves. */
  random: RatedMove | null;
  /** What the computer plays at the level asked for. */
  move: RatedMove | null;
  seed: number;
}

export interface AnalysisReply extends Assessment {
  winningCount: number;
  /** The first 100 winning moves, fastest first. */
  winning: TimedMove[];
  explanation: Explanation;
  rules: string;
}

export interface Explanation {
  /** A few plain sentences. Like the tables, they count piles from 1. */
  text: string;
  tables: Table[];
  /** How to split each pile to see the argument; empty where no picture helps. */
  groups: Group[][];
}

export interface Table {
  /** What the table holds, the same in every language. */
  id: string;
  caption: string;
  columns: string[];
  rows: Row[];
}

export interface Row {
  /** One for each column. The first names the row. */
  cells: (string | number)[];
  /** The indexes of the cells that the argument turns on. */
  marked: number[];
}

/** `count` groups of `size` stones each. */
export interface Group {
  size: number;
  count: number;
}
