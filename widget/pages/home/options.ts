/** The front page's options beyond the position. The form, the address and the codes all follow from this list. */

import { LEVEL_NAMES } from "../../../src/core/levels.js";
import { LANGS, type Text } from "../../../src/core/text.js";
import { BOARD_NAMES, BOARD_PILES, type BoardName } from "../../../src/games/boards.js";
import { type GameName, RULES } from "../../../src/games/rules.js";
import { type AttributeName, attributesOf, type Shown } from "../../../src/setup/attribute-table.js";
import type { POSITION_ATTRIBUTES } from "../../../src/setup/values.js";
import { asText } from "../../../src/words/built-in.js";
import { LANGUAGES } from "../../../src/words/tags.js";
import type { Options } from "../../common/form.js";
import { capital } from "../../common/words.js";

/** What decides whether an option is on offer. */
export interface Context {
  game: GameName;
  board: BoardName;
  shown: Shown[];
  hasGame: boolean;
  hasComputer: boolean;
  /** Whether the game's piles are dealt. */
  isDealt: boolean;
  /** Whether anything starts from the typed piles. A quiz never does. */
  hasPiles: boolean;
  isHomework: boolean;
  /** Whether it will be a frame or a page of its own, which sees no page around it. */
  isFramed: boolean;
}

export interface Option {
  /** The part of the page that it stands in. */
  place: "deal" | "play" | "look" | "teach";
  label: Text;
  /** The first is the default. An option with no values is typed. */
  values?(context: Context): Options;
  /** What a typed one is when it is left blank, or an example. */
  blank?: Text;
  /** It is on offer where an element that is shown takes it, and this holds too. */
  when?(context: Context): boolean;
}

const AS_THE_PAGE: Text = { en: "As the page", zh: "跟随网页" };
const AUTOMATIC: Text = { en: "Automatic", zh: "自动" };
const NONE_HIDES_IT: Text = { en: "none hides it", zh: "填 none 则不显示" };
export const LANGUAGE_NAMES: Text = { en: "English", zh: "中文" };

/** A language as its own speakers call it, whichever language the page is in. */
function ownNameOf(tag: string): Text {
  const name = capital(new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag);
  return { en: name, zh: name };
}

const BOARD_LABELS: Record<BoardName, Text> = {
  piles: { en: "Piles", zh: "一堆一堆" },
  grid: { en: "Chessboard", zh: "棋盘" },
  line: { en: "Numbers", zh: "数字" },
  pins: { en: "Pins", zh: "木瓶" },
  stairs: { en: "Stairs", zh: "台阶" },
};

const isQuiz = ({ shown }: Context): boolean => shown.includes("quiz");
const deals = (context: Context): boolean => context.isDealt || isQuiz(context);

/** The attributes that have fields of their own in `form.ts`. */
type InForm = (typeof POSITION_ATTRIBUTES)[number] | "controls";
/** Those that the form does not offer. */
type NotOffered = "api" | "words" | "moves" | "wrap" | "stage" | "results" | "pupil";

