/** The words that the page and its CSV share. */
import type { Lang, Text } from "../../../src/core/text.js";
import { describeGame } from "../../../src/games/describe.js";
import type { Sheet } from "./sheet.js";

export const TITLE: Text = { en: "Mark sheet", zh: "成绩单" };

export const COLUMNS = {
  pupil: { en: "Pupil", zh: "学生" },
  right: { en: "Right choices", zh: "选对" },
  won: { en: "Games won", zh: "赢的局数" },
  questions: { en: "Questions", zh: "题数" },
  link: { en: "Link", zh: "链接" },
} satisfies Record<string, Text>;

export function headingOf({ setup }: Sheet, lang: Lang): string {
  const { rules, look } = setup.values;
  return look.heading ?? describeGame(rules.game, look)[lang];
}

/** "1 result", "2 results" */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
