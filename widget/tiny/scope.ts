/** What the tiny game takes, and what it can show. The front page offers it by the same test. */
import type { Position } from "../../src/types.js";
import { MAX_DRAWN } from "../common/piece.js";

/** The service reads these. */
export const POSITION = ["game", "piles", "limit", "takes", "last"] as const;
export const ATTRIBUTES = [
  ...POSITION,
  "first",
  "level",
  "piece",
  "heading",
  "rule",
  "words",
  "lang",
  "theme",
  "api",
] as const;

/** The games that are drawn as piles: every name of each, and how it opens. A test holds these to the rules. */
export const GAMES = [
  { names: ["beans", "移豆子"], opening: { piles: 20 } },
  { names: ["nim", "尼姆博弈", "尼姆游戏"], opening: { piles: "3,4,5" } },
  { names: ["merge", "取石子并堆"], opening: { piles: "3,5,8" } },
  { names: ["subtraction", "减法博弈"], opening: { piles: 20, takes: "1,3,4" } },
  { names: ["wythoff", "威佐夫博弈"], opening: { piles: "7,10" } },
  { names: ["fibonacci", "斐波那契博弈"], opening: { piles: 20 } },
];

const MAX_PILES = 8;
/** As many as the service lists. The engine would list more. */
export const MAX_MOVES = 200;

export function openingOf(name: string): object | undefined {
  return GAMES.find(({ names }) => names.includes(name))?.opening;
}

export function canDraw({ game, piles }: Position): boolean {
  const pieces = piles.reduce((sum, size) => sum + size);
  return !!openingOf(game) && piles.length <= MAX_PILES && pieces <= MAX_DRAWN;
}
