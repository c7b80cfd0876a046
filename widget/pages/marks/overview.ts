/** Several homeworks at a glance: pupils down and homeworks across, so that a missing one shows as a gap. */
import { indexes } from "../../../src/core/piles.js";
import type { Lang, Text } from "../../../src/core/text.js";
import { type Described, h } from "../../common/dom.js";
import { NAMELESS } from "../../lesson/quiz/words.js";
import { groupsOf, type MarkSheet, nameOrder, type SheetRow } from "./sheet.js";
import { COLUMNS, factsOf, headingOf } from "./words.js";

const WORDS = {
  all: { en: "All homework", zh: "作业汇总" },
  scores: { en: "Right choices · games won", zh: "选对 · 赢的局数" },
  missing: { en: "missing", zh: "缺" },
} satisfies Record<string, Text>;

/** Two pupils with one name share a row, since nothing says which was which in another homework. */
export function overviewView(sheets: MarkSheet[], lang: Lang): Described {
  const counted = sheets.map((sheet) => new Set(sheet.pupils.map(([first]) => first)));
  const byName = groupsOf(
    counted.flatMap((rows) => [...rows]).sort(nameOrder(lang)),
    ({ nameKey }) => nameKey,
  );
  const cellView = (rows: SheetRow[], namesakes: number): Described => {
    const scores = rows.map(({ right, won }) => `${right} · ${won}`);
    const lines = indexes(namesakes).map((nth) => h("div", {}, scores[nth] ?? WORDS.missing[lang]));
    return h(rows.length < namesakes ? "td.gap" : "td", {}, ...lines);
  };
  const rowView = (rows: SheetRow[]): Described => {
    const cells = counted.map((homework) => rows.filter((row) => homework.has(row)));
    const namesakes = Math.max(...cells.map(({ length }) => length));
    const name = h("th", { scope: "row" }, h("bdi", {}, rows[0].pupil || NAMELESS[lang]));
    return h("tr", {}, name, ...cells.map((cell) => cellView(cell, namesakes)));
  };
  const heads = sheets.map((sheet) =>
    h(
      "th",
      { scope: "col" },
      headingOf(sheet, lang),
      ...factsOf(sheet, lang).map((fact) => h("small", {}, fact)),
    ),
  );
  const head = h("tr", {}, h("th", { scope: "col" }, COLUMNS.pupil[lang]), ...heads);
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...byName.map(rowView)));
  const props = { role: "group", "aria-label": WORDS.all[lang], tabindex: 0, "--questions": sheets.length };
  const title = h("div", {}, h("h2", {}, WORDS.all[lang]), h("p.note", {}, WORDS.scores[lang]));
  return h("section.overview", {}, title, h("div.marks", props, table));
}