const OPTIONS: Record<Exclude<AttributeName, InForm | NotOffered>, Option> = {
  "pile-count": {
    place: "deal",
    blank: AUTOMATIC,
    label: { en: "Piles in a deal", zh: "随机几堆" },
    when: (context) => deals(context) && !RULES[context.game].pileCount && !BOARD_PILES[context.board],
  },
  most: {
    place: "deal",
    blank: AUTOMATIC,
    label: { en: "Largest in a deal", zh: "随机数目上限" },
    when: deals,
  },
  opponent: {
    place: "play",
    label: { en: "Opponent", zh: "对手" },
    values: () => ({ computer: { en: "Computer", zh: "电脑" }, human: { en: "A person", zh: "另一个人" } }),
    when: ({ hasGame }) => hasGame,
  },
  first: {
    place: "play",
    label: { en: "Who starts", zh: "谁先走" },
    values: () => ({ you: { en: "The visitor", zh: "读者" }, computer: { en: "Computer", zh: "电脑" } }),
    when: ({ hasComputer, shown }) => hasComputer || shown.includes("learner"),
  },
  level: {
    place: "play",
    label: { en: "Level", zh: "难度" },
    values: () => Object.fromEntries(LEVEL_NAMES.map((level) => [level, asText(`level.${level}`)]).reverse()),
    when: ({ hasComputer }) => hasComputer,
  },
  heading: { place: "look", blank: NONE_HIDES_IT, label: { en: "Heading", zh: "标题" } },
  rule: { place: "look", blank: NONE_HIDES_IT, label: { en: "Your own rule text", zh: "自己写的规则" } },
  piece: {
    place: "look",
    label: { en: "Pieces", zh: "棋子" },
    values: () => ({
      "": { en: "The usual", zh: "默认" },
      bean: { en: "Beans", zh: "豆子" },
      stone: { en: "Stones", zh: "石子" },
      match: { en: "Matches", zh: "火柴" },
      coin: { en: "Coins", zh: "硬币" },
      "🍎": { en: "🍎 Apples", zh: "🍎 苹果" },
      "🍪": { en: "🍪 Biscuits", zh: "🍪 饼干" },
    }),
  },
  board: {
    place: "look",
    label: { en: "Board", zh: "画法" },
    values: ({ game }) => Object.fromEntries(BOARD_NAMES[game].map((name) => [name, BOARD_LABELS[name]])),
    when: ({ game }) => BOARD_NAMES[game].length > 1,
  },
  theme: {
    place: "look",
    label: { en: "Theme", zh: "配色" },
    values: ({ isFramed }) => ({
      auto: isFramed ? { en: "As the reader's device", zh: "跟随读者的设备" } : AS_THE_PAGE,
      light: { en: "Light", zh: "浅色" },
      dark: { en: "Dark", zh: "深色" },
    }),
  },
  lang: {
    place: "look",
    label: { en: "Language", zh: "语言" },
    // Only a game speaks more than the languages of teaching.
    values: ({ isFramed, hasGame }) => ({
      auto: isFramed ? { en: "As this form", zh: "和本页相同" } : AS_THE_PAGE,
      ...Object.fromEntries((hasGame ? LANGUAGES : LANGS).map((tag) => [tag, ownNameOf(tag)])),
    }),
  },
  mode: {
    place: "teach",
    label: { en: "The table is", zh: "胜负表的用法" },
    values: () => ({
      show: { en: "Shown whole", zh: "直接显示" },
      steps: { en: "Step by step", zh: "一步步推出" },
      fill: { en: "To fill in", zh: "让学生填" },
    }),
  },
  labels: {
    place: "teach",
    blank: { en: "e.g. N,P", zh: "例如 N,P" },
    label: { en: "Labels: won, lost", zh: "胜、败的标记" },
  },
  notation: {
    place: "look",
    label: { en: "Formulas", zh: "公式" },
    values: () => ({
      plain: { en: "One press away", zh: "点开才显示" },
      math: { en: "On show", zh: "直接显示" },
    }),
  },
  count: {
    place: "teach",
    blank: { en: "5", zh: "5" },
    label: { en: "Questions", zh: "题数" },
  },
  seed: {
    place: "teach",
    blank: { en: "New each time", zh: "每次不同" },
    label: { en: "Quiz number", zh: "试卷编号" },
    when: isQuiz,
  },
  deals: {
    place: "teach",
    blank: { en: "With / between", zh: "各题之间用 / 隔开" },
    label: { en: "Your own starts", zh: "自己出题" },
  },
};

/** An option's key in the address. There, `lang` is this page's own language. */
const keyOf = (name: string): string => (name === "lang" ? "speaks" : name);

export const OPTION_KEYS: string[] = Object.keys(OPTIONS).map(keyOf);

export function offered(context: Context): [key: string, option: Option][] {
  const taken: string[] = context.shown.flatMap(attributesOf);
  return Object.entries(OPTIONS)
    .filter(([name, { when }]) => taken.includes(name) && (when?.(context) ?? true))
    .map(([name, option]) => [keyOf(name), option]);
}
