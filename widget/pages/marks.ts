/** `/marks`: paste any text, and every quiz result in it is marked. It makes no request, and stores nothing. */
import { clip } from "../../src/core/quote.js";
import type { Text } from "../../src/core/text.js";
import { chooseLang } from "../../src/setup/attributes.js";
import { readLink } from "../../src/setup/link.js";
import { copy } from "../common/copy.js";
import { patch } from "../common/dom.js";
import { Runner } from "../common/runner.js";
import { askFirst } from "../lesson/keeping.js";
import { fileOf, localTime, tableText } from "./marks/csv.js";
import { findAll, hiddenLinks } from "./marks/find.js";
import { MOST_CHARACTERS, markText, TOO_MUCH } from "./marks/markbook.js";
import type { Exhibit, MarksPage } from "./marks/page.js";
import { pageView } from "./marks/page-view.js";
import type { MarkSheet } from "./marks/sheet.js";
import { headingOf, TITLE } from "./marks/words.js";
import { scriptUrl } from "./shared/script-url.js";

const lang = chooseLang([readLink(location.search).attributes.lang, ...navigator.languages]);
/** An app's browser names the app, is Android's `wv`, or on iOS is WebKit with no Safari. */
const APP = /MicroMessenger|DingTalk|\b(QQ|Line)\/|FBAN|Instagram|; wv\)|AppleWebKit(?!.*Safari)/;
const EMBED = new URL("embed", location.href).href;

const actions = { update, mark, paste, addFiles, download, copyTable, show };
const page: MarksPage = { lang, isInApp: APP.test(navigator.userAgent), refusals: [], ...actions };
const marking = new Runner(() => update());
/** The codes of the rows that have been downloaded or copied. */
const saved = new Set<string>();

const box = (): HTMLTextAreaElement => document.querySelector("textarea") as HTMLTextAreaElement;

function update(changes: Partial<MarksPage> = {}): void {
  Object.assign(page, changes, { isMarking: marking.isWaiting });
  document.documentElement.lang = page.lang;
  document.title = `${TITLE[page.lang]} · Beanstone`;
  patch(document.body, pageView(page));
}

/** The box is the one source of the marks, so a damaged link can be mended there. */
function mark(): void {
  const text = box().value;
  page.refusals = [];
  marking.run(async (signal) => {
    const book = await markText(text, signal);
    // After a refusal the last marks stay.
    if (book) page.book = text.trim() ? book : undefined;
    else page.refusals = [TOO_MUCH];
  });
}

function paste(event: ClipboardEvent): void {
  const { value, selectionStart, selectionEnd } = box();
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (value.length - (selectionEnd - selectionStart) + text.length > MOST_CHARACTERS) {
    // The box would take seconds to lay it out.
    event.preventDefault();
    update({ refusals: [TOO_MUCH] });
    return;
  }
  const hidden = hiddenLinks(event.clipboardData?.getData("text/html") ?? "", text);
  if (hidden.length === 0) return;
  event.preventDefault();
  box().setRangeText([text, ...hidden].join("\n\n"), selectionStart, selectionEnd, "end");
  mark();
}

async function addFiles(files: File[]): Promise<void> {
  const refusals: Text[] = [];
  for (const file of files) {
    const refusal = await addFile(file);
    const name = clip(file.name);
    if (refusal) refusals.push({ en: `${name}: ${refusal.en}`, zh: `${name}：${refusal.zh}` });
  }
  mark();
  update({ refusals });
}

/** Adds its text to the box, or says why not. */
async function addFile(file: File): Promise<Text | undefined> {
  if (box().value.length + file.size > MOST_CHARACTERS) return TOO_MUCH;
  const text = await textOf(file);
  if (text === undefined) return { en: "It could not be read.", zh: "无法读取。" };
  if (!findAll(text).some(({ link, code, isOld }) => code || isOld || link.includes("quiz")))
    return {
      en: "No quiz link was found in it. Save a spreadsheet as CSV first, and a document as plain text.",
      zh: "里面没有找到测验链接。表格请先另存为 CSV，文档请另存为纯文本。",
    };
  box().value += `\n\n${text}\n`;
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

function download(sheet: MarkSheet): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(fileOf(sheet, page.lang, EMBED, navigator.language));
  link.download = `${fileNameOf(sheet)}.csv`;
  link.click();
  if (!page.isInApp) countAsSaved(sheet);
}

/** "Nim 7 2027-01-05 Mark sheet". Among several it ends in its place, since all the rest may be the same. */
function fileNameOf(sheet: MarkSheet): string {
  const { setup, began } = sheet;
  const marked = page.book?.marked ?? [];
  const number = !setup.deals && `${setup.deal.seed}`;
  const day = began > 0 && localTime(began).slice(0, 10);
  const place = marked.length > 1 && marked.indexOf(sheet) + 1;
  return [clip(headingOf(sheet, page.lang)), number, day, TITLE[page.lang], place].filter(Boolean).join(" ");
}

async function copyTable(sheet: MarkSheet): Promise<void> {
  update({ copied: { sheet, text: tableText(sheet, page.lang, EMBED, "\t") } });
  const [status, table] = document.querySelectorAll(".copied > *");
  if (!(await copy(table, status, page.lang))) return;
  countAsSaved(sheet);
  // The text stays on show only while it must be copied by hand.
  update({ copied: { sheet, text: "" } });
}

function countAsSaved({ rows }: MarkSheet): void {
  for (const { code } of rows) saved.add(code);
}

function show(exhibit: Exhibit | undefined): void {
  update({ exhibit });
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

addEventListener("afterprint", () => update({ printing: undefined }));

// A cancelled print cannot be told from one that was made, so printing does not count as saving.
addEventListener("beforeunload", (event) => {
  const rows = page.book?.sheets.flatMap((sheet) => sheet.rows) ?? [];
  if (rows.some(({ code }) => !saved.has(code))) askFirst(event);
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

update();
// Only reviews and explanations need the teaching elements. On a slow line they would hold up the sheet.
import(scriptUrl("learn.js"));
