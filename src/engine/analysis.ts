/** The reply to `/analysis`. */
import { fault } from "../error.js";
import { nonEmpty } from "../games/common/piles.js";
import { after, amountAt } from "../games/referee.js";
import { SOLVERS } from "../games/solvers.js";
import { MAX_WINNING_LISTED } from "../limits.js";
import type { AnalysisReply, Explanation, Position, TimedMove } from "../types.js";
import { describeMove, describeRules, type Lang, REASONS } from "../words/index.js";
import { isFaster, type Judgement, judge } from "./judge.js";
import type { Work } from "./work.js";

export interface AnalysisQuestion {
  position: Position;
  lang: Lang;
}

export function answerAnalysis({ position, lang }: AnalysisQuestion, work: Work): AnalysisReply {
  const { listsUpTo } = SOLVERS[position.game];
  if (listsUpTo && nonEmpty(position.piles).length > listsUpTo) {
    const message = `piles may have at most ${listsUpTo} non-empty piles in an analysis of ${position.game}.`;
    throw fault("limit_exceeded", "piles", message);
  }
  const judgement = judge(position, work);
  const { verdict, plies, best } = judgement;
  return {
    position,
    verdict,
    plies,
    over: !best,
    ...(best && verdict === "win" ? listWins(position, work) : { winningCount: 0, winning: [] }),
    explanation: explain(position, judgement, lang, work),
    rules: describeRules(position, lang),
  };
}

/** Counts the winning moves and keeps the fastest, in order, without ever holding the rest. */
function listWins(position: Position, work: Work): Pick<AnalysisReply, "winningCount" | "winning"> {
  const winning: TimedMove[] = [];
  let winningCount = 0;
  const report = (move: TimedMove): number => {
    winningCount++;
    let place = winning.length;
    while (place > 0 && isFaster(move, winning[place - 1])) place--;
    if (place < MAX_WINNING_LISTED) winning.splice(place, 0, move);
    if (winning.length > MAX_WINNING_LISTED) winning.pop();
    return Infinity;
  };
  SOLVERS[position.game].winningMoves(position, report, work);
  return { winningCount, winning };
}

/** The verdict, then the game's own argument, then what to play. */
function explain(position: Position, { verdict, best }: Judgement, lang: Lang, work: Work): Explanation {
  const words = REASONS[lang];
  if (!best) {
    const stuck = position.piles.some(Boolean) ? [words.tooFew(amountAt(position, 0))] : [];
    return { text: words.join([...stuck, words.over[position.last]]), tables: [], groups: [] };
  }

  const goal = verdict === "win" ? after(position, best) : null;
  const working = SOLVERS[position.game].explain(position, { words, goal, work });
  const sentences = [words.verdict[verdict], working.text];
  const move = describeMove(position, best, lang);
  if (goal) sentences.push(words.winBy(move));
  else if (best.plies !== null && best.plies > 1) sentences.push(words.holdOut(move, best.plies));
  return { ...working, text: words.join(sentences) };
}
