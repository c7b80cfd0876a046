/** The engine with no HTTP: the `beanstone` package. */
import { answerAnalysis } from "./engine/analysis.js";
import { answerMove } from "./engine/move.js";
import { Work } from "./engine/work.js";
import { entriesOf } from "./input/fields.js";
import { Reader } from "./input/reader.js";
import { LIBRARY_STEPS, MAX_LIBRARY_PILES } from "./limits.js";
import type { AnalysisReply, AnalysisRequest, MoveReply, MoveRequest } from "./types.js";

export { BeanstoneError, type ErrorCode, type FieldError, type Problem } from "./error.js";
export type { GameName } from "./games/rules.js";
export type { LevelName } from "./levels.js";
export type * from "./types.js";

const read = new Reader(MAX_LIBRARY_PILES);

/**
 * The verdict, the best move and a random move: the reply of `/move`.
 *
 * @throws {BeanstoneError} on bad input
 * @example
 * solve({ game: "nim", piles: [3, 4, 5] }).best; // { pile: 0, take: 2, verdict: "win", … }
 */
export function solve(request: MoveRequest): MoveReply {
  return answerMove(read.move(entriesOf(request)), new Work(LIBRARY_STEPS));
}

/**
 * Every winning move, and why: the reply of `/analysis`.
 *
 * @throws {BeanstoneError} on bad input
 * @example
 * analyse({ piles: 20, lang: "zh" }).explanation.text;
 */
export function analyse(request: AnalysisRequest): AnalysisReply {
  return answerAnalysis(read.analysis(entriesOf(request)), new Work(LIBRARY_STEPS));
}
