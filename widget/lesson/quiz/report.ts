/** The end of a quiz. The pupil and the teacher see it alike, but only the pupil can hand it in or start again. */

import type { Lang, Text } from "../../../src/core/text.js";
import { type Attempt, outcomeOf } from "../../../src/setup/results.js";
import { BUILT_IN } from "../../../src/words/built-in.js";
import { button } from "../../common/button.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { confirmingView } from "../confirm.js";
import { nameOf } from "../table/reasons.js";
import type { QuizController } from "./controller.js";
import { handInView } from "./hand-in.js";
import { attributesFor, type Screen } from "./screen.js";
import { CHOICES, helpUsed, NO_PROOF, OUTCOMES, RIGHT, START_AGAIN, sharedRule, WRONG } from "./words.js";

const COLUMNS: Text[] = [
  { en: "Deal", zh: "题目" },
  { en: "Choice", zh: "选择" },
  { en: "Game", zh: "对局" },
  { en: "Help", zh: "帮助" },
];

const WORDS = {
  pupil: { en: "The pupil", zh: "学生" },
  unjudged: { en: "Some choices could not be checked.", zh: "有的选择还没能批改。" },
  sureToClear: { en: "Clear these results?", zh: "清除这次的成绩？" },
} satisfies Record<string, Text>;

/** Only the pupil who did the work has a `link`. */
export function reportView(quiz: QuizController, screen: Screen, pupil: string, link?: string): Child[] {
  const { lang } = screen;
  const { starts } = quiz.paper;
  const { failure, retry } = quiz.judging;
  const clearing = { label: START_AGAIN, question: WORDS.sureToClear, action: screen.startAgain };
  return [
    scoreView(quiz, lang),
    failure &&
      h(
        "p",
        { role: "alert" },
        WORDS.unjudged[lang],
        " ",
        button("", BUILT_IN[lang].say("card.tryAgain"), retry),
      ),
    link && handInView(quiz, screen, link),
    link && h("div.again", {}, ...confirmingView(quiz, screen, clearing)),
    screen.ruleView(starts[0], sharedRule(starts, screen.look)),
    gamesView(quiz, screen, pupil || WORDS.pupil[lang]),
    h("p.key", {}, NO_PROOF[lang]),
  ];
}

function scoreView({ attempts, rightCount, wins }: QuizController, lang: Lang): Described {
  const count = attempts.length;
  const right = rightCount ?? "…";
  const unaided = wins.filter((attempt) => helpUsed(attempt).length === 0).length;
  const choices = { en: `Right choices: ${right} of ${count}. `, zh: `${count} 题选对了 ${right} 题。` };
  const games = { en: `Won ${wins.length} of ${count}.`, zh: `${count} 局赢了 ${wins.length} 局。` };
  const alone = { en: ` With no help: ${unaided}.`, zh: `其中 ${unaided} 局没用帮助。` };
  return h(
    "p.prompt.score",
    { tabindex: -1 },
    h("span", {}, choices[lang]),
    h("span", {}, games[lang], wins.length > 0 && alone[lang]),
  );
}

/** A row for each game, and under one of them its review. */
function gamesView(quiz: QuizController, screen: Screen, pupil: string): Described {
  const reviewRow = (attempt: Attempt): Described => {
    const review = h("beanstone-review", { ...attributesFor(attempt), ...screen.inherited, pupil });
    return h("tr.reviewed", {}, h("td", { colspan: COLUMNS.length }, review));
  };
  const head = h("tr", {}, ...COLUMNS.map((column) => h("th", { scope: "col" }, column[screen.lang])));
  const rows = quiz.attempts.flatMap((attempt, index) => [
    gameRow(quiz, screen, index),
    quiz.reviewed === index && reviewRow(attempt),
  ]);
  return h("div.board.games", {}, h("table", {}, head, ...rows));
}

function gameRow(quiz: QuizController, screen: Screen, index: number): Described {
  const { lang } = screen;
  const attempt = quiz.attempts[index];
  const isRight = quiz.isRight(index);
  const mark = isRight !== undefined && (isRight ? RIGHT : WRONG)[lang];
  const judgement = h("small", { "data-wrong": isRight === false }, mark);
  const outcome = OUTCOMES[outcomeOf(attempt)][lang];
  const toggle = (): void => screen.change(() => quiz.toggleReview(index));
  const opener = button(".outcome", outcome, toggle, { "aria-expanded": quiz.reviewed === index });
  const help = helpUsed(attempt).map((text) => h("small", {}, text[lang]));
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, nameOf(attempt.start)),
    h("td", {}, CHOICES[attempt.choice][lang], judgement),
    h("td", {}, attempt.record ? opener : outcome),
    h("td", {}, ...help, help.length === 0 && "–"),
  );
}
