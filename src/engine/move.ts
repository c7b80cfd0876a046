/** The reply to `/move`. */

import type { Budget } from "../core/budget.js";
import { Dice, freshSeed } from "../core/dice.js";
import { after, amountAt } from "../games/referee.js";
import { RULES } from "../games/rules.js";
import { SOLVERS } from "../games/solvers.js";
import type { Move, MoveReply, Play, Position } from "../types.js";
import { BUILT_IN } from "../words/built-in.js";
import { drawBoard } from "./drawing.js";
import { isQuickWin, judge, judgeMove } from "./judge.js";
import { answerMoves } from "./moves.js";
import { legalMove, type Manner } from "./play.js";
import { rate } from "./rate.js";
import { ownNumbers } from "./size.js";
import { rulesInWords, withText } from "./speech.js";

export interface MoveQuestion extends Manner {
  position: Position;
  play?: Play;
  level: number;
  seed?: number;
  /** Present if the reply is to list the moves that follow `move`: the most to list. */
  listAfter?: number;
  draw?: boolean;
}

export function answerMove(question: MoveQuestion, budget: Budget): MoveReply {
  const { position: start, play, listAfter, draw } = question;
  const played = play && legalMove(start, play, "play", question);
  const position = played ? after(start, played) : start;
  const reply = Object.assign(chooseMove(position, question, budget), rulesInWords(position, question));
  const { move, verdict } = reply;

  if (played) reply.played = withText(played, start, question);
  // The computer is the player to move, so the verdicts are its own.
  if (move ? move.over : played) reply.winner = (move?.verdict ?? verdict) === "win" ? "computer" : "you";
  if (listAfter)
    reply.after = move && answerMoves({ ...question, position: move.next, most: listAfter }, budget);
  if (draw) {
    const { words = BUILT_IN.en } = question;
    const drawn = (each: Position): string => drawBoard(each, words, question);
    reply.drawing = { position: drawn(position), next: move && drawn(move.next) };
    reply.lang = words.lang;
  }
  return reply;
}

function chooseMove(position: Position, question: MoveQuestion, budget: Budget): MoveReply {
  const { level, seed = freshSeed() } = question;
  const judgement = judge(position, budget);
  const { verdict, plies } = judgement;
  const reply: MoveReply = {
    position,
    verdict,
    plies,
    over: !judgement.best,
    best: null,
    random: null,
    move: null,
    seed,
  };
  if (!judgement.best) return reply;

  const dice = diceFor(position, seed);
  const drawn = SOLVERS[position.game].random?.(position, dice) ?? randomTake(position, dice);
  const next = after(position, drawn);
  // The second judgement costs no more than the first, and counting it would let the draw decide a refusal.
  const result = judgeMove(judgement, next, budget.uncounted());
  const random = rate(position, drawn, next, result, question);
  const best = rate(position, judgement.best, after(position, judgement.best), judgement, question);

  // A quick win is never passed up above level 0: missing it looks broken rather than weak.
  const isObvious = level > 0 && isQuickWin(position, judgement);
  // Where plies are unknown, a random winning move may be slower than the quick win.
  const mayBeSlower = isObvious && plies === null;
  const isAsGood = random.verdict === verdict && random.plies === plies && !mayBeSlower;
  const playsBest = !isAsGood && (isObvious || dice.fraction() < level);
  return Object.assign(reply, { best, random, move: playsBest ? best : random });
}

/** The position is mixed in, so that one seed can serve a whole game. */
function diceFor(position: Position, seed: number): Dice {
  return new Dice(seed, position.piles, ownNumbers(position), [position.last === "wins" ? 1 : 0]);
}

/** Numbers every pile's amounts in one run, and draws one of the numbers. */
function randomTake(position: Position, dice: Dice): Move {
  const { piles } = position;
  const rules = RULES[position.game];
  let total = 0;
  for (let pile = 0; pile < piles.length; pile++) total += rules.countAmounts(position, piles[pile]);
  let index = dice.below(total);
  for (let pile = 0; ; pile++) {
    const count = rules.countAmounts(position, piles[pile]);
    if (index < count) return { pile, take: amountAt(position, index) };
    index -= count;
  }
}
