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
import { LANGUAGES } from "../words/tags.js";

/**
 * V8 compiles a function when it is first called. Start-up may take a second and a request only 10 ms, so each
 * question is asked once here.
 */
export function warmUp(read: Reader): void {
  const budget = new Budget(Infinity);
  for (const game of GAME_NAMES) {
    const fields = joinRepeats(Object.entries(openingOf(game)).map(([key, value]) => [key, `${value}`]));
    answerMove(read.move([...fields, ["seed", "1"], ["draw", "1"]]), budget);
    answerMoves({ ...read.moves([...fields, ["lang", "en"]]), most: 3 }, budget);
    answerAnalysis(read.analysis(fields), budget);
  }
  for (const lang of LANGUAGES) warmUpLanguage(lang, read, budget);
  answerTable(read.table([["piles", "11"]]), budget);
  answerReview(read.review(Object.entries({ piles: "5", moves: "1-3" })), budget);
  answerDeal(read.deal(Object.entries({ verdict: "any", seed: "1" })), budget);
}

/** `Intl` loads a language's plurals, numbers and lists when each is first used. These games need them all. */
function warmUpLanguage(lang: string, read: Reader, budget: Budget): void {
  for (const game of [
    { game: "count", target: 1000, limit: 2 },
    { game: "nim", piles: [1, 2] },
  ]) {
    const fields = Object.entries({ ...game, lang });
    const [first] = answerMoves(read.moves(fields), budget).moves;
    answerMove(read.move([...fields, ["play", first.text], ["seed", 1]]), budget);
  }
}
