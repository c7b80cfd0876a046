/** One quiz on the page: its marks or, with no results, its answer key. */
import { sum } from "../../../src/core/piles.js";
import { allOf, type Lang, type Text } from "../../../src/core/text.js";
import { describeFirstMove } from "../../../src/setup/answer.js";
import { lookOf } from "../../../src/setup/start.js";
import { writeLook } from "../../../src/setup/values.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { attributesFor } from "../../lesson/quiz/screen.js";
import { CHOICES, helpUsed, NAMELESS, OUTCOMES, RIGHT, sharedRule, WRONG } from "../../lesson/quiz/words.js";
import { nameOf } from "../../lesson/table/reasons.js";
import type { MarksPage } from "./page.js";
import { apart, groupsOf, type MarkSheet, type SheetColumn, type SheetRow, type Totals } from "./sheet.js";
import { COLUMNS, counted, factsOf, headingOf } from "./words.js";

const WORDS = {
  csv: { en: "Download CSV", zh: "下载 CSV" },
  copy: { en: "Copy the table", zh: "复制表格" },
  print: { en: "Print", zh: "打印" },
  key: { en: "Answer key", zh: "答案" },
  explain: { en: "Explain it", zh: "讲解这道题" },
  why: { en: "Why?", zh: "为什么？" },
  press: { en: "Press a game to go through it move by move.", zh: "点某一局，可以一步步回看。" },
  inApp: {
    en: "This app may neither save nor print. Copy the table, and paste it into any spreadsheet.",
    zh: "这个应用里可能无法下载和打印。请复制表格，再粘贴到任何电子表格里。",
  },
  later: { en: "later, not counted", zh: "后交，不计" },
  apart: { en: "Another pupil", zh: "另一位同学" },
  average: { en: "average", zh: "平均" },
} satisfies Record<string, Text>;

export function sheetView(sheet: MarkSheet, page: MarksPage): Described {
  const { lang } = page;
  const { length } = sheet.pupils;
  const hasRows = length > 0;
  const look = lookOf(sheet.setup.values);
  const size = hasRows ? [{ en: counted(length, "pupil"), zh: `${length} 人` }[lang]] : [];
  const facts = [...factsOf(sheet, lang), ...size].join(" · ");
  const title = h("div", {}, h("h2", {}, headingOf(sheet, lang)), h("p.note", {}, facts));
  const copied = page.copied?.sheet === sheet && page.copied;
  return h(
    "section.sheet",
    { "data-printing": page.printing === sheet },
    h("div.bar", {}, title, savingView(sheet, page)),
    hasRows && page.isInApp && h("p.warning", {}, WORDS.inApp[lang]),
    copied &&
      h("div.copied", {}, h("p", { role: "status" }), copied.text && h("pre", { tabindex: 0 }, copied.text)),
    h("p", {}, look.rule || sharedRule(sheet.starts, look)[lang]),
    hasRows && hardestView(sheet, page),
    hasRows && tableView(sheet, page),
    hasRows && h("p.note.hint", {}, WORDS.press[lang]),
    h("ul.noticed", {}, ...noticed(sheet.rows, lang).map((note) => h("li", {}, note[lang]))),
    keyView(sheet, page),
  );
}

function savingView(sheet: MarkSheet, { lang, download, copyTable, update }: MarksPage): Described {
  const printAlone = (): void => {
    update({ printing: sheet });
    print();
  };
  const saving = [
    h("button.main", { onclick: () => download(sheet) }, WORDS.csv[lang]),
    h("button", { onclick: () => copyTable(sheet) }, WORDS.copy[lang]),
  ];
  const printing = h("button", { onclick: printAlone }, WORDS.print[lang]);
  return h("span.saving", {}, ...(sheet.rows.length > 0 ? saving : []), printing);
}

