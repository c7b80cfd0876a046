/** The words that the page and its CSV share. */
import type { Lang, Text } from "../../../src/core/text.js";
import { describeGame } from "../../../src/games/describe.js";
import type { MarkSheet } from "./sheet.js";

export const TITLE: Text = { en: "Mark sheet", zh: "成绩单" };

export const COLUMNS = {
  pupil: { en: "Pupil", zh: "学生" },
  right: { en: "Right choices", zh: "选对" },
  won: { en: "Games won", zh: "赢的局数" },
  questions: { en: "Questions", zh: "题数" },
  link: { en: "Link", zh: "链接" },
  counted: { en: "Counted", zh: "是否计入" },
  finished: { en: "Finished", zh: "完成时间" },
} satisfies Record<string, Text>;

export function headingOf({ setup }: MarkSheet, lang: Lang): string {
  const { rules, look } = setup.values;
  return look.heading || describeGame(rules.game, look)[lang];
}

/** What tells one homework from another with the same heading: its number, its size, and when it was done. */
export function factsOf({ setup, starts, rows }: MarkSheet, lang: Lang): string[] {
  const { seed } = setup.deal;
  const times = rows.flatMap(({ finishedAt }) => finishedAt ?? []);
  const dates = new Intl.DateTimeFormat(lang, { dateStyle: "medium" });
  return [
    !setup.deals && { en: `Quiz number ${seed}`, zh: `试卷编号 ${seed}` }[lang],
    { en: counted(starts.length, "question"), zh: `${starts.length} 题` }[lang],
    times.length > 0 && dates.formatRange(times[0], times[times.length - 1]),
  ].filter((fact) => fact !== false);
}

/** "1 result", "2 results" */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
