/** The reply to `/moves`. */
import type { Budget } from "../core/budget.js";
import { eachMove } from "../games/legal-moves.js";
import { writeMove } from "../games/record.js";
import { after } from "../games/referee.js";
import type { MovesReply, Position } from "../types.js";
import { judge, judgeMove } from "./judge.js";
import { rate } from "./rate.js";
import { costOf, type Tariff } from "./size.js";
import { rulesInWords, type Speech } from "./speech.js";

export interface MovesQuestion extends Speech {
  position: Position;
  /** The most moves to list. */
  most: number;
}

/** What a move costs beyond its solver's own count. The position that it leaves is judged and written. */
const STEPS: Tariff = { base: 1000, pile: 30, hugePile: 75, amount: 15 };

export function answerMoves(question: MovesQuestion, budget: Budget): MovesReply {
  const { position, most } = question;
  const judgement = judge(position, budget);
  const { verdict, plies } = judgement;
  const cost = costOf(position, STEPS);
  const reply: MovesReply = { position, verdict, plies, over: !judgement.best, moves: [], more: false };
  for (const move of eachMove(position)) {
    reply.more = reply.moves.length === most;
    if (reply.more) break;
    budget.spend(cost, "piles");
    const next = after(position, move);
    const rated = rate(position, move, next, judgeMove(judgement, next, budget), question);
    reply.moves.push(Object.assign(rated, { record: writeMove(position, move) }));
  }
  return Object.assign(reply, rulesInWords(position, question));
}