/** Each may have an innocent cause, so it says only what was seen. */
function noticed(rows: SheetRow[], lang: Lang): Text[] {
  const nameIn = ({ pupil }: SheetRow): string => `“${pupil || NAMELESS[lang]}”`;
  const notes: Text[] = [];
  for (const sitting of groupsOf(rows, (row) => row.id || row)) {
    const names = groupsOf(sitting, ({ nameKey }) => nameKey).map(([row]) => nameIn(row));
    if (names.length > 1)
      notes.push({
        en: `One sitting came under these names: ${names.join(", ")}.`,
        zh: `同一次答题用了这些姓名：${names.join("、")}。`,
      });
  }
  for (const row of rows) {
    const given = row.marks.flatMap(({ wasGiven }, index) => (wasGiven ? index + 1 : []));
    if (given.length > 0)
      notes.push({
        en: `${nameIn(row)} won question ${allOf(given).en} after a mistake by the computer.`,
        zh: `${nameIn(row)}赢下的第 ${allOf(given).zh} 题里，电脑有一步不是最佳走法。`,
      });
  }
  const repeated = rows.filter(({ copies }) => copies > 1).map(nameIn);
  if (repeated.length > 0)
    notes.push({
      en: `The same link came more than once, and counts once: ${repeated.join(", ")}.`,
      zh: `同一个链接出现了不止一次，只算一次：${repeated.join("、")}。`,
    });
  return notes;
}

function questionName(index: number): Text {
  return { en: `Question ${index + 1}`, zh: `第 ${index + 1} 题` };
}

function explainButton(sheet: MarkSheet, index: number, page: MarksPage, label: Text): Described {
  const heading = questionName(index)[page.lang];
  const attributes = { ...sheet.starts[index], ...writeLook(sheet.setup.values.look), heading };
  const onclick = (): void => page.show({ tag: "beanstone-why", attributes });
  return h("button", { onclick }, label[page.lang]);
}

function hardestView(sheet: MarkSheet, page: MarksPage): Child {
  const index = sheet.hardest;
  if (index === undefined) return undefined;
  const { right, won } = sheet.totals[index];
  const all = sheet.pupils.length;
  const start = nameOf(sheet.starts[index]);
  const name = {
    en: `Hardest: question ${index + 1}, from ${start}. `,
    zh: `最难的是第 ${index + 1} 题：${start}。`,
  };
  const totals = {
    en: `${right} of ${all} chose rightly, and ${won} won.`,
    zh: `${all} 人里有 ${right} 人选对，${won} 人赢了。`,
  };
  const said = h("p", {}, h("b", {}, name[page.lang]), totals[page.lang]);
  return h("div.bar.hardest", {}, said, explainButton(sheet, index, page, WORDS.explain));
}

/** Beside marks it is folded, and prints only if it is opened. */
function keyView(sheet: MarkSheet, page: MarksPage): Described {
  const look = lookOf(sheet.setup.values);
  const items = sheet.starts.map((start, index) => {
    const winning = sheet.winning[index];
    const move = winning && describeFirstMove(start, winning, look);
    const answer = move
      ? { en: `Go first, and ${move.en}.`, zh: `先走，${move.zh}。` }
      : { en: "Go second.", zh: "后走。" };
    const said = h("p", {}, h("b", {}, nameOf(start)), " ", answer[page.lang]);
    return h("li", {}, h("div.bar", {}, said, explainButton(sheet, index, page, WORDS.why)));
  });
  const summary = h("summary", {}, WORDS.key[page.lang]);
  return h("details.key", { open: sheet.rows.length === 0 }, summary, h("ol", {}, ...items));
}

function tableView(sheet: MarkSheet, page: MarksPage): Described {
  const { lang } = page;
  const rows = sheet
    .sortedPupils(lang)
    .flatMap((sittings) => sittings.map((row, nth) => rowView(sheet, row, nth > 0, page)));
  const foot = h("tfoot", {}, totalsView(sheet, "right", lang), totalsView(sheet, "won", lang));
  const table = h("table", {}, h("thead", {}, headView(sheet, page)), h("tbody", {}, ...rows), foot);
  const props = { role: "group", "aria-label": headingOf(sheet, lang), "--questions": sheet.starts.length };
  return h("div.marks", props, table);
}

