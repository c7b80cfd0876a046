/**
 * From pasted text to marks, with no DOM:
 *
 *   text ──▶ plain text ──▶ links ──▶ entries ──▶ a sheet for each quiz
 *    unescape.ts      find.ts    read.ts     sheet.ts
 */
import { figure, type Text } from "../../../src/core/text.js";
import { findLinks } from "./find.js";
import { type Question, QuestionSets } from "./questions.js";
import { type Entry, readEntry, type Unmarked } from "./read.js";
import { Sheet } from "./sheet.js";

export const MOST_CHARACTERS = 5_000_000;
export const MOST_LINKS = 10_000;
/** How long marking may go on before the page gets a turn. */
const SLICE_MS = 30;

export const TOO_MUCH: Text = {
  en: `That is too much at once. The most is ${figure(MOST_CHARACTERS)} characters, with ${figure(MOST_LINKS)} links. Mark one class at a time.`,
  zh: `内容太多了。一次最多 ${figure(MOST_CHARACTERS)} 个字符、${figure(MOST_LINKS)} 个链接，请分班批改。`,
};

/** All that was found in one text. Every link is in it somewhere, and a link that came twice is in it once. */
export class Markbook {
  readonly #sheets = new Map<Question[], Sheet>();
  /** By their links. */
  readonly #unmarked = new Map<string, Unmarked>();
  readonly otherLinks = new Set<string>();

  /** Those with the most results come first. */
  get sheets(): Sheet[] {
    return [...this.#sheets.values()].sort((a, b) => b.rows.length - a.rows.length);
  }

  get unmarked(): Unmarked[] {
    return [...this.#unmarked.values()];
  }

  add(entry: Entry): void {
    if (entry.kind === "other") this.otherLinks.add(entry.link);
    else if (entry.kind === "unmarked") this.#unmarked.set(entry.link, entry);
    else {
      const sheet = this.#sheets.get(entry.questions) ?? new Sheet(entry.setup, entry.questions);
      this.#sheets.set(entry.questions, sheet);
      if (entry.kind === "result") sheet.add(entry.pupil, entry.attempts);
    }
  }
}

/** Nothing, if the text is past a limit. It rejects once `signal` is aborted. */
export async function markText(text: string, signal?: AbortSignal): Promise<Markbook | undefined> {
  if (text.length > MOST_CHARACTERS) return undefined;
  const links = findLinks(text);
  if (links.length > MOST_LINKS) return undefined;

  const book = new Markbook();
  const sets = new QuestionSets();
  let sliceEnd = performance.now() + SLICE_MS;
  for (const words of links) {
    book.add(readEntry(words, sets));
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
  return book;
}
