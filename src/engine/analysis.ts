/** The reply to `/analysis`. */

import type { Budget } from "../core/budget.js";
import { fieldError } from "../core/error.js";
import { MAX_WINNING_LISTED } from "../core/limits.js";
import { nonEmpty } from "../core/piles.js";
import type { Timed } from "../core/solver.js";
import { rulesPhrase, type Voice } from "../games/phrases.js";
import { after, isOver } from "../games/referee.js";
import { SOLVERS } from "../games/solvers.js";
import type { AnalysisReply, Move, Position, TimedMove } from "../types.js";
import { teachingLang } from "../words/languages.js";
import type { Words } from "../words/words.js";
import { toFormula } from "./formula.js";
import { isFaster, judge } from "./judge.js";
import { reason } from "./reason.js";
import { toExplanation } from "./wording.js";

export interface AnalysisQuestion extends Voice {
  position: Position;
  words: Words;
}

export function answerAnalysis(
  { position, words, ...voice }: AnalysisQuestion,
  budget: Budget,
): AnalysisReply {
  const { listsUpTo } = SOLVERS[position.game];
  if (listsUpTo && nonEmpty(position.piles).length > listsUpTo) {
    const message = `piles may have at most ${listsUpTo} non-empty piles in an analysis of ${position.game}.`;
    throw fieldError("limit_exceeded", "piles", message);
  }
  const judgement = judge(position, budget);
  const { verdict, plies, best } = judgement;
  const working = reason(position, judgement, budget, voice);
  const lang = teachingLang(words.lang);
  return {
    position,
    verdict,
    plies,
    over: !best,
    ...(best && verdict === "win" ? listWins(position, budget) : { winningCount: 0, winning: [] }),
    explanation: {
      ...toExplanation(position, working, lang, voice),
      formula: toFormula(position, working.facts, budget, lang, voice),
      lang,
    },
    rules: words.say(rulesPhrase(position, voice)),
    lang: words.lang,
  };
}

/** Counts the winning moves and keeps the fastest, in order, without ever holding the rest. */
function listWins(position: Position, budget: Budget): Pick<AnalysisReply, "winningCount" | "winning"> {
  const solver = SOLVERS[position.game];
  const fastest: Timed<Move>[] = [];
  let winningCount = 0;
  for (const win of solver.wins(position, budget)) {
    let place = fastest.length;
    while (place > 0 && isFaster(win, fastest[place - 1])) place--;
    if (place < MAX_WINNING_LISTED) fastest.splice(place, 0, win);
    if (fastest.length > MAX_WINNING_LISTED) fastest.pop();
    winningCount++;
    // A solver that can count the rest need not go through them.
    if (winningCount === MAX_WINNING_LISTED && solver.countWins) {
      winningCount = solver.countWins(position, budget);
      break;
    }
  }
  const winning: TimedMove[] = fastest.map(({ move, plies }) => ({ ...move, plies }));
  // Trying a move copies the piles, so this stops early: the moves that end the game come first.
  for (const move of winning) {
    if (!isOver(after(position, move))) break;
    move.over = true;
  }
  return { winningCount, winning };
}
