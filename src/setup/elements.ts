/** The elements, by their names in `/embed?show=game,table` and `data-show`, and who takes which attribute. */
import type { Text } from "../core/text.js";
import type { Attributes } from "./attributes.js";
import { type Followed, PLAY_ATTRIBUTES, readGame } from "./game.js";
import { readLearner } from "./learner.js";
import { QUIZ_ATTRIBUTES, readQuiz } from "./quiz.js";
import { REVIEW_ATTRIBUTES, readReview } from "./review.js";
import { readTable, TABLE_ATTRIBUTES } from "./table.js";
import { DEAL_ATTRIBUTES, readValues, SHARED_ATTRIBUTES, type Values } from "./values.js";
import { readWhy, WHY_ATTRIBUTES } from "./why.js";

export interface ElementKind {
  name: Text;
  /** What it takes besides the attributes that all share. */
  own: readonly string[];
  /** What it keeps when it follows a game, besides its language, theme and service. Without this, it never follows. */
  following?: readonly string[];
  /** The very function that the element calls. */
  read(attributes: Attributes, followed?: Followed): { values: Values };
}

/** The set-up of `<beanstone-setup>`, whose form is filled in from its game's own attributes. */
export function readForm(attributes: Attributes, followed?: Followed): { values: Values } {
  return { values: readValues(attributes, followed?.values) };
}

/** A row here is all that `show`, `/embed` and the front page need of an element. */
export const ELEMENTS = {
  game: { name: { en: "Game", zh: "游戏" }, own: PLAY_ATTRIBUTES, read: readGame },
  table: {
    name: { en: "Table", zh: "胜负表" },
    own: TABLE_ATTRIBUTES,
    following: TABLE_ATTRIBUTES,
    read: readTable,
  },
  why: {
    name: { en: "Explanation", zh: "讲解" },
    own: WHY_ATTRIBUTES,
    following: WHY_ATTRIBUTES,
    read: readWhy,
  },
  review: { name: { en: "Review", zh: "复盘" }, own: REVIEW_ATTRIBUTES, following: [], read: readReview },
  quiz: {
    name: { en: "Quiz", zh: "测验" },
    own: QUIZ_ATTRIBUTES,
    following: [...QUIZ_ATTRIBUTES, ...DEAL_ATTRIBUTES],
    read: readQuiz,
  },
  learner: { name: { en: "Learning machine", zh: "会学习的机器" }, own: ["first"], read: readLearner },
  setup: { name: { en: "New rules", zh: "改规则" }, own: [], following: [], read: readForm },
} as const satisfies Record<string, ElementKind>;

export type Shown = keyof typeof ELEMENTS;
export type AttributeName = (typeof SHARED_ATTRIBUTES)[number] | (typeof ELEMENTS)[Shown]["own"][number];

export const SHOWN = Object.keys(ELEMENTS) as Shown[];

/** Every attribute that an element reads, but for `for`. */
export function attributesOf(name: Shown): AttributeName[] {
  return [...SHARED_ATTRIBUTES, ...ELEMENTS[name].own];
}
