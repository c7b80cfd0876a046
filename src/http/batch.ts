import { answerMove, type MoveQuestion } from "../engine/move.js";
import type { Work } from "../engine/work.js";
import { BeanstoneError, fault, type Problem, quote } from "../error.js";
import { type Entry, entriesOf } from "../input/fields.js";
import type { Reader } from "../input/reader.js";
import { plain, split } from "../input/spelling.js";
import { MAX_BATCH, MAX_HTTP_PILES, MAX_TAKES } from "../limits.js";
import type { MoveReply } from "../types.js";
import { toProblem } from "./replies.js";

export type BatchItem = MoveReply | { error: Problem };

/** What an item costs beyond its solver's own count. A pile is read once, and written four times. */
const STEPS = { item: 600, pile: 120, hugePile: 190, amount: 60, fault: 1000 };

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

function answerItem(request: unknown, read: Reader, work: Work): BatchItem {
  work.spend(STEPS.item, "piles");
  const entries = entriesOf(request);
  let question: MoveQuestion;
  try {
    question = withoutStacks(() => read.move(entries));
  } catch (error) {
    // Finding a fault is work too. An item with one fault counts for no more than it would if mended.
    const problem = toProblem(error);
    const furtherFaults = (problem.errors?.length ?? 1) - 1;
    const piles = count(entries, "piles", MAX_HTTP_PILES);
    const takes = count(entries, "takes", MAX_TAKES);
    work.spend(piles * STEPS.pile + takes * STEPS.amount + furtherFaults * STEPS.fault, "piles");
    return { error: problem };
  }
  const { piles, takes = [] } = question.position;
  let steps = takes.length * STEPS.amount;
  for (const size of piles) steps += size < 2 ** 30 ? STEPS.pile : STEPS.hugePile;
  work.spend(steps, "piles");
  return answerMove(question, work);
}

/** A stack trace costs more than solving an item does, and a bad item's is never shown. */
function withoutStacks<T>(run: () => T): T {
  const v8 = Error as { stackTraceLimit?: number };
  const { stackTraceLimit } = v8;
  v8.stackTraceLimit = 0;
  try {
    return run();
  } finally {
    v8.stackTraceLimit = stackTraceLimit;
  }
}

/** How many numbers a request has under this key, however it is spelt. Reading stops at `most`. */
function count(entries: Entry[], field: string, most: number): number {
  const list = entries.find(([key]) => plain(key) === field)?.[1];
  if (typeof list === "string") return split(list, most).length;
  return Array.isArray(list) ? Math.min(list.length, most) : 0;
}

function isOutOfWork(error: unknown): error is BeanstoneError {
  return error instanceof BeanstoneError && error.code === "too_much_work";
}
