/** What homework prints: the worksheet, or its answer key. */
import type { Lang, Text } from "../../../src/core/text.js";
import { describeRules } from "../../../src/games/describe.js";
import { describeFirstMove, voiceFor } from "../../../src/setup/answer.js";
import { chooseLang } from "../../../src/setup/attributes.js";
import { hasOwnStarts, readQuiz } from "../../../src/setup/quiz.js";
import { type Look, lookOf } from "../../../src/setup/start.js";
import { titleOf } from "../../../src/setup/title.js";
import { readValues, writeLook } from "../../../src/setup/values.js";
import type { Move } from "../../../src/types.js";
import { BUILT_IN } from "../../../src/words/built-in.js";
import { type Described, h } from "../../common/dom.js";
import type { SolvedStart } from "./check.js";
import { toAttributes } from "./choices.js";
import type { Page } from "./page.js";

const WORDS = {
  worksheet: { en: "Worksheet", zh: "练习纸" },
  key: { en: "Answers", zh: "答案" },
  number: { en: "Quiz number", zh: "试卷编号" },
  name: { en: "Name", zh: "姓名" },
  task: {
    en: "Would you go first or second? If first, write your move.",
    zh: "你想先走还是后走？如果先走，请写出你的第一步。",
  },
  first: { en: "First", zh: "先走" },
  second: { en: "Second", zh: "后走" },
  move: { en: "My move", zh: "我的第一步" },
} satisfies Record<string, Text>;

/** Until the next call, this is also what the browser's own Print gives. */
export function choosePaper(paper: "worksheet" | "key"): void {
  document.documentElement.dataset.paper = paper;
}

const inBoardOrder = (a: Move, b: Move): number =>
  a.pile - b.pile || (a.at ?? 0) - (b.at ?? 0) || a.take - b.take;

/** The worksheet asks for a move, so the teacher must be able to check any that a pupil writes. */
export function answerTo({ start, winning, winningCount, theorem }: SolvedStart, look: Look): Text {
  if (winningCount === 0) return { en: "Go second.", zh: "后走。" };
  const moves = [...winning].sort(inBoardOrder).map((move) => describeFirstMove(start, move, look));
  const en = `Go first, and ${moves.map(({ en }) => en).join("; or ")}.`;
  const zh = `先走，${moves.map(({ zh }) => zh).join("；或者")}。`;
  const others = winningCount - moves.length;
  if (!theorem) return { en, zh };
  return {
    en: `${en} Other winning moves: ${others}. A move wins if it leaves a lost position. ${theorem.en}`,
    zh: `${zh}另外还有 ${others} 种走法也能赢：只要留给对方的是必败局面。${theorem.zh}`,
  };
}

export function answersView({ previewed, solved = [] }: Page, lang: Lang): Described {
  const look = lookOf(readValues(toAttributes(previewed)));
  const answers = solved.map((each) =>
    h("li", {}, h("b", {}, each.start.piles.join(", ")), " ", answerTo(each, look)[lang]),
  );
  return h("ol.answer-list", {}, ...answers);
}

/** The worksheet, which is on the screen too, and the key, which is only ever printed. */
export function paperViews(page: Page): Described[] {
  const attributes = toAttributes(page.previewed);
  const lang = chooseLang([attributes.lang ?? page.lang]);
  const title = titleOf(["quiz"], attributes, BUILT_IN[lang]);
  // Own starts do not come from the number, so it would tell nothing of them.
  const number = !hasOwnStarts(attributes) && `${WORDS.number[lang]} ${readQuiz(attributes).deal.seed}`;
  const headView = (heading: string, last?: Described): Described =>
    h("div.head", {}, h("div", {}, h("h2", {}, heading), number && h("p", {}, number)), last);
  return [
    h(
      "section.paper.worksheet",
      { lang, "aria-label": WORDS.worksheet[page.lang] },
      headView(title, h("p.blank", {}, WORDS.name[lang])),
      ...questionViews(page, lang),
    ),
    h("section.paper.key", { lang }, headView(`${title} · ${WORDS.key[lang]}`), answersView(page, lang)),
  ];
}

function questionViews({ previewed, solved = [] }: Page, lang: Lang): Described[] {
  const values = readValues(toAttributes(previewed));
  const look = lookOf(values);
  const rules = solved.map(({ start }) => look.rule ?? describeRules(start, voiceFor(start, look))[lang]);
  // In some games the rule is worded with the start, and then each question has its own.
  const isOneRule = rules.every((rule) => rule === rules[0]);
  const box = (label: Text): Described => h("span.box", {}, label[lang]);
  const items = solved.map(({ start }, index) =>
    h(
      "li",
      {},
      h("b", {}, start.piles.join(", ")),
      !isOneRule && h("p", {}, rules[index]),
      h("beanstone-start", { ...start, ...values.rules, ...writeLook(values.look), theme: "light" }),
      h("p.choice", {}, box(WORDS.first), box(WORDS.second)),
      h("p.blank", {}, WORDS.move[lang]),
    ),
  );
  return [h("p", {}, isOneRule && rules[0] && `${rules[0]} `, WORDS.task[lang]), h("ol", {}, ...items)];
}