function headView(sheet: MarkSheet, page: MarksPage): Described {
  const { lang } = page;
  const order = sheet.isDescending ? "descending" : "ascending";
  const sortBy = (column: SheetColumn): void => {
    sheet.sortBy(column);
    page.update();
  };
  const head = (column: SheetColumn, label: string, under?: string): Described => {
    const words = [h("span", {}, label), under && h("small", {}, under)];
    const props = { scope: "col", "aria-sort": column === sheet.sortedBy ? order : undefined };
    return h("th", props, h("button", { onclick: () => sortBy(column) }, ...words));
  };
  return h(
    "tr",
    {},
    head("pupil", COLUMNS.pupil[lang]),
    head("right", COLUMNS.right[lang]),
    head("won", COLUMNS.won[lang]),
    ...sheet.starts.map((start, index) =>
      head(index, { en: `Q${index + 1}`, zh: `第${index + 1}题` }[lang], nameOf(start)),
    ),
  );
}

function rowView(sheet: MarkSheet, row: SheetRow, isLater: boolean, page: MarksPage): Described {
  const { lang } = page;
  const isApart = apart.get(row.code) ?? false;
  const onclick = (): void => {
    apart.set(row.code, !isApart);
    page.update();
  };
  return h(
    "tr",
    { "data-later": isLater },
    h(
      "th",
      { scope: "row" },
      h("bdi", {}, row.pupil || NAMELESS[lang]),
      isLater && h("small", {}, WORDS.later[lang]),
      (isLater || isApart) && h("button.apart", { "aria-pressed": isApart, onclick }, WORDS.apart[lang]),
    ),
    h("td.total", {}, `${row.right}`),
    h("td.total", {}, `${row.won}`),
    ...row.marks.map((_, index) => markView(sheet, row, index, page)),
  );
}

/** A game in which no move was made has nothing to review. */
function markView(sheet: MarkSheet, row: SheetRow, index: number, page: MarksPage): Described {
  const { lang } = page;
  const attempt = row.marks[index];
  const { isRight, outcome } = attempt;
  const sign = h("span", { role: "img", "aria-label": (isRight ? RIGHT : WRONG)[lang] }, isRight ? "✓" : "✗");
  const help = helpUsed(attempt).map((text) => h("small", {}, text[lang]));
  const said = [sign, ` ${CHOICES[attempt.choice][lang]} `, h("b", {}, OUTCOMES[outcome][lang]), ...help];
  const onclick = (): void => {
    const pupil = row.pupil || COLUMNS.pupil[lang];
    const heading = `${pupil} · ${questionName(index)[lang]}`;
    const attributes = { ...attributesFor(attempt), ...writeLook(sheet.setup.values.look), pupil, heading };
    page.show({ tag: "beanstone-review", attributes });
  };
  const content = attempt.record ? h("button", { onclick }, ...said) : h("div", {}, ...said);
  return h("td.mark", { "data-wrong": !isRight, "data-won": outcome === "won" }, content);
}

/** For each question, how many of the class; and under the pupils' own totals, their average. */
function totalsView(sheet: MarkSheet, total: keyof Totals, lang: Lang): Described {
  const all = sheet.pupils.length;
  const counts = sheet.totals.map((each) => each[total]);
  const averageUnder = (column: keyof Totals): Described =>
    column === total
      ? h("td", {}, (sum(counts) / all).toFixed(1), h("small", {}, WORDS.average[lang]))
      : h("td");
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, COLUMNS[total][lang]),
    averageUnder("right"),
    averageUnder("won"),
    ...counts.map((count) => h("td.share", { "--share": `${(100 * count) / all}%` }, `${count} / ${all}`)),
  );
}
