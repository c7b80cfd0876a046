/**
 * From pasted text to marks, with no DOM:
 *
 *   text ──▶ codes and links ──▶ sittings ──▶ a sheet for each homework
 *     find.ts              this file      sheet.ts
 */
import { Fault } from "../../../src/core/fault.js";
import { clip } from "../../../src/core/quote.js";
import { figure, type Text } from "../../../src/core/text.js";
import { BeanstoneError, deal } from "../../../src/index.js";
import { type QuizSetup, readQuiz } from "../../../src/setup/quiz.js";
import { SITTING_TROUBLES, type Sitting } from "../../../src/setup/sitting.js";
import type { Position } from "../../../src/types.js";
import { type Finding, findAll } from "./find.js";
import { isSurelyWhole, quizIn, toSitting } from "./released.js";
import { MarkSheet } from "./sheet.js";

export const MOST_CHARACTERS = 5_000_000;
export const MOST_LINKS = 10_000;
/** How long marking may go on before the page gets a turn. */
const SLICE_MS = 30;
/** What is left in a link of a result, or of the work in an address. */
const REMAINS = /(embed|beanstone)\?result|(#|%(25)*23)quiz-|quiz.{0,300}pupil=/i;

export const TOO_MUCH: Text = {
  en: `That is too much at once. The most is ${figure(MOST_CHARACTERS)} characters, with ${figure(MOST_LINKS)} links. Mark one class at a time.`,
  zh: `内容太多了。一次最多 ${figure(MOST_CHARACTERS)} 个字符、${figure(MOST_LINKS)} 个链接，请分班批改。`,
};

const CAUSES = {
  cut: { en: "The link is cut short. Ask for it again.", zh: "链接不完整，请让学生重新发一次。" },
  old: {
    en: "This is an older kind of link, and it may be broken or unfinished. Put it on one line in the box above, with an empty line after it, or ask for it again.",
    zh: "这是旧式的链接，可能断开了，或者还没做完。请在上面的框里把它接成一行，后面空一行；或者让学生重新发一次。",
  },
  unfinished: { en: "The quiz is not finished.", zh: "测验还没做完。" },
} satisfies Record<string, Text>;

/** A result, or what is left of one, from which no marks can be had. */
export interface Unmarked {
  /** Absent unless it is known. */
  pupil?: string;
  cause: Text;
  excerpt: string;
}

/** All that was found in one text. Every link and code is in it somewhere. */
export class Markbook {
  /** Links to a quiz with no result in them, as excerpts. */
  readonly emptyLinks: string[] = [];
  readonly otherLinks = new Set<string>();
  /** By their headings and starts. */
  readonly #sheets = new Map<string, MarkSheet>();
  /** By the request, so that a quiz is dealt once however many pupils did it. */
  readonly #dealt = new Map<string, Position[]>();
  /** By a sitting's id, if it is only unfinished, and otherwise by the excerpt. */
  readonly #unmarked = new Map<string | number, Unmarked>();
  readonly #finishedIds = new Set<string | number>();

  /** Oldest first. Those with only an answer key come last. */
  get sheets(): MarkSheet[] {
    return [...this.#sheets.values()].sort((a, b) => a.began - b.began || 0);
  }

  get marked(): MarkSheet[] {
    return this.sheets.filter(({ rows }) => rows.length > 0);
  }

  /** A sitting that was sent half done, and again when finished, is marked. */
  get unmarked(): Unmarked[] {
    return [...this.#unmarked].flatMap(([key, each]) => (this.#finishedIds.has(key) ? [] : each));
  }

  add(finding: Finding): void {
    const { code, excerpt, isOld } = finding;
    const quiz = code ? undefined : quizIn(finding.link);
    const pupil = code?.value?.pupil ?? quiz?.attributes.pupil;
    const list = (cause: Text, key: string | number = excerpt): void => {
      this.#unmarked.set(key, { pupil: pupil && clip(pupil), cause, excerpt });
    };
    try {
      if (code?.trouble) throw new Fault("result", SITTING_TROUBLES[code.trouble]);
      if (code?.value.stage === "finished") this.#mark(code.value, finding);
      else if (code) list(CAUSES.unfinished, code.value.id || excerpt);
      else if (isOld && quiz && isSurelyWhole(finding)) this.#markOld(quiz.setup(), pupil ?? "");
      else if (isOld) list(CAUSES.old);
      else if (REMAINS.test(finding.link)) list(CAUSES.cut);
      else if (quiz) this.#addEmpty(quiz.setup(), finding);
      else this.otherLinks.add(finding.link);
    } catch (thrown) {
      list(isOld && thrown instanceof Fault ? CAUSES.old : causeOf(thrown));
    }
  }

  #mark(sitting: Sitting, { link }: Finding): void {
    this.#sheetOf(readQuiz(sitting.quiz)).add(sitting, link.includes("&apart"));
    this.#finishedIds.add(sitting.id);
  }

  #markOld(setup: QuizSetup, pupil: string): void {
    const sheet = this.#sheetOf(setup);
    sheet.add(toSitting(setup, sheet.starts, pupil), false);
  }

  /** It may be the teacher's own, which gives the answer key unless each visit has other questions. */
  #addEmpty(setup: QuizSetup, { excerpt }: Finding): void {
    if (setup.deals || setup.deal.seed !== undefined) this.#sheetOf(setup);
    this.emptyLinks.push(excerpt);
  }

  /** Set-ups with the same heading and starts share a sheet, however they are written. */
  #sheetOf(setup: QuizSetup): MarkSheet {
    const asked = JSON.stringify(setup.deal);
    const starts = setup.deals ?? this.#dealt.get(asked) ?? deal(setup.deal).positions;
    if (!setup.deals) this.#dealt.set(asked, starts);
    const positions = starts.map((start) => Object.entries(start).sort());
    const key = JSON.stringify([setup.values.look.heading || "", positions]);
    const sheet = this.#sheets.get(key) ?? new MarkSheet(setup, starts);
    this.#sheets.set(key, sheet);
    return sheet;
  }
}

/** The engine's own messages are in English only. */
function causeOf(thrown: unknown): Text {
  if (thrown instanceof Fault) {
    const { field, says } = thrown;
    return { en: `The link's ${field} ${says.en}`, zh: `链接里的 ${field} ${says.zh}` };
  }
  if (thrown instanceof BeanstoneError) return { en: thrown.message, zh: "电脑处理不了这个测验的设置。" };
  throw thrown;
}

/** Nothing, if the text is past a limit. It rejects once `signal` is aborted. */
export async function markText(text: string, signal?: AbortSignal): Promise<Markbook | undefined> {
  if (text.length > MOST_CHARACTERS) return undefined;
  const findings = findAll(text);
  if (findings.length > MOST_LINKS) return undefined;

  const book = new Markbook();
  let sliceEnd = performance.now() + SLICE_MS;
  for (const finding of findings) {
    book.add(finding);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
  return book;
}
