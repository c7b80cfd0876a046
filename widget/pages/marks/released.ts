/** Results from before there were codes: `…&pupil=Ann&results=first:2-1:0-0-0+…`. People keep them, and their CSV. */
import { splitRecord } from "../../../src/input/numbers.js";
import { type Attributes, pick } from "../../../src/setup/attributes.js";
import { readLink, toQuery } from "../../../src/setup/link.js";
import type { QuizSetup } from "../../../src/setup/quiz.js";
import { paperAttributes, readResults } from "../../../src/setup/results.js";
import { readAll } from "../../../src/setup/show.js";
import type { Sitting } from "../../../src/setup/sitting.js";
import { writeLook } from "../../../src/setup/values.js";
import type { Position } from "../../../src/types.js";
import type { Finding } from "./find.js";

/** The work in the address of a quiz's page, which a pupil may send in place of the link. */
const KEPT_WORK = /#quiz-[\w-]+=([\w%+*.,:/&=-]*)/;
/** The attempts at the start of `results`, without whatever stood straight after the link. */
const ATTEMPTS = /^(?:(?:first|second):[\w.,~-]*:\d+-\d+-\d+ ?)+/;
/** An invisible character, a game still being played, or a number that words run on from: `0-0-1` and then `3班`. */
const DOUBTFUL = /\p{Cf}|playing|%23quiz|:\d+-\d+-\d\d+\p{L}/u;

/** The attributes of a link to a quiz, with those of any work that is kept in it. Of any other link, nothing. */
export function quizIn(link: string): { attributes: Attributes; setup(): QuizSetup } | undefined {
  const [address] = link.split("#quiz-");
  // A page of the teacher's own may have a query too, before `#beanstone?`.
  const query = address.slice(address.lastIndexOf("?", address.search(/\bshow=/)) + 1);
  const { shown, attributes: typed } = readLink(query);
  const kept = Object.fromEntries(new URLSearchParams(link.match(KEPT_WORK)?.[1]));
  const attributes = typed.results ? typed : { ...typed, ...pick(kept, ["seed", "pupil", "results"]) };
  const setup = (): QuizSetup =>
    readAll(shown, attributes).find(({ name }) => name === "quiz")?.setup as QuizSetup;
  return shown.includes("quiz") ? { attributes, setup } : undefined;
}

/** Such a link does not know its own end. Where it ends in its results, a cut shows. In a name or an address none does. */
export function isSurelyWhole({ link, standsAlone }: Finding): boolean {
  if (DOUBTFUL.test(link)) return false;
  const endsInName = /pupil=./.test(link.slice(link.indexOf("results=")));
  return endsInName ? standsAlone : !link.includes("#quiz-");
}

/** It throws the `Fault` of results that are damaged or cut short. */
export function toSitting(setup: QuizSetup, starts: Position[], pupil: string): Sitting {
  const { look } = setup.values;
  const paper = { ...writeLook(look), ...paperAttributes(setup, setup.deal.seed), heading: look.heading };
  const quiz = Object.fromEntries(new URLSearchParams(toQuery(paper)));
  const attempts = readResults(setup.results?.match(ATTEMPTS)?.[0].trimEnd() ?? "", starts).map(
    (attempt) => ({
      ...attempt,
      record: splitRecord(attempt.record).join("-"),
    }),
  );
  return { id: 0, stage: "finished", pupil, quiz, attempts };
}
