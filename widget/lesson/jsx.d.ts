// Only a declaration file may add to a module that might not be installed, so the build copies this one.

import type { AttributesOf, Props } from "../jsx.js";
import type { BeanstoneLearner } from "./learner/element.js";
import type { BeanstoneQuiz } from "./quiz/element.js";
import type { BeanstoneReview } from "./review.js";
import type { BeanstoneSetup } from "./setup.js";
import type { BeanstoneTable } from "./table/element.js";
import type { BeanstoneWhy } from "./why.js";

interface Following {
  /** The id of the `<beanstone-game>` to follow. */
  for?: string;
}

export interface SetupAttributes
  extends Following,
    Pick<AttributesOf<"setup">, "heading" | "lang" | "theme"> {}
export interface WhyAttributes extends Following, AttributesOf<"why"> {}
export interface TableAttributes extends Following, AttributesOf<"table"> {}
export interface ReviewAttributes extends Following, AttributesOf<"review"> {}
export interface QuizAttributes extends Following, Omit<AttributesOf<"quiz">, "piles"> {}
export interface LearnerAttributes extends AttributesOf<"learner"> {}

interface Elements {
  "beanstone-table": TableAttributes & Props<BeanstoneTable>;
  "beanstone-why": WhyAttributes & Props<BeanstoneWhy>;
  "beanstone-review": ReviewAttributes & Props<BeanstoneReview>;
  "beanstone-quiz": QuizAttributes & Props<BeanstoneQuiz>;
  "beanstone-learner": LearnerAttributes & Props<BeanstoneLearner>;
  "beanstone-setup": SetupAttributes & Props<BeanstoneSetup>;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}

declare global {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
