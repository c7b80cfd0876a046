/** `beanstone/lesson`: the teaching elements, and with them `beanstone/widget`. */
import "./package.js";
import { openLinks } from "../lesson/fragment.js";
import { defineAll } from "../lesson/install.js";
import { BeanstoneLearner } from "../lesson/learner/element.js";
import { BeanstoneQuiz } from "../lesson/quiz/element.js";
import { BeanstoneReview } from "../lesson/review.js";
import { BeanstoneSetup } from "../lesson/setup.js";
import { BeanstoneTable } from "../lesson/table/element.js";
import { BeanstoneWhy } from "../lesson/why.js";
import { source } from "./package-source.js";

export type {
  LearnerAttributes,
  QuizAttributes,
  ReviewAttributes,
  SetupAttributes,
  TableAttributes,
  WhyAttributes,
} from "../lesson/jsx.js";
export { BeanstoneLearner, BeanstoneQuiz, BeanstoneReview, BeanstoneSetup, BeanstoneTable, BeanstoneWhy };

declare global {
  interface HTMLElementTagNameMap {
    "beanstone-table": BeanstoneTable;
    "beanstone-why": BeanstoneWhy;
    "beanstone-review": BeanstoneReview;
    "beanstone-quiz": BeanstoneQuiz;
    "beanstone-learner": BeanstoneLearner;
    "beanstone-setup": BeanstoneSetup;
  }
}

defineAll(source);
if (globalThis.document) openLinks();
