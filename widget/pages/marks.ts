/** `/marks`: paste any text, and every quiz result in it is marked. It makes no request, and stores nothing. */
import { clip } from "../../src/core/quote.js";
import type { Lang, Text } from "../../src/core/text.js";
import { chooseLang } from "../../src/setup/attributes.js";
import { readLink } from "../../src/setup/link.js";
import { patch } from "../common/dom.js";
import { Runner } from "../common/runner.js";
import { replaceAddress } from "../lesson/address.js";
import { askFirst } from "../lesson/keeping.js";
import { csvOf } from "./marks/csv.js";
import { findLinks } from "./marks/find.js";
import { MOST_CHARACTERS, markText, TOO_MUCH } from "./marks/markbook.js";
import type { Exhibit, Page } from "./marks/page.js";
import { pageView } from "./marks/page-view.js";
import type { Column, Sheet } from "./marks/sheet.js";
import { headingOf, TITLE } from "./marks/words.js";

const lang = chooseLang([readLink(location.search).attributes.lang, ...navigator.languages]);
const page: Page = { lang, refusals: [], setLang, mark, paste, addFiles, sort, download, show };
const marking = new Runner(render);
/** The queries of the rows that have been downloaded. */
const saved = new Set<string>();

const box = (): HTMLTextAreaElement => document.querySelector("textarea") as HTMLTextAreaElement;

function render(): void {
  page.isMarking = marking.isWaiting;
  document.documentElement.lang = page.lang;
  document.title = `${TITLE[page.lang]} · Beanstone`;
  patch(document.body, pageView(page));
}

function setLang(lang: Lang): void {
  page.lang = lang;
  replaceAddress(`?lang=${lang}`);
  render();
}

/** The box is the one source of the marks, so a damaged link can be mended there. */
function mark(): void {
  const text = box().value;
  page.refusals = [];
  marking.run(async (signal) => {
    const isBlank = text.trim() === "";
    const book = await markText(text, signal);
    // After a refusal the last marks stay.
    if (book) page.book = isBlank ? undefined : book;
    else page.refusals = [TOO_MUCH];
  });
}

function refuse(...refusals: Text[]): void {
  page.refusals.push(...refusals);
  render();
}

function append(text: string): void {
  box().value += `\n\n${text}\n`;
}

function paste(event: ClipboardEvent): void {
  const { value, selectionStart, selectionEnd } = box();
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (value.length - (selectionEnd - selectionStart) + text.length > MOST_CHARACTERS) {
    // The box would take seconds to lay it out.
    event.preventDefault();
    page.refusals = [];
    refuse(TOO_MUCH);
    return;
  }
  // Text that is copied from a page has only each link's label, which may be "my result".
  const hidden = hiddenLinks(event.clipboardData?.getData("text/html") ?? "", text);
  if (hidden.length === 0) return;
  event.preventDefault();
  box().setRangeText([text, ...hidden].join("\n\n"), selectionStart, selectionEnd, "end");
  mark();
}

/** The links to a quiz that `html` has, and `text` lacks. */
function hiddenLinks(html: string, text: string): string[] {
  const quizLinks = (source: string): string[] =>
    findLinks(source).flatMap(([link]) => (link.includes("quiz") ? link : []));
  const linked = new Set(quizLinks(html));
  if (linked.size > 0) for (const link of quizLinks(text)) linked.delete(link);
  return [...linked];
}

async function addFiles(files: File[]): Promise<void> {
  const refusals: Text[] = [];
  for (const file of files) {
    const refusal = await addFile(file);
    const name = clip(file.name);
    if (refusal) refusals.push({ en: `${name}: ${refusal.en}`, zh: `${name}：${refusal.zh}` });
  }
  mark();
  refuse(...refusals);
}

/** Adds its text to the box, or says why not. */
async function addFile(file: File): Promise<Text | undefined> {
  if (box().value.length + file.size > MOST_CHARACTERS) return TOO_MUCH;
  const text = await textOf(file);
  if (text === undefined) return { en: "It could not be read.", zh: "无法读取。" };
  if (!findLinks(text).some((words) => words.join("").includes("quiz")))
    return {
      en: "No quiz link was found in it. Save a spreadsheet as CSV first, and a document as plain text.",
      zh: "里面没有找到测验链接。表格请先另存为 CSV，文档请另存为纯文本。",
    };
  append(text);
  return undefined;
}

/** Unlike `file.text()`, a `FileReader` also reads the UTF-16 that Windows programs save. */
function textOf(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = (): void => resolve(reader.error ? undefined : `${reader.result}`);
    reader.readAsText(file);
  });
}

function sort(sheet: Sheet, column: Column): void {
  sheet.sortBy(column);
  render();
}

function download(sheet: Sheet): void {
  const csv = csvOf(sheet, page.lang, new URL("embed", location.href).href);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  link.download = `${headingOf(sheet, page.lang)} ${TITLE[page.lang]}.csv`;
  link.click();
  for (const { query } of sheet.rows) saved.add(query);
}

function show(exhibit: Exhibit | undefined): void {
  page.exhibit = exhibit;
  render();
  const dialog = document.querySelector("dialog") as HTMLDialogElement;
  if (!exhibit) {
    dialog.close();
    return;
  }
  dialog.showModal();
  // With the focus on its card, a presenter's keys step through it. The card is drawn a moment later.
  requestAnimationFrame(() =>
    dialog.querySelector(exhibit.tag)?.shadowRoot?.querySelector<HTMLElement>("[part=game]")?.focus(),
  );
}

// A cancelled print cannot be told from one that was made, so only a download counts as saving.
addEventListener("beforeunload", (event) => {
  const rows = page.book?.sheets.flatMap((sheet) => sheet.rows) ?? [];
  if (rows.some(({ query }) => !saved.has(query))) askFirst(event);
});

// A file may be dropped anywhere. Left to itself, the browser would leave the page to show it.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  addFiles(files);
});

render();
// Only reviews and explanations need the teaching elements. On a slow line they would hold up the sheet.
import(new URL("lesson.standalone.js", location.href).href);
