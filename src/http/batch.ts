import { answerMove, type MoveQuestion } from "../engine/move.js";
import type { Work } from "../engine/work.js";
import { BeanstoneError, fault, type Problem, quote } from "../error.js";
import { entriesOf } from "../input/fields.js";
import type { Reader } from "../input/reader.js";
import { MAX_BATCH, MAX_HTTP_PILES } from "../limits.js";
import type { MoveReply } from "../types.js";
import { toProblem } from "./replies.js";

export type BatchItem = MoveReply | { error: Problem };

/** What an item costs beyond its solver's own count. A pile is read once, and written four times. */
const STEPS = { item: 600, pile: 120, hugePile: 190, amount: 60, badCharacter: 50 };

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
    // Finding the fault in a long list is work too.
    const lists = entries.filter(([key]) => /piles|takes/i.test(key));
    for (const [, list] of lists) work.spend(lengthRead(list) * STEPS.badCharacter, "piles");
    throw error;
  }
  const { piles, takes = [] } = question.position;
  let steps = takes.length * STEPS.amount;
  for (const size of piles) steps += size < 2 ** 30 ? STEPS.pile : STEPS.hugePile;
  work.spend(steps, "piles");
  return answerMove(question, work);
}

/** Reading stops just past the limit on piles, so one item alone never uses up the budget. */
function lengthRead(list: unknown): number {
  return typeof list === "string" || Array.isArray(list) ? Math.min(list.length, 2 * MAX_HTTP_PILES) : 0;
}

function isOutOfWork(error: unknown): error is BeanstoneError {
  return error instanceof BeanstoneError && error.code === "too_much_work";
}
