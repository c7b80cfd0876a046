/** The day's puzzle: a game for each day of the week, and the line that tells others how it went. */
import type { Text } from "../../../src/core/text.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import { dailySeed } from "../../../src/setup/daily.js";
import type { Puzzle } from "./ladder.js";
import type { DayResult } from "./progress.js";

/** From Monday. */
const WEEK: Puzzle[] = [
  {
    icon: "👑",
    title: { en: "Corner the queen", zh: "皇后入角" },
    rules: { game: "wythoff", board: "grid", most: "9" },
  },
  {
    icon: "🌱",
    title: { en: "Three bowls", zh: "三碗豆子" },
    rules: { game: "beans", last: "wins", "pile-count": "3", most: "9" },
  },
  {
    icon: "🎳",
    title: { en: "Pins", zh: "击倒木瓶" },
    rules: { game: "kayles", "pile-count": "3", most: "8" },
  },
  {
    icon: "🐾",
    title: { en: "The stairs", zh: "下台阶" },
    rules: { game: "staircase", "pile-count": "4", most: "4" },
  },
  {
    icon: "🔥",
    title: { en: "Matches", zh: "取火柴" },
    rules: { game: "nim", piece: "match", "pile-count": "4", most: "7" },
  },
  {
    icon: "🐰",
    title: { en: "Up to double", zh: "最多翻一倍" },
    rules: { game: "fibonacci", piece: "🥕", most: "33" },
  },
  {
    icon: "🤝",
    title: { en: "Take and merge", zh: "取石子并堆" },
    rules: { game: "merge", "pile-count": "4", most: "6" },
  },
];

/** More failed tries than this are given as a number. */
const MOST_SQUARES = 5;

/** 0 for Monday, to 6 for Sunday. */
function weekdayOf(day: Date): number {
  return (day.getDay() + 6) % 7;
}

export function puzzleOn(day: Date): Puzzle {
  return WEEK[weekdayOf(day)];
}

/** What `seed="daily"` deals on that day. The number is written out, so that a try after midnight is the same deal. */
export function startOn(day: Date): Attributes {
  return { piles: "random", seed: `${dailySeed(day)}` };
}

/** The seven days of its week, from Monday. */
export function weekOf(day: Date): Date[] {
  const monday = day.getDate() - weekdayOf(day);
  return WEEK.map((_, i) => new Date(day.getFullYear(), day.getMonth(), monday + i, 12));
}

/** The local date, as `2026-03-09`. */
export function dateOf(day: Date): string {
  const twoDigits = (number: number): string => `${number}`.padStart(2, "0");
  return `${day.getFullYear()}-${twoDigits(day.getMonth() + 1)}-${twoDigits(day.getDate())}`;
}

/** A square for each try, and the last is the win. It names no pile and no move. */
export function shareLine(day: Date, { tries, helped }: DayResult): Text {
  const failed = Math.max(tries - 1, 0);
  const squares = (failed > MOST_SQUARES ? `⬜×${failed} ` : "⬜".repeat(failed)) + (helped ? "✅" : "⭐");
  const { icon, title } = puzzleOn(day);
  const lead = `Beanstone ${dateOf(day)} ${icon}`;
  return {
    en: `${lead} ${title.en}: won on try ${failed + 1}, with ${helped ? "" : "no "}help ${squares}`,
    zh: `${lead} ${title.zh}：第 ${failed + 1} 次获胜，${helped ? "用了" : "没用"}帮助 ${squares}`,
  };
}
