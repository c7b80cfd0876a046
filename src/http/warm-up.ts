import { Budget } from "../core/budget.js";
import { answerAnalysis } from "../engine/analysis.js";
import { answerDeal } from "../engine/deal.js";
import { answerMove } from "../engine/move.js";
import { answerMoves } from "../engine/moves.js";
import { answerReview } from "../engine/review.js";
import { answerTable } from "../engine/table.js";
import { GAME_NAMES } from "../games/rules.js";
import { openingOf } from "../games/set-up.js";
import { joinRepeats } from "../input/pairs.js";
import type { Reader } from "../input/reader.js";

/**
 * V8 compiles a function when it is first called. Start-up may take a second and a request only 10 ms, so each
 * question is asked once here.
 */
export function warmUp(read: Reader): void {
  const budget = new Budget(Infinity);
  for (const game of GAME_NAMES) {
    const fields = joinRepeats(Object.entries(openingOf(game)).map(([key, value]) => [key, `${value}`]));
    answerMove(read.move([...fields, ["seed", "1"]]), budget);
    answerMoves({ ...read.moves(fields), lang: "en", most: 3 }, budget);
    answerAnalysis(read.analysis(fields), budget);
  }
  answerTable(read.table([["piles", "11"]]), budget);
  answerReview(read.review(Object.entries({ piles: "5", moves: "1-3" })), budget);
  answerDeal(read.deal(Object.entries({ verdict: "any", seed: "1" })), budget);
}
