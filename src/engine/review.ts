/** The reply to `/review`. */
import type { Budget } from "../core/budget.js";
import type { BeanstoneError } from "../core/error.js";
import { clip } from "../core/quote.js";
import { describeRules } from "../games/describe.js";
import { writeRecord } from "../games/record.js";
import { after, isOver } from "../games/referee.js";
import type { Move, Play, Position, ReviewReply, Turn } from "../types.js";
import { BUILT_IN } from "../words/built-in.js";
import { phrase } from "../words/words.js";
import { hasPiles, inferMove } from "./infer-move.js";
import { forMover, judge } from "./judge.js";
import { legalMove, type Manner } from "./play.js";
import { rate } from "./rate.js";
import { costOf, type Tariff } from "./size.js";
import { refusal, type Speech } from "./speech.js";

export interface ReviewQuestion extends Manner {
  position: Position;
  plays: Play[];
  /** In place of `plays`: the piles after each move. The start's own may come first. */
  positions?: number[][];
}

/** What a turn costs beyond its solver's own count. Each number of its position is written three times. */
const STEPS: Tariff = { base: 2500, pile: 50, hugePile: 200, amount: 50 };
/** What it costs to find a turn's move from the piles that it left. */
const STEPS_TO_INFER: Tariff = { base: 500, pile: 50, hugePile: 100, amount: 0 };

export function answerReview(question: ReviewQuestion, budget: Budget): ReviewReply {
  const { position: start, positions } = question;
  const plays = positions ? inferMoves(question, positions, budget) : question.plays;
  const turns: Turn[] = [];
  let position = start;
  let judgement = judge(position, budget);
  for (const play of plays) {
    budget.spend(costOf(position, STEPS), positions ? "positions" : "moves");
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
  const { words } = question;
  return { turns, position, over, winner, record: writeRecord(turns), ...(words && { lang: words.lang }) };
}

function inferMoves(question: ReviewQuestion, positions: number[][], budget: Budget): Move[] {
  const { position: start } = question;
  const moves: Move[] = [];
  let position = start;
  for (let index = 0; index < positions.length; index++) {
    const told = positions[index];
    if (index === 0 && hasPiles(start, told)) continue;
    budget.spend(costOf(position, STEPS_TO_INFER), "positions");
    const move = inferMove(position, told);
    if (!move) throw noSuchMove(position, told, `positions[${index}]`, question);
    moves.push(move);
    position = after(position, move);
  }
  return moves;
}

function noSuchMove(position: Position, told: number[], field: string, speech: Speech): BeanstoneError {
  const [from, to] = [position.piles, told].map((piles) => clip(piles.join()));
  const says = phrase("service.noSuchStep", { from, to });
  const reason = isOver(position) ? "The game is over." : describeRules(position).en;
  return refusal(
    "illegal_move",
    field,
    `${field} cannot be reached. ${BUILT_IN.en.say(says)} ${reason}`,
    says,
    speech,
  );
}

function playerAt(turn: number): 1 | 2 {
  return turn % 2 === 0 ? 1 : 2;
}
