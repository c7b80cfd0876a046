/** What `show`, `/embed` and the front page need to know of each element. */
import type { Text } from "../core/text.js";
import { ownAttributesOf, type Shown } from "./attribute-table.js";
import type { Attributes } from "./attributes.js";
import { type Followed, readGame } from "./game.js";
import { readLearner } from "./learner.js";
import { readQuiz } from "./quiz.js";
import { readReview } from "./review.js";
import { readTable } from "./table.js";
import { readValues, type Values } from "./values.js";
import { readWhy } from "./why.js";

export { attributesOf, type Shown } from "./attribute-table.js";

export interface ElementKind {
  name: Text;
  /** What it keeps when it follows a game, besides its language, theme and service. Without this, it never follows. */
  following?: readonly string[];
  /** The very function that the element calls. */
  read(attributes: Attributes, followed?: Followed): { values: Values };
}

/** The set-up of `<beanstone-setup>`, whose form is filled in from its game's own attributes. */
export function readForm(attributes: Attributes, followed?: Followed): { values: Values } {
  return { values: readValues(attributes, followed?.values) };
}

export const ELEMENTS = {
  game: { name: { en: "Game", zh: "游戏" }, read: readGame },
  table: { name: { en: "Table", zh: "胜负表" }, following: ownAttributesOf("table"), read: readTable },
  why: { name: { en: "Explanation", zh: "讲解" }, following: ownAttributesOf("why"), read: readWhy },
  review: { name: { en: "Review", zh: "复盘" }, following: [], read: readReview },
  quiz: {
    name: { en: "Quiz", zh: "测验" },
    following: [...ownAttributesOf("quiz"), "pile-count", "most", "seed"],
    read: readQuiz,
  },
  learner: { name: { en: "Learning machine", zh: "会学习的机器" }, read: readLearner },
  setup: { name: { en: "New rules", zh: "改规则" }, following: [], read: readForm },
} as const satisfies Record<Shown, ElementKind>;

export const SHOWN = Object.keys(ELEMENTS) as Shown[];
