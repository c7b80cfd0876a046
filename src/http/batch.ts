import { answerMove, type MoveQuestion } from "../engine/move.js";
import type { Work } from "../engine/work.js";
import { BeanstoneError, fault, type Problem, quote } from "../error.js";
import { type Entry, entriesOf } from "../input/fields.js";
import type { Reader } from "../input/reader.js";
import { split } from "../input/spelling.js";
import { MAX_BATCH, MAX_HTTP_PILES } from "../limits.js";
import type { MoveReply } from "../types.js";
import { toProblem } from "./replies.js";

export type BatchItem = MoveReply | { error: Problem };

/** What an item costs beyond its solver's own count. A pile is read once, and written four times. */
const STEPS = { item: 600, pile: 120, hugePile: 190, amount: 60 };

/** Answers each request alone, out of one budget. */
export function answerBatch(requests: unknown, read: Reader, work: Work): BatchItem[] {
  if (!Array.isArray(requests)) {
    throw fault(
      "invalid_input",
      "body",
      `The body must be a JSON array of requests, not ${quote(requests)}.`,
    );
  }
  if (requests.length > MAX_BATCH) {
    throw fault("limit_exceeded", "body", `A batch may have at most ${MAX_BATCH} requests.`);
  }
  return requests.map((request, index) => {
    try {
      return answerItem(request, read, work);
    } catch (error) {
      if (!isOutOfWork(error)) return { error: toProblem(error) };
      const message = `The batch runs out of its work budget at item ${index}. Send fewer or smaller requests.`;
      throw fault(error.code, error.errors[0].field, message);
    }
  });
}

function answerItem(request: unknown, read: Reader, work: Work): MoveReply {
  work.spend(STEPS.item, "piles");
  const entries = entriesOf(request);
  let question: MoveQuestion;
  try {
    question = read.move(entries);
  } catch (error) {
    // Finding a fault in a long list is work too, but never counts for more than the mended item would.
    work.spend(numbersIn(entries) * STEPS.amount, "piles");
    throw error;
  }
  const { piles, takes = [] } = question.position;
  let steps = takes.length * STEPS.amount;
  for (const size of piles) steps += size < 2 ** 30 ? STEPS.pile : STEPS.hugePile;
  work.spend(steps, "piles");
  return answerMove(question, work);
}

function numbersIn(entries: Entry[]): number {
  let count = 0;
  for (const [key, list] of entries) {
    if (!/piles|takes/i.test(key)) continue;
    count +=
      typeof list === "string" ? split(list, MAX_HTTP_PILES).length : Array.isArray(list) ? list.length : 0;
  }
  return Math.min(count, MAX_HTTP_PILES);
}

function isOutOfWork(error: unknown): error is BeanstoneError {
  return error instanceof BeanstoneError && error.code === "too_much_work";
}
