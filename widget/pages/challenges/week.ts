/** The day's puzzle: a game for each day of the week, and the line that tells others how it went. */
import type { Text } from "../../../src/core/text.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import { type Puzzle, starts } from "./ladder.js";
import type { DayResult } from "./progress.js";

/** From Monday. The starts are listed, not dealt, since many a deal is won by luck. The tests hold each to search. */
export const WEEK: Puzzle[] = [
  {
    icon: "👑",
    title: { en: "Corner the queen", zh: "皇后入角" },
    rules: { game: "wythoff", board: "grid" },
    starts: starts(
      "piles",
      "8,9 5,8 6,5 8,5 4,9 4,6 6,8 9,5 5,7 8,10 8,6 7,3 10,9",
      "3,9 4,8 3,10 10,7 4,10 6,9 9,8 5,10 5,9 8,7 7,9 9,10 3,7",
    ),
  },
  {
    icon: "🌱",
    title: { en: "Three bowls", zh: "三碗豆子" },
    rules: { game: "beans", last: "wins" },
    starts: starts(
      "piles",
      "2,6,6 3,8,9 3,4,8 5,2,4 5,5,6 8,2,1 7,7,5 8,3,6 5,7,1 3,3,5 7,2,6 7,3,7 7,4,5",
      "8,2,8 9,4,8 8,4,2 2,9,4 5,3,8 4,8,7 5,1,5 9,9,1 5,4,4 3,5,4 6,3,7 3,4,4 6,9,4",
    ),
  },
  {
    icon: "🎳",
    title: { en: "Pins", zh: "击倒木瓶" },
    rules: { game: "kayles" },
    starts: starts(
      "piles",
      "1,8,3 6,6,7 5,3,3 7,5,1 4,5,3 2,4,5 1,2,8 4,3,4 2,3,6 3,6,3 8,6,1 6,4,6 4,5,8",
      "5,2,6 7,5,8 3,7,5 5,6,6 7,7,4 4,2,2 2,1,7 8,3,6 3,6,4 5,7,6 6,4,4 6,1,6 1,8,4",
    ),
  },
  {
    icon: "🐾",
    title: { en: "The stairs", zh: "下台阶" },
    rules: { game: "staircase" },
    starts: starts(
      "piles",
      "2,1,3,1 2,1,4,1 4,1,3,2 2,3,4,4 3,4,1,3 1,2,4,2 1,3,4,4 4,2,3,2 4,2,1,2",
      "1,4,3,4 3,4,2,1 3,3,1,2 4,2,1,3 4,1,2,1 4,3,1,2 1,2,2,4 4,4,2,1 3,4,2,4",
      "3,3,2,1 3,4,4,1 3,2,2,1 1,1,3,2 4,1,3,4 1,4,3,3 3,1,2,3 3,1,1,2",
    ),
  },
  {
    icon: "🔥",
    title: { en: "Matches", zh: "取火柴" },
    rules: { game: "nim", piece: "match" },
    starts: starts(
      "piles",
      "1,6,3,7 2,5,2,7 4,3,7,3 5,1,1,7 7,4,2,7 2,3,1,5 6,5,1,7 6,5,7,6 1,5,1,4",
      "2,5,3,2 7,3,5,2 7,3,2,1 3,5,4,4 4,2,7,3 5,5,3,7 5,5,7,4 4,7,3,6 5,6,5,4",
      "3,7,1,3 6,2,3,2 6,7,2,4 6,2,5,5 6,4,3,6 5,7,4,1 2,4,3,4 5,2,4,4",
    ),
  },
  {
    icon: "🐰",
    title: { en: "Up to double", zh: "最多翻一倍" },
    rules: { game: "fibonacci", piece: "🥕" },
    starts: starts("piles", "9 29 18 36 38 23 27 25 31 10 33 28 15 37 14 35 17 20 19 32 26 16 12 11 22 24"),
  },
  {
    icon: "🤝",
    title: { en: "Take and merge", zh: "取石子并堆" },
    rules: { game: "merge" },
    starts: starts(
      "piles",
      "3,3,6,1 5,6,5,2 6,4,4,2 3,4,3,1 1,2,3,2 5,1,2,3 1,1,2,3 6,5,5,1 1,4,2,5",
      "5,3,6,5 2,4,5,5 5,4,3,2 6,5,3,3 1,6,5,3 2,1,1,4 6,1,4,1 6,3,3,4 6,1,2,6",
      "2,6,3,2 6,3,4,6 6,4,1,2 2,6,1,2 1,6,3,4 5,1,1,3 6,3,1,2 6,4,4,3",
    ),
  },
];

/** More failed tries than this are given as a number. */
const MOST_SQUARES = 5;
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** 0 for Monday, to 6 for Sunday. */
function weekdayOf(day: Date): number {
  return (day.getDay() + 6) % 7;
}

export function puzzleOn(day: Date): Puzzle {
  return WEEK[weekdayOf(day)];
}

/** Each week has the next start. */
export function startOn(day: Date): Attributes {
  const { starts } = puzzleOn(day);
  const week = Math.floor(Date.UTC(day.getFullYear(), day.getMonth(), day.getDate()) / WEEK_MS);
  return starts.at(week % starts.length) as Attributes;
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
