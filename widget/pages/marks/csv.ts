/** A sheet as a file for a spreadsheet. */
import type { Lang, Text } from "../../../src/core/text.js";
import { CHOICES, helpUsed, NAMELESS, OUTCOMES } from "../../lesson/quiz/words.js";
import type { Mark, Sheet } from "./sheet.js";
import { COLUMNS } from "./words.js";

/** Without this mark, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** Each question's columns. */
const PARTS: Text[] = [
  { en: "choice", zh: "选择" },
  { en: "right", zh: "是否选对" },
  { en: "game", zh: "对局" },
  { en: "help", zh: "帮助" },
];

const FORMULA = /^[=+\-@＝＋－＠]/;
/** Text that a spreadsheet would turn into some other number, or a date: `007`, `3-12`, `1e5`. */
const LIKE_A_NUMBER = /^(?![1-9]\d{0,10}$)\d[\d\s.,:/%eE-]*$/;

/** The last column has each result's link at `embed`, so that the file can be dropped on the page again. */
export function csvOf(sheet: Sheet, lang: Lang, embed: string): string {
  const { questions } = sheet;
  const head = [
    ...[COLUMNS.pupil, COLUMNS.right, COLUMNS.won, COLUMNS.questions].map((column) => column[lang]),
    ...questions.flatMap((_, index) =>
      PARTS.map(({ en, zh }) => ({ en: `Q${index + 1} ${en}`, zh: `第 ${index + 1} 题${zh}` })[lang]),
    ),
    COLUMNS.link[lang],
  ];
  const rows = sheet
    .sortedRows(lang)
    .map(({ pupil, right, won, marks, query }) => [
      asText(pupil || NAMELESS[lang]),
      right,
      won,
      questions.length,
      ...marks.flatMap((mark) => cellsOf(mark, lang)),
      `${embed}?${query}`,
    ]);
  const lines = [head, ...rows].map((cells) => `${cells.map(quoted).join(",")}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}

function cellsOf({ attempt, isRight, outcome }: Mark, lang: Lang): (string | number)[] {
  const help = helpUsed(attempt).map((text) => text[lang]);
  return [CHOICES[attempt.choice][lang], isRight ? 1 : 0, OUTCOMES[outcome][lang], help.join(" ")];
}

/** A leading apostrophe makes a spreadsheet take a cell as text. */
function asText(name: string): string {
  return FORMULA.test(name) || LIKE_A_NUMBER.test(name) ? `'${name}` : name;
}

function quoted(cell: string | number): string {
  const text = `${cell}`;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
