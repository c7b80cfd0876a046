/**
 * The reply to `/deal`. Links with a seed are handed to classes, so the draws, the defaults of a deal and the
 * order of a solver's winning moves are frozen. The tests pin them.
 */

import type { Budget } from "../core/budget.js";
import { Dice, freshSeed } from "../core/dice.js";
import { fieldError } from "../core/error.js";
import { indexes } from "../core/piles.js";
import { after, isOver } from "../games/referee.js";
import { type OwnFields, RULES } from "../games/rules.js";
import { SOLVERS } from "../games/solvers.js";
import type { DealReply, Position, Verdict } from "../types.js";
import { isQuickWin, judge } from "./judge.js";

export interface DealQuestion {
  /** The game, with as many piles as any deal has, each as large as any is. */
  largest: Position;
  /** The fields that the caller chose, which every deal keeps. */
  chosen: OwnFields;
  pileCounts: number[];
  verdict: Verdict | "any";
  count: number;
  seed?: number;
}

/** Up to this many possible deals are all tried. Past it, only so many deals and so many piles are drawn. */
const DEALS_LISTED = 1000;
const DEALS_DRAWN = 300;
const PILES_DRAWN = 2000;
/** Lost positions can be too rare to draw, so a winning move is made in won ones: this many more than are asked for. */
const DETOURS = 5;
/** How many of a won position's winning moves are tried. */
const WINS_TRIED = 8;

export function answerDeal(question: DealQuestion, budget: Budget): DealReply {
  const { largest, verdict, count, seed = freshSeed() } = question;
  // Whether the sizes are within reach must not depend on the draw.
  SOLVERS[largest.game].isLost(largest, budget);

  const dice = new Dice(seed);
  // An odd count is halved up or down by chance. The draw is made for every verdict, and later draws depend on it.
  const half = Math.floor((count + dice.below(2)) / 2);
  const wins = { win: count, loss: 0, any: half }[verdict];
  const won = verdict === "loss" ? [] : find("win", question, dice, budget);
  const lost = verdict === "win" ? [] : find("loss", question, dice, budget);
  // Either kind makes up for too few of the other.
  const fromWon = won.slice(0, Math.max(wins, count - lost.length));
  const positions = [...fromWon, ...lost.slice(0, count - fromWon.length)];
  if (positions.length > 0) return { positions: [...shuffled(positions, dice)], seed };

  const kind = { win: "won", loss: "lost", any: "playable" }[verdict];
  const message = `verdict cannot be met: no ${kind} position was found. Change pileCount, most or the rules.`;
  throw fieldError("invalid_input", "verdict", message);
}

/**
 * Up to `count` different positions with one verdict. Only if there are too few others does it give the same
 * piles in another order, and then short games.
 */
function find(verdict: Verdict, question: DealQuestion, dice: Dice, budget: Budget): Position[] {
  const { largest, count } = question;
  const [long, reordered, short]: Position[][] = [[], [], []];
  const seenPiles = new Set<string>();
  const seenInAnyOrder = new Set<string>();
  const isListed =
    question.pileCounts.length === 1 && largest.piles[0] ** largest.piles.length <= DEALS_LISTED;
  let detours = verdict === "loss" && !isListed ? count + DETOURS : 0;

  for (const piles of isListed ? everyDeal(largest.piles, dice) : randomDeals(question, dice)) {
    let position: Position | undefined = dealt(question, piles);
    if (isOver(position)) continue;
    if (SOLVERS[largest.game].isLost(position, budget) !== (verdict === "loss")) {
      if (detours === 0) continue;
      detours--;
      position = lostNear(position, question, budget);
    }
    if (!position || !isNew(seenPiles, position.piles)) continue;
    const hasNewSizes = isNew(
      seenInAnyOrder,
      position.piles.slice().sort((a, b) => a - b),
    );
    if (isShort(position, budget)) short.push(position);
    else if (hasNewSizes) long.push(position);
    else reordered.push(position);
    if (long.length === count) break;
  }
  return [...long, ...reordered, ...short].slice(0, count);
}

/** Notes that these piles have been seen, and tells whether it is for the first time. */
function isNew(seen: Set<string>, piles: number[]): boolean {
  const key = piles.join();
  if (seen.has(key)) return false;
  seen.add(key);
  return true;
}

function dealt({ largest, chosen }: DealQuestion, piles: number[]): Position {
  return Object.assign(RULES[largest.game].resize(largest, piles), chosen);
}

/** Whether either side wins within two plies. Where plies are unknown, the defence tried is the smallest move. */
function isShort(position: Position, budget: Budget): boolean {
  const judgement = judge(position, budget);
  const { verdict, plies, best } = judgement;
  if (plies !== null || !best) return (plies ?? 0) <= 2;
  if (verdict === "win") return isQuickWin(position, judgement);
  const next = after(position, best);
  return isOver(next) || (position.last === "wins" && isQuickWin(next, judge(next, budget)));
}

/** What a winning move leaves, if that could have been dealt. */
function lostNear(position: Position, question: DealQuestion, budget: Budget): Position | undefined {
  const { game, piles } = position;
  const [most] = question.largest.piles;
  let tried = 0;
  for (const { move } of SOLVERS[game].wins(position, budget)) {
    const left = after(position, move).piles;
    const near = dealt(question, left);
    const fits = left.length === piles.length && left.every((size) => size > 0 && size <= most);
    if (fits && !isOver(near) && SOLVERS[game].isLost(near, budget)) return near;
    if (++tried === WINS_TRIED) break;
  }
  return undefined;
}

/** Each deal's number, in base `most`, gives its piles. */
function* everyDeal(largest: number[], dice: Dice): Iterable<number[]> {
  const [most] = largest;
  for (const number of shuffled(indexes(most ** largest.length), dice)) {
    yield largest.map((_, pile) => 1 + (Math.floor(number / most ** pile) % most));
  }
}

function* randomDeals({ largest, pileCounts }: DealQuestion, dice: Dice): Iterable<number[]> {
  for (let left = Math.min(DEALS_DRAWN, PILES_DRAWN / largest.piles.length); left > 0; left--) {
    const count = pileCounts[dice.below(pileCounts.length)];
    yield largest.piles.slice(0, count).map((most) => 1 + dice.below(most));
  }
}

/** The items in a random order, drawn only as they are needed. It uses up the list. */
function* shuffled<T>(items: T[], dice: Dice): Iterable<T> {
  for (let left = items.length; left > 0; left--) {
    const chosen = dice.below(left);
    yield items[chosen];
    items[chosen] = items[left - 1];
  }
}
