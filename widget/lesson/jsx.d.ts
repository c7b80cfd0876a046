// Only a declaration file may add to a module that might not be installed, so the build copies this one.

import type { Stage } from "../../src/core/stages.js";
import type { Mode } from "../../src/setup/table.js";
import type { BeanstoneAttributes, Props } from "../jsx.js";
import type { BeanstoneLearner } from "./learner/element.js";
import type { BeanstoneQuiz } from "./quiz/element.js";
import type { BeanstoneReview } from "./review.js";
import type { BeanstoneSetup } from "./setup.js";
import type { BeanstoneTable } from "./table/element.js";
import type { BeanstoneWhy } from "./why.js";

export interface SetupAttributes extends Pick<BeanstoneAttributes, "heading" | "lang" | "theme"> {
  /** The id of the `<beanstone-game>` to follow. */
  for?: string;
}

/** What every element that has a position takes. */
interface StartAttributes
  extends SetupAttributes,
    Omit<BeanstoneAttributes, "moves" | "level" | "first" | "opponent" | "controls"> {}

export interface WhyAttributes extends StartAttributes {
  /** The stage of the explanation to open at. */
  stage?: Stage;
}

export interface TableAttributes extends StartAttributes {
  mode?: Mode;
  /** Cells to a row. */
  wrap?: string | number;
  /** For won and lost: `"N,P"`. */
  labels?: string;
}

export interface ReviewAttributes
  extends StartAttributes,
    Pick<BeanstoneAttributes, "moves" | "first" | "opponent"> {
  /** The name of the player who would be "You". */
  pupil?: string;
}

export interface QuizAttributes extends Omit<StartAttributes, "piles"> {
  /** The number of deals. */
  count?: string | number;
  /** Starts in place of dealt ones: `"3,4,5/7,7"`. */
  deals?: string;
  /** Some of `hint`, `why` and `undo`, or `none`. */
  controls?: string;
  /** These two come from a pupil's link. */
  results?: string;
  pupil?: string;
}

export interface LearnerAttributes extends Omit<StartAttributes, "for">, Pick<BeanstoneAttributes, "first"> {}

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
