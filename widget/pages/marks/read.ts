/** What one link turns out to be. */
import { Fault } from "../../../src/core/fault.js";
import { clip } from "../../../src/core/quote.js";
import type { Text } from "../../../src/core/text.js";
import { BeanstoneError } from "../../../src/index.js";
import { pick } from "../../../src/setup/attributes.js";
import { readLink } from "../../../src/setup/link.js";
import type { QuizSetup } from "../../../src/setup/quiz.js";
import { type Attempt, readResults, readResultsSoFar } from "../../../src/setup/results.js";
import { type Reading, readAll } from "../../../src/setup/show.js";
import { surePart, type Words, withoutRedirects } from "./find.js";
import type { Question, QuestionSets } from "./questions.js";
import { fromPercents } from "./unescape.js";

interface OfQuiz {
  setup: QuizSetup;
  questions: Question[];
}

export interface Result extends OfQuiz {
  kind: "result";
  pupil: string;
  attempts: Attempt[];
}

/** The link that the teacher handed out. */
export interface QuizLink extends OfQuiz {
  kind: "quiz";
}

/** A link to a quiz, from which no marks can be had. */
export interface Unmarked {
  kind: "unmarked";
  pupil: string;
  cause: Text;
  link: string;
}

/** A link to anything else. */
export interface OtherLink {
  kind: "other";
  link: string;
}

export type Entry = Result | QuizLink | Unmarked | OtherLink;

const CAUSES = {
  noStart: { en: "The start of the link is missing.", zh: "链接缺了开头。" },
  noResults: { en: "The link is cut short before its results.", zh: "链接不完整，缺了后面的成绩。" },
  noSeed: {
    en: "This link has no results and no seed. It may be cut short; if not, each visit gets other questions, and it has no answer key.",
    zh: "这个链接没有成绩，也没有 seed。可能是不完整；否则每次打开题目都不同，没有统一的答案。",
  },
  onPage: {
    en: "This is a page's address, not a result link. Open it, and press Copy link at the end of the quiz.",
    zh: "这是网页的网址，不是成绩链接。请打开它，在测验的最后点“复制链接”。",
  },
} satisfies Record<string, Text>;

/** The work that a quiz keeps in its page's address. A pupil may send that address in place of the link. */
const KEPT_WORK = /#quiz-[\w-]+=([\w%+*.,:/&=-]*)/;
/** The whole attempts at the start of `results`, without whatever stood straight after the link. */
const WHOLE_ATTEMPTS = /^(?:(?:first|second):[\w.,~-]*:\d+-\d+-\d+ ?)+/;
const ATTEMPT_END = /(-\d+)(?=first|second)/g;
const ESCAPED_CHARACTER = /%[C-F][\dA-F]%[89AB][\dA-F]/i;

/** The link is the fewest of its words that make a whole result. If none do, it is those that are surely its own. */
export function readEntry(words: Words, sets: QuestionSets): Entry {
  let link = "";
  for (const word of words) {
    link += word;
    const entry = link.includes("results") && readOne(link, sets);
    if (entry && entry.kind === "result") return entry;
  }
  return readOne(surePart(words), sets);
}

function readOne(written: string, sets: QuestionSets): Entry {
  const link = withoutRedirects(written);
  const [address] = link.split("#quiz-");
  const { shown, attributes: typed } = readLink(address.slice(startOfQuery(address)));
  const kept = Object.fromEntries(new URLSearchParams(link.match(KEPT_WORK)?.[1]));
  const attributes = typed.results ? typed : { ...typed, ...pick(kept, ["seed", "pupil", "results"]) };
  const pupil = clip(unescapedName(attributes.pupil ?? ""));
  const unmarked = (cause: Text): Unmarked => ({ kind: "unmarked", pupil, cause, link });

  if (!shown.includes("quiz")) {
    if (kept.results) return unmarked(CAUSES.onPage);
    return /^(first|second):/.test(typed.results ?? "") ? unmarked(CAUSES.noStart) : { kind: "other", link };
  }
  const isShortened = link.endsWith("…") || link.endsWith("...");
  if (!attributes.results && (pupil || isShortened)) return unmarked(CAUSES.noResults);
  try {
    const { setup } = readAll(shown, attributes).find(isQuiz) as Reading & { name: "quiz" };
    if (!setup.deals && setup.deal.seed === undefined) return unmarked(CAUSES.noSeed);
    const questions = sets.of(setup);
    if (!setup.results) return { kind: "quiz", setup, questions };
    const starts = questions.map(({ start }) => start);
    const read = typed.results ? readResults : readResultsSoFar;
    const attempts = read(tidyResults(setup.results), starts);
    if (attempts.length < starts.length) return unmarked(unfinished(attempts.length, starts.length));
    return { kind: "result", setup, questions, pupil, attempts };
  } catch (thrown) {
    return unmarked(causeOf(thrown));
  }
}

/** A page of the teacher's own may have a query too, before `#beanstone?`. */
function startOfQuery(address: string): number {
  const firstKey = address.search(/\bshow=/);
  return address.lastIndexOf("?", firstKey < 0 ? undefined : firstKey) + 1;
}

function isQuiz({ name }: Reading): boolean {
  return name === "quiz";
}

/** Breaking and joining lines may drop the space between two attempts, or put one inside an attempt. */
function tidyResults(results: string): string {
  const spaced = results.replace(/[\s+]/g, "").replace(ATTEMPT_END, "$1 ");
  return spaced.match(WHOLE_ATTEMPTS)?.[0].trimEnd() ?? spaced;
}

/** A link that was escaped twice still has a Chinese name as bytes. */
function unescapedName(name: string): string {
  return ESCAPED_CHARACTER.test(name) ? fromPercents(name) : name;
}

function unfinished(begun: number, count: number): Text {
  return {
    en: `The quiz is not finished: this address has ${begun} of its ${count} questions.`,
    zh: `测验还没做完：这个网址里只有 ${count} 题中的 ${begun} 题。`,
  };
}

/** The engine's own messages are in English only. */
function causeOf(thrown: unknown): Text {
  if (thrown instanceof Fault) {
    const { field, says } = thrown;
    return { en: `The link's "${field}" ${says.en}`, zh: `链接里的 ${field} ${says.zh}` };
  }
  if (thrown instanceof BeanstoneError) return { en: thrown.message, zh: "电脑处理不了这个测验的设置。" };
  throw thrown;
}
