/** A sheet for a spreadsheet: as a file, or as text to paste. */
import type { Lang, Text } from "../../../src/core/text.js";
import { CHOICES, helpUsed, NAMELESS, OUTCOMES } from "../../lesson/quiz/words.js";
import { apart, type JudgedAttempt, type MarkSheet } from "./sheet.js";
import { COLUMNS } from "./words.js";

/** Without this mark, Excel does not read the file as Unicode. */
const BYTE_ORDER_MARK = "\ufeff";

/** Each question's columns. */
const PARTS: Text[] = [
  { en: "choice", zh: "选择" },
  { en: "right", zh: "是否选对" },
  { en: "game", zh: "对局" },
  { en: "help", zh: "帮助" },
];

/** Whatever marks or invisible characters come first. */
const FORMULA = /^[^\p{L}\d]*[=+\-@＝＋－＠]|^(true|false)$/iu;
const MONTH = "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct|nov|dec";
/** Text that a spreadsheet would turn into some other number, or a date: `007`, `3-12`, `1e5`, `May 5`. */
const LIKE_A_NUMBER = new RegExp(`^(?![1-9]\\d{0,10}$)(?=.*\\d)([ -@e年月日]|${MONTH})+$`, "i");

/** Each row has its result's link at `embed`, so that the table can be dropped or pasted on the page again. */
export function tableText(sheet: MarkSheet, lang: Lang, embed: string, separator: "," | "\t"): string {
  const { pupil, right, won, questions, link, counted, finished } = COLUMNS;
  const parts = sheet.starts.flatMap((_, index) =>
    PARTS.map(({ en, zh }) => ({ en: `Q${index + 1} ${en}`, zh: `第 ${index + 1} 题${zh}` })),
  );
  const head = [pupil, right, won, questions, ...parts, link, counted, finished].map(
    (column) => column[lang],
  );
  const rows = sheet
    .sortedPupils(lang)
    .flatMap((sittings) =>
      sittings.map((row, nth) => [
        asText(row.pupil || NAMELESS[lang]),
        row.right,
        row.won,
        row.marks.length,
        ...row.marks.flatMap((mark) => cellsOf(mark, lang)),
        `${embed}?result=${row.code}${apart.get(row.code) ? "&apart" : ""}`,
        nth === 0 ? 1 : 0,
        row.finishedAt ? localTime(row.finishedAt) : "",
      ]),
    );
  return [head, ...rows].map((cells) => `${cells.map(quoted).join(separator)}\r\n`).join("");
}

/**
 * Where the decimal mark is a comma, Excel splits a CSV at semicolons, and so would show ours as one column. It
 * splits UTF-16 at tabs everywhere. `locale` is the teacher's.
 */
export function fileOf(sheet: MarkSheet, lang: Lang, embed: string, locale: string): Blob {
  const hasDecimalComma = (1.5).toLocaleString(locale).includes(",");
  const text = BYTE_ORDER_MARK + tableText(sheet, lang, embed, hasDecimalComma ? "\t" : ",");
  if (!hasDecimalComma) return new Blob([text], { type: "text/csv;charset=utf-8" });
  const units = Uint16Array.from(text.split(""), (unit) => unit.charCodeAt(0));
  return new Blob([units], { type: "text/csv;charset=utf-16le" });
}

/** `2027-01-05 19:30`, which every spreadsheet reads. It is how Swedish writes a time. */
export function localTime(time: number): string {
  return new Date(time).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
}

function cellsOf(mark: JudgedAttempt, lang: Lang): (string | number)[] {
  const help = helpUsed(mark).map((text) => text[lang]);
  return [CHOICES[mark.choice][lang], mark.isRight ? 1 : 0, OUTCOMES[mark.outcome][lang], help.join(" ")];
}

/** A leading apostrophe makes a spreadsheet take a cell as text. */
function asText(name: string): string {
  return FORMULA.test(name) || LIKE_A_NUMBER.test(name) ? `'${name}` : name;
}

function quoted(cell: string | number): string {
  const text = `${cell}`;
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
