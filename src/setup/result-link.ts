/** `/embed?result=CODE`: a pupil's result, as the attributes of the quiz that shows it. */
import { Fault } from "../core/fault.js";
import { attributesOf } from "./attribute-table.js";
import { type Attributes, pick } from "./attributes.js";
import { readCode } from "./code.js";
import { writeResults } from "./results.js";
import { readSitting, SITTING } from "./sitting.js";

/** By its key, whatever became of the rest; or by a whole code, whatever became of its key. */
export function isResultLink(search: string): boolean {
  return /(^|[?&])result(?![a-z])/i.test(search) || readCode(SITTING, search).value !== undefined;
}

/** It throws the `Fault` of a code that is damaged, or of a quiz that is not finished. */
export function resultAttributes(text: string): Attributes {
  const { stage, quiz, pupil, attempts } = readSitting(text);
  if (stage !== "finished")
    throw new Fault("result", {
      en: "is of a quiz that is not finished. Finish it, and send the link from its last page.",
      zh: "对应的测验还没做完。请做完以后，再发最后一页上的链接。",
    });
  // Anyone can write a code, and a link must not be able to send the page's requests to another host.
  const names = attributesOf("quiz").filter((name) => name !== "api");
  return { show: "quiz", ...pick({ ...quiz, pupil, results: writeResults(attempts) }, names) };
}
