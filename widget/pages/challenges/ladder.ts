/** The ladder, as data. Each challenge adds one idea to those before it. */
import type { Text } from "../../../src/core/text.js";
import type { Attributes } from "../../../src/setup/attributes.js";

/** Something to play: a challenge, or a day's puzzle. */
export interface Puzzle {
  icon: string;
  title: Text;
  /** In place of the game's name, where its pieces would make that "Piece game". */
  heading?: Text;
  /** The attributes of `<beanstone-game>` that all its games share. */
  rules: Attributes;
  /** The attributes that set out one game. */
  starts: Attributes[];
}

/** Its first start is the challenge itself, and the rest are its fresh deals. */
export interface Challenge extends Puzzle {
  /** Names it in the address and in stored progress, so it never changes. */
  id: string;
  /** With these the player is asked who goes first: they are the `piles` at which the computer should. */
  lostStarts?: string[];
  /** The secret. It is shown only after a win. */
  idea: Text;
}

export interface Stage {
  title: Text;
  challenges: Challenge[];
}

/** One start for each word of these lines: `starts("piles", "2,4 3,5")`. */
export function starts(attribute: string, ...lines: string[]): Attributes[] {
  return lines
    .join(" ")
    .split(" ")
    .map((value) => ({ [attribute]: value }));
}

