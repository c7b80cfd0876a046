import type { Budget } from "../core/budget.js";
import { BeanstoneError, fieldError, type Problem } from "../core/error.js";
import { HTTP_LIMITS, MAX_BATCH, MAX_TAKES } from "../core/limits.js";
import { sum } from "../core/piles.js";
import { plain } from "../core/plain.js";
import { quote } from "../core/quote.js";
import { answerMove, type MoveQuestion } from "../engine/move.js";
import { costOf, type Tariff } from "../engine/size.js";
import { splitList, toAmounts } from "../input/numbers.js";
import { isRecord, type Pair, pairsOf, refuseManyKeys } from "../input/pairs.js";
import type { Reader } from "../input/reader.js";
import type { MoveReply } from "../types.js";
import { toProblem } from "./replies.js";

export type BatchItem = MoveReply | { error: Problem };

/** What an item costs beyond its solver's own count. A pile is read once, and written four times. */
const STEPS: Tariff = { base: 1500, pile: 300, hugePile: 475, amount: 150 };
const STEPS_PER_FAULT = 2500;
/** Up to a dozen moves are put into words, to find the one that reads the same. */
const STEPS_TO_READ_WORDS = 12_000;

/** Answers each request alone, out of one budget. */
export function answerBatch(requests: unknown, read: Reader, budget: Budget): BatchItem[] {
  if (!Array.isArray(requests)) {
    throw fieldError(
      "invalid_input",
      "body",
      `The body must be a JSON array of requests, not ${quote(requests)}.`,
    );
  }
  if (requests.length > MAX_BATCH) {
    throw fieldError("limit_exceeded", "body", `A batch may have at most ${MAX_BATCH} requests.`);
  }
  refuseManyKeys(sum(requests.filter(isRecord).map((request) => Object.keys(request).length)), "body");
  return requests.map((request, index) => {
    try {
      return answerItem(request, read, budget);
    } catch (error) {
      if (!isOutOfWork(error)) return { error: toProblem(error) };
      const message = `The batch runs out of its work budget at item ${index}. Send fewer or smaller requests.`;
      throw fieldError(error.code, error.errors[0].field, message);
    }
  });
}

function answerItem(request: unknown, read: Reader, budget: Budget): BatchItem {
  const pairs = pairsOf(request);
  let question: MoveQuestion;
  try {
    question = read.move(pairs);
  } catch (error) {
    // Finding a fault is work too. An item with one fault is charged no more than it would be without it.
    const problem = toProblem(error);
    const furtherFaults = (problem.errors?.length ?? 1) - 1;
    const piles = countPiles(fieldOf(pairs, "piles"));
    const takes = Math.min(toAmounts(fieldOf(pairs, "takes") ?? [], MAX_TAKES).length, MAX_TAKES);
    budget.spend(
      STEPS.base + piles * STEPS.pile + takes * STEPS.amount + furtherFaults * STEPS_PER_FAULT,
      "piles",
    );
    const wasUnreadPlay = problem.errors?.[0]?.field === "play" && typeof fieldOf(pairs, "play") === "string";
    if (wasUnreadPlay) budget.spend(STEPS_TO_READ_WORDS, "play");
    return { error: problem };
  }
  if (question.form === "words") budget.spend(STEPS_TO_READ_WORDS, "play");
  // Putting an item into words or drawing it costs about as much again.
  budget.spend(costOf(question.position, STEPS) * (question.words || question.draw ? 2 : 1), "piles");
  return answerMove(question, budget);
}

function fieldOf(pairs: Pair[], name: string): unknown {
  return pairs.find(([key]) => plain(key) === name)?.[1];
}

/** How many piles were read, however they are spelt, without reading them again. */
function countPiles(list: unknown): number {
  if (typeof list === "string") return splitList(list.replaceAll("-", ","), HTTP_LIMITS.piles).length;
  return Array.isArray(list) ? Math.min(list.length, HTTP_LIMITS.piles) : 0;
}

function isOutOfWork(error: unknown): error is BeanstoneError {
  return error instanceof BeanstoneError && error.code === "too_much_work";
}
