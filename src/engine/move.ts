/** The reply to `/move`. */
import { after, amountAt } from "../games/referee.js";
import { RULES } from "../games/rules.js";
import { SOLVERS } from "../games/solvers.js";
import { MAX_SEED } from "../limits.js";
import type { Move, MoveReply, Position, RatedMove, Verdict } from "../types.js";
import { Dice } from "./dice.js";
import { judge } from "./judge.js";
import type { Work } from "./work.js";

export interface MoveQuestion {
  position: Position;
  level: number;
  seed?: number;
}

/** A win this short is never passed up above level 0: missing it looks broken rather than weak. */
const OBVIOUS_PLIES = 2;

export function answerMove({ position, level, seed = freshSeed() }: MoveQuestion, work: Work): MoveReply {
  const judgement = judge(position, work);
  const { verdict, plies } = judgement;
  if (!judgement.best) {
    return { position, verdict, plies, over: true, best: null, random: null, move: null, seed };
  }
  const best = rated(judgement.best, verdict, plies, after(position, judgement.best));

  const dice = new Dice(seed, position);
  const drawn = SOLVERS[position.game].randomMove?.(position, dice) ?? randomTake(position, dice);
  const next = after(position, drawn);
  // This costs no more than the first judgement, and counting it would let the draw decide a refusal.
  const answer = judge(next, work.uncounted());
  const drawnPlies = plies === null || answer.plies === null ? null : answer.plies + 1;
  const random = rated(drawn, answer.verdict === "win" ? "loss" : "win", drawnPlies, next);

  const isAsGood = random.verdict === verdict && random.plies === plies;
  const isObvious = level > 0 && verdict === "win" && plies !== null && plies <= OBVIOUS_PLIES;
  const playsBest = !isAsGood && (isObvious || dice.fraction() < level);
  return { position, verdict, plies, over: false, best, random, move: playsBest ? best : random, seed };
}

function freshSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

function rated(move: Move, verdict: Verdict, plies: number | null, next: Position): RatedMove {
  const { pile, take } = move;
  const key = RULES[next.game].pairing?.key;
  if (key && move[key] !== undefined) return { pile, take, [key]: move[key], verdict, plies, next };
  return { pile, take, verdict, plies, next };
}

/** Numbers every pile's amounts in one run, and draws one of the numbers. */
function randomTake(position: Position, dice: Dice): Move {
  const { piles } = position;
  const rules = RULES[position.game];
  let total = 0;
  for (let pile = 0; pile < piles.length; pile++) total += rules.choices(position, piles[pile]);
  let index = dice.below(total);
  for (let pile = 0; ; pile++) {
    const count = rules.choices(position, piles[pile]);
    if (index < count) return { pile, take: amountAt(position, index) };
    index -= count;
  }
}
