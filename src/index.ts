/** The engine with no HTTP: the `beanstone` package, and `/engine.js`. Bad input throws a `BeanstoneError`. */

import { Budget } from "./core/budget.js";
import { PACKAGE_LIMITS } from "./core/limits.js";
import { answerAnalysis } from "./engine/analysis.js";
import { answerDeal } from "./engine/deal.js";
import { answerMove } from "./engine/move.js";
import { answerMoves } from "./engine/moves.js";
import { answerReview } from "./engine/review.js";
import { answerTable } from "./engine/table.js";
import { type Pair, pairsOf } from "./input/pairs.js";
import { Reader } from "./input/reader.js";
import type * as Contract from "./types.js";

export { BeanstoneError, type ErrorCode, type FieldError, type Problem } from "./core/error.js";
export type { LevelName } from "./core/levels.js";
export type { GameName } from "./games/rules.js";
export type * from "./types.js";

const read = new Reader(PACKAGE_LIMITS);
const newBudget = (): Budget => new Budget(PACKAGE_LIMITS.steps);
const fieldsOf = (request: unknown, route: string): Pair[] =>
  pairsOf(request, read.keys[route].names.values());

/**
 * The verdict, the best move and a random move: the reply of `/move`.
 *
 * @example
 * solve({ game: "nim", piles: [3, 4, 5] }).best; // { pile: 0, take: 2, verdict: "win", … }
 */
export function solve(request: Contract.Sendable<Contract.LooseMoveRequest>): Contract.MoveReply {
  return answerMove(read.move(fieldsOf(request, "move")), newBudget());
}

/**
 * Every legal move, with its verdict: the reply of `/moves`.
 *
 * @example
 * moves({ piles: 10 }).moves.map((move) => move.verdict); // ["win", "loss", "loss"]
 */
export function moves(request: Contract.Sendable<Contract.MovesRequest>): Contract.MovesReply {
  return answerMoves(read.moves(fieldsOf(request, "moves")), newBudget());
}

/**
 * Every winning move, and why: the reply of `/analysis`.
 *
 * @example
 * analyse({ piles: 20, lang: "zh" }).explanation.text;
 */
export function analyse(request: Contract.Sendable<Contract.AnalysisRequest>): Contract.AnalysisReply {
  return answerAnalysis(read.analysis(fieldsOf(request, "analysis")), newBudget());
}

/**
 * Won or lost, for every position up to one of one or two piles: the reply of `/table`.
 *
 * @example
 * tabulate({ piles: 11 }).rows; // ["WLWWWLWWWLWW"]
 */
export function tabulate(request: Contract.Sendable<Contract.TableRequest>): Contract.TableReply {
  return answerTable(read.table(fieldsOf(request, "table")), newBudget());
}

/**
 * A game's moves, with the mistakes marked: the reply of `/review`.
 *
 * @example
 * review({ piles: 10, moves: "2-3" }).turns[0].mistake; // true
 * review({ game: "count", positions: [2, 4, 7] }).record; // "2-2-3"
 */
export function review(request: Contract.Sendable<Contract.ReviewRequest>): Contract.ReviewReply {
  return answerReview(read.review(fieldsOf(request, "review")), newBudget());
}

/**
 * Positions to start from, with a chosen verdict: the reply of `/deal`.
 *
 * @example
 * deal({ game: "nim", count: 5, verdict: "any", seed: 7 }).positions;
 */
export function deal(request: Contract.DealRequest = {}): Contract.DealReply {
  return answerDeal(read.deal(fieldsOf(request, "deal")), newBudget());
}
