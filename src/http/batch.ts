import { answerMove } from "../engine/move.js";
import type { Work } from "../engine/work.js";
import { BeanstoneError, fault, type Problem, quote } from "../error.js";
import { entriesOf } from "../input/fields.js";
import type { Reader } from "../input/reader.js";
import { MAX_BATCH } from "../limits.js";
import type { MoveReply } from "../types.js";
import { toProblem } from "./replies.js";

export type BatchItem = MoveReply | { error: Problem };

/** A number of a position is read once, solved twice and written four times. */
const STEPS_PER_NUMBER = 150;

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
      const question = read.move(entriesOf(request));
      const { piles, takes = [] } = question.position;
      work.spend((piles.length + takes.length) * STEPS_PER_NUMBER, "piles");
      return answerMove(question, work);
    } catch (error) {
      if (!(error instanceof BeanstoneError && error.code === "too_much_work"))
        return { error: toProblem(error) };
      const message = `The batch runs out of its work budget at item ${index}. Send fewer or smaller requests.`;
      throw fault(error.code, error.errors[0].field, message);
    }
  });
}