export const STAGES: Stage[] = [
  {
    title: { en: "First steps", zh: "第一步" },
    challenges: [
      {
        id: "last-bean",
        icon: "🌱",
        title: { en: "The last bean", zh: "最后一颗" },
        rules: { game: "beans", last: "wins" },
        starts: starts("piles", "5 6 7"),
        idea: { en: "Leave 4, and the last bean is yours.", zh: "留下 4 颗，最后一颗就是你的。" },
      },
      {
        id: "more-beans",
        icon: "🌿",
        title: { en: "More beans", zh: "更多豆子" },
        rules: { game: "beans", last: "wins" },
        starts: starts("piles", "10 9 11 13 14 15"),
        idea: { en: "To leave 4, first leave 8.", zh: "想留下 4 颗，先留下 8 颗。" },
      },
      {
        id: "twins",
        icon: "🍒",
        title: { en: "Twins", zh: "双胞胎" },
        rules: { game: "nim" },
        starts: starts("piles", "2,4 3,5 6,3 4,7 5,4 3,7 6,4 7,5"),
        idea: {
          en: "Make the piles equal, then copy every move.",
          zh: "让两堆一样多，然后对方怎么拿，你就怎么拿。",
        },
      },
      {
        id: "merge",
        icon: "🤝",
        title: { en: "Merge", zh: "并成一堆" },
        rules: { game: "merge" },
        starts: starts("piles", "1,2,3 2,3,4 4,1,3 2,5,4 3,5,4 1,4,5 5,2,3 4,6,2"),
        idea: {
          en: "Use the biggest pile to make twins of the other two.",
          zh: "用最大的一堆，把另外两堆补成一样多。",
        },
      },
    ],
  },
  {
    title: { en: "Count back", zh: "倒着数" },
    challenges: [
      {
        id: "who-starts",
        icon: "🤔",
        title: { en: "First or second?", zh: "先走还是后走？" },
        rules: { game: "beans", last: "wins" },
        starts: starts("piles", "12 13 15 16 18 19 20 24"),
        lostStarts: ["12", "16", "20", "24"],
        idea: {
          en: "With 4, 8, 12, 16… let the other player start.",
          zh: "遇到 4、8、12、16……就让对方先走。",
        },
      },
      {
        id: "big-hands",
        icon: "🍪",
        title: { en: "Bigger hands", zh: "大手抓" },
        heading: { en: "Cookies", zh: "抢饼干" },
        rules: { game: "beans", last: "wins", limit: "4", piece: "🍪" },
        starts: starts("piles", "13 14 16 17 18 19 21 22 23"),
        idea: {
          en: "Now a round makes 5. Leave 15, 10, then 5.",
          zh: "现在两人一轮凑成 5：留下 15、10、5。",
        },
      },
      {
        id: "race",
        icon: "🏁",
        title: { en: "The race", zh: "抢数赛跑" },
        rules: { game: "count" },
        starts: starts("target", "15 13 14 17 18 19 21 22 23"),
        idea: {
          en: "Count back from the finish in fours. Stop on those numbers.",
          zh: "从终点往回数，每次退 4，抢到这些数。",
        },
      },
      {
        id: "hot-pepper",
        icon: "🌶️",
        title: { en: "Last one loses!", zh: "最后一个算输！" },
        heading: { en: "Hot peppers", zh: "辣椒" },
        rules: { game: "beans", last: "loses", piece: "🌶️" },
        starts: starts("piles", "20 14 15 16 18 19 22 23"),
        idea: {
          en: "Leave just 1. Before that, leave 5, 9, 13…",
          zh: "最后只留 1 个。在那之前，留下 5、9、13……",
        },
      },
    ],
  },
  {
    title: { en: "Mirrors", zh: "照镜子" },
    challenges: [
      {
        id: "twins-or-not",
        icon: "⚖️",
        title: { en: "Twins or not?", zh: "是双胞胎吗？" },
        rules: { game: "nim", piece: "coin" },
        starts: starts("piles", "5,5 4,4 6,6 7,7 8,8 5,6 7,6 4,7 8,7"),
        lostStarts: ["5,5", "4,4", "6,6", "7,7", "8,8"],
        idea: { en: "If they are twins already, go second.", zh: "两堆已经一样多，就后走。" },
      },
      {
        id: "two-pairs",
        icon: "🍎",
        title: { en: "Two pairs", zh: "两对双胞胎" },
        rules: { game: "nim", piece: "🍎" },
        starts: starts("piles", "3,3,2,4 2,4,2,3 4,1,3,4 5,2,2,3 3,5,3,1 2,4,4,5 1,3,5,5 4,3,2,3"),
        idea: { en: "Give every pile a twin.", zh: "让每一堆都有自己的双胞胎。" },
      },
      {
        id: "two-rows",
        icon: "🎳",
        title: { en: "Two rows", zh: "两排木瓶" },
        rules: { game: "kayles" },
        starts: starts("piles", "4,5 5,6 7,5 6,7 8,6 7,8 9,7 6,5"),
        idea: { en: "Rows can be twins too.", zh: "两排木瓶也能变成双胞胎。" },
      },
      {
        id: "one-row",
        icon: "🦋",
        title: { en: "One row", zh: "只有一排" },
        rules: { game: "kayles" },
        starts: starts("piles", "9 8 10 11 12 13 14 15"),
        idea: { en: "Knock out the middle, and you have twins.", zh: "击倒正中间，就有了一对双胞胎。" },
      },
    ],
  },
  {
    title: { en: "Safe places", zh: "安全的位置" },
    challenges: [
      {
        id: "rook",
        icon: "🏰",
        title: { en: "The rook", zh: "战车回家" },
        rules: { game: "nim", board: "grid" },
        starts: starts("piles", "6,4 6,3 3,5 7,4 5,7 6,5 8,4 4,6"),
        idea: { en: "The diagonal is safe. It is twins again!", zh: "对角线上最安全。又是双胞胎！" },
      },
      {
        id: "queen",
        icon: "👑",
        title: { en: "The queen", zh: "皇后回家" },
        rules: { game: "wythoff", board: "grid" },
        starts: starts("piles", "7,6 6,7 8,7 7,8 9,8 8,9 11,2 12,2"),
        idea: {
          en: "The two squares a knight's jump from the star are safe.",
          zh: "离星星一个“日”字的两格最安全。",
        },
      },
      {
        id: "far-queen",
        icon: "🔭",
        title: { en: "Far from home", zh: "离家更远" },
        rules: { game: "wythoff", board: "grid" },
        starts: starts("piles", "8,6 6,3 5,7 9,5 8,3 9,7 9,4 8,4 9,6"),
        idea: {
          en: "A square is safe if it cannot reach another safe one.",
          zh: "一步走不到别的安全格，这一格就是安全的。",
        },
      },
      {
        id: "no-twos",
        icon: "🐸",
        title: { en: "No twos", zh: "不许拿两个" },
        rules: { game: "subtraction", takes: "1,3,4", piece: "🐸" },
        starts: starts("piles", "19 20 22 24 25 26 27 29"),
        idea: {
          en: "Work up from 0. The safe numbers are 2, 7, 9, 14, 16…",
          zh: "从 0 往上推，安全的数是 2、7、9、14、16……",
        },
      },
    ],
  },
  {
    title: { en: "Hidden twins", zh: "藏起来的双胞胎" },
    challenges: [
      {
        id: "three-steps",
        icon: "🐾",
        title: { en: "Three steps", zh: "三级台阶" },
        rules: { game: "staircase" },
        starts: starts("piles", "4,1,2 2,1,4 5,2,3 3,2,2 1,2,3 4,3,1 2,3,3 5,1,3"),
        idea: { en: "Make twins of steps 1 and 3.", zh: "让第 1 级和第 3 级一样多。" },
      },
      {
        id: "two-bowls",
        icon: "🍜",
        title: { en: "Two bowls", zh: "两碗豆子" },
        rules: { game: "beans", last: "wins" },
        starts: starts("piles", "5,10 6,11 4,9 11,5 4,10 7,12 13,6 5,12"),
        idea: {
          en: "Set the fours aside, and make twins of the rest.",
          zh: "每 4 颗一组先不管，让两边的零头一样多。",
        },
      },
      {
        id: "one-two-three",
        icon: "🍡",
        title: { en: "Three piles", zh: "三堆" },
        rules: { game: "nim" },
        starts: starts("piles", "1,2,5 6,2,3 1,5,3 2,7,1 3,2,4 3,1,6 5,3,2 7,1,3"),
        idea: { en: "Leave 1, 2, 3. It is as safe as twins.", zh: "留下 1、2、3，和双胞胎一样安全。" },
      },
      {
        id: "nim",
        icon: "🔥",
        title: { en: "Real Nim", zh: "真正的尼姆" },
        rules: { game: "nim", piece: "match" },
        starts: starts("piles", "3,4,5 1,4,7 2,5,6 3,4,6 2,4,7 4,5,6 3,5,7 1,5,6 5,6,7"),
        idea: {
          en: "Split each pile into 4, 2 and 1. Give every part a twin.",
          zh: "把每堆拆成 4、2、1，让每一块都成双。",
        },
      },
    ],
  },
  {
    title: { en: "The summit", zh: "登顶" },
    challenges: [
      {
        id: "doubling",
        icon: "🐰",
        title: { en: "Up to double", zh: "最多翻一倍" },
        rules: { game: "fibonacci", piece: "🥕" },
        starts: starts("piles", "10 9 11 12 14 15 16 17 18"),
        idea: {
          en: "Head for 13, 8, 5 or 3, but always take less than a third.",
          zh: "朝 13、8、5、3 走，但每次拿的要少于三分之一。",
        },
      },
      {
        id: "three-bowls",
        icon: "🌳",
        title: { en: "Three bowls", zh: "三碗豆子" },
        rules: { game: "beans", last: "wins" },
        starts: starts("piles", "5,6,8 5,7,8 4,6,7 6,7,10 5,7,9 5,6,9 6,8,11 5,6,7 6,7,9 4,7,11 5,8,9"),
        lostStarts: ["5,6,7", "6,7,9", "4,7,11", "5,8,9"],
        idea: {
          en: "Set the fours aside, and play Nim with the rest.",
          zh: "每 4 颗一组先不管，用零头下尼姆。",
        },
      },
      {
        id: "merge-four",
        icon: "🌋",
        title: { en: "Merge four", zh: "四堆并一并" },
        rules: { game: "merge" },
        starts: starts("piles", "2,2,3,5 1,3,3,4 2,4,4,5 1,2,3,6 1,2,4,5 2,3,4,6 1,3,4,6 2,3,5,5"),
        idea: {
          en: "Keep four piles. Ignore one stone in each, and it is Nim.",
          zh: "保持四堆，每堆少算一个，就是尼姆。",
        },
      },
      {
        id: "merge-five",
        icon: "🏆",
        title: { en: "The top", zh: "山顶" },
        rules: { game: "merge" },
        starts: starts(
          "piles",
          "1,2,3,5,6 1,2,4,5,7 2,3,4,5,6 1,3,4,6,7 2,3,5,6,7 1,2,3,6,7 1,3,5,6,8 2,4,5,6,7",
        ),
        idea: { en: "Spend one pile to leave four that are safe.", zh: "用掉一堆，留下安全的四堆。" },
      },
    ],
  },
];

export const LADDER: Challenge[] = STAGES.flatMap((stage) => stage.challenges);
