/** One quiz on the page: its marks or, with no results, its answer key. */
import { sum } from "../../../src/core/piles.js";
import type { Lang, Text } from "../../../src/core/text.js";
import { describeMove } from "../../../src/games/describe.js";
import { lookOf } from "../../../src/setup/start.js";
import { writeLook } from "../../../src/setup/values.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { attributesFor } from "../../lesson/quiz/screen.js";
import { CHOICES, helpUsed, NAMELESS, OUTCOMES, RIGHT, sharedRule, WRONG } from "../../lesson/quiz/words.js";
import { nameOf } from "../../lesson/table/reasons.js";
import type { Page } from "./page.js";
import type { Column, Row, Sheet, Totals } from "./sheet.js";
import { COLUMNS, counted, headingOf } from "./words.js";

const WORDS = {
  csv: { en: "Download CSV", zh: "下载 CSV" },
  print: { en: "Print", zh: "打印" },
  key: { en: "Answer key", zh: "答案" },
  explain: { en: "Explain it", zh: "讲解这道题" },
  why: { en: "Why?", zh: "为什么？" },
  press: { en: "Press a game to go through it move by move.", zh: "点某一局，可以一步步回看。" },
  average: { en: "average", zh: "平均" },
} satisfies Record<string, Text>;

export function sheetView(sheet: Sheet, page: Page): Described {
  const { lang } = page;
  const hasRows = sheet.rows.length > 0;
  const starts = sheet.questions.map(({ start }) => start);
  const look = lookOf(sheet.setup.values);
  return h(
    "section.sheet",
    {},
    h(
      "div.bar",
      {},
      h("div", {}, h("h2", {}, headingOf(sheet, lang)), h("p.note", {}, factsOf(sheet, lang))),
      h(
        "span.saving",
        {},
        hasRows && h("button.main", { onclick: () => page.download(sheet) }, WORDS.csv[lang]),
        h("button", { onclick: () => print() }, WORDS.print[lang]),
      ),
    ),
    h("p", {}, look.rule || sharedRule(starts, look)[lang]),
    hasRows && hardestView(sheet, page),
    hasRows && tableView(sheet, page),
    hasRows && h("p.note.hint", {}, WORDS.press[lang]),
    keyView(sheet, page),
  );
}

/** What tells one quiz from another of the same game. */
function factsOf({ questions, rows, setup }: Sheet, lang: Lang): string {
  const { seed } = setup.deal;
  const facts = [
    !setup.deals && { en: `Quiz number ${seed}`, zh: `试卷编号 ${seed}` },
    { en: counted(questions.length, "question"), zh: `${questions.length} 题` },
    rows.length > 0 && { en: counted(rows.length, "result"), zh: `${rows.length} 份` },
  ];
  return facts.flatMap((fact) => (fact ? fact[lang] : [])).join(" · ");
}

function questionName(index: number): Text {
  return { en: `Question ${index + 1}`, zh: `第 ${index + 1} 题` };
}

function explainButton(sheet: Sheet, index: number, page: Page, label: Text): Described {
  const heading = questionName(index)[page.lang];
  const attributes = { ...sheet.questions[index].start, ...writeLook(sheet.setup.values.look), heading };
  const onclick = (): void => page.show({ tag: "beanstone-why", attributes });
  return h("button", { onclick }, label[page.lang]);
}

function hardestView(sheet: Sheet, page: Page): Child {
  const index = sheet.hardest;
  if (index === undefined) return undefined;
  const { right, won } = sheet.totalsAt(index);
  const all = sheet.rows.length;
  const start = nameOf(sheet.questions[index].start);
  const name = {
    en: `Hardest: question ${index + 1}, from ${start}. `,
    zh: `最难的是第 ${index + 1} 题：${start}。`,
  };
  const totals = {
    en: `${right} of ${all} chose rightly, and ${won} won.`,
    zh: `${all} 份里有 ${right} 份选对，${won} 份赢了。`,
  };
  return h(
    "div.bar.hardest",
    {},
    h("p", {}, h("b", {}, name[page.lang]), totals[page.lang]),
    explainButton(sheet, index, page, WORDS.explain),
  );
}

/** Beside marks it is folded, and prints only if it is opened. */
function keyView(sheet: Sheet, page: Page): Described {
  const look = lookOf(sheet.setup.values);
  const items = sheet.questions.map(({ start, winning }, index) => {
    const move = winning && describeMove(start, winning, look);
    const answer = move
      ? { en: `Go first, and ${move.en}.`, zh: `先走，${move.zh}。` }
      : { en: "Go second.", zh: "后走。" };
    const said = h("p", {}, h("b", {}, nameOf(start)), " ", answer[page.lang]);
    return h("li", {}, h("div.bar", {}, said, explainButton(sheet, index, page, WORDS.why)));
  });
  const summary = h("summary", {}, WORDS.key[page.lang]);
  return h("details.key", { open: sheet.rows.length === 0 }, summary, h("ol", {}, ...items));
}

function tableView(sheet: Sheet, page: Page): Described {
  const { lang } = page;
  const rows = sheet.sortedRows(lang).map((row) => rowView(sheet, row, page));
  const table = h(
    "table",
    {},
    h("thead", {}, headView(sheet, page)),
    h("tbody", {}, ...rows),
    h("tfoot", {}, totalsView(sheet, "right", lang), totalsView(sheet, "won", lang)),
  );
  const props = {
    role: "group",
    "aria-label": headingOf(sheet, lang),
    "--questions": sheet.questions.length,
  };
  return h("div.marks", props, table);
}

function headView(sheet: Sheet, page: Page): Described {
  const { lang } = page;
  const order = sheet.isDescending ? "descending" : "ascending";
  const head = (column: Column, label: string, under?: string): Described =>
    h(
      "th",
      { scope: "col", "aria-sort": column === sheet.sortedBy ? order : undefined },
      h(
        "button",
        { onclick: () => page.sort(sheet, column) },
        h("span", {}, label),
        under && h("small", {}, under),
      ),
    );
  return h(
    "tr",
    {},
    head("pupil", COLUMNS.pupil[lang]),
    head("right", COLUMNS.right[lang]),
    head("won", COLUMNS.won[lang]),
    ...sheet.questions.map(({ start }, index) =>
      head(index, { en: `Q${index + 1}`, zh: `第${index + 1}题` }[lang], nameOf(start)),
    ),
  );
}

function rowView(sheet: Sheet, row: Row, page: Page): Described {
  const { lang } = page;
  const { pupil, nth } = row;
  // Rows with no name may be anyone's.
  const isRepeated = pupil !== "" && sheet.rowCountOf(pupil) > 1;
  const which = isRepeated && h("small", {}, { en: `attempt ${nth}`, zh: `第 ${nth} 次` }[lang]);
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("bdi", {}, pupil || NAMELESS[lang]), which),
    h("td.total", {}, `${row.right}`),
    h("td.total", {}, `${row.won}`),
    ...row.marks.map((_, index) => markView(sheet, row, index, page)),
  );
}

/** A game in which no move was made has nothing to review. */
function markView(sheet: Sheet, row: Row, index: number, page: Page): Described {
  const { lang } = page;
  const { attempt, isRight, outcome } = row.marks[index];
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
function totalsView(sheet: Sheet, total: keyof Totals, lang: Lang): Described {
  const all = sheet.rows.length;
  const counts = sheet.questions.map((_, index) => sheet.totalsAt(index)[total]);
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
