/** The reply to `/review`. */
import type { Budget } from "../core/budget.js";
import { writeRecord } from "../games/record.js";
import { after } from "../games/referee.js";
import type { Move, Play, Position, ReviewReply, Turn } from "../types.js";
import { forMover, judge } from "./judge.js";
import { legalMove, type Manner } from "./play.js";
import { rate, type Speech } from "./rate.js";
import { costOf, type Tariff } from "./size.js";

export interface ReviewQuestion extends Speech, Manner {
  position: Position;
  plays: Play[];
}

/** What a turn costs beyond its solver's own count. Each number of its position is written three times. */
const STEPS: Tariff = { base: 2500, pile: 50, hugePile: 200, amount: 50 };

export function answerReview(question: ReviewQuestion, budget: Budget): ReviewReply {
  const { position: start, plays } = question;
  const turns: Turn[] = [];
  let position = start;
  let judgement = judge(position, budget);
  for (const play of plays) {
    budget.spend(costOf(position, STEPS), "moves");
    const move = legalMove(position, play, `moves[${turns.length}]`, question);
    const next = after(position, move);
    const answer = judge(next, budget);
    const made = rate(position, move, next, forMover(judgement, answer), question);
    // There was a legal move, so there is a best one.
    const bestMove = judgement.best as Move;
    const best = rate(position, bestMove, after(position, bestMove), judgement, question);
    const { verdict, plies } = judgement;
    const mistake = verdict === "win" && made.verdict === "loss";
    turns.push({ player: playerAt(turns.length), position, verdict, plies, move: made, best, mistake });
    position = next;
    judgement = answer;
  }
  const over = !judgement.best;
  const winner = over ? playerAt(turns.length + (judgement.verdict === "win" ? 0 : 1)) : null;
  return { turns, position, over, winner, record: writeRecord(turns) };
}

function playerAt(turn: number): 1 | 2 {
  return turn % 2 === 0 ? 1 : 2;
}
