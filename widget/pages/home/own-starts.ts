/** What was made of a quiz's own starts. `10, 12, 13` is one question, though it may have been meant as three. */
import type { Text } from "../../../src/core/text.js";
import { RULES } from "../../../src/games/rules.js";
import { readQuiz } from "../../../src/setup/quiz.js";
import type { Position } from "../../../src/types.js";
import { type Described, h } from "../../common/dom.js";
import { toAttributes } from "./choices.js";
import type { Page } from "./page.js";

function describeStarts(starts: Position[]): Text {
  const count = starts.length;
  const list = starts.map(({ piles }) => piles.join(", ")).join(" / ");
  const pileCount = starts[0].piles.length;
  if (count === 1 && pileCount > 1)
    return {
      en: `Read as 1 question, with ${pileCount} piles: ${list}. Put / between questions.`,
      zh: `理解为 1 道题，共 ${pileCount} 堆：${list}。各题之间请用 / 隔开。`,
    };
  return {
    en: `Read as ${count} ${count === 1 ? "question" : "questions"}: ${list}.`,
    zh: `理解为 ${count} 道题：${list}。`,
  };
}

export function ownStartsView({ lang, choices, fault, change }: Page): Described {
  const attributes = toAttributes(choices);
  const starts = !fault && attributes.deals && readQuiz(attributes).deals;
  if (!starts) return h("div.understood", { role: "status" });
  const sizes = starts.flatMap(({ piles }) => piles);
  const isUsuallyOnePile = RULES[starts[0].game].opening.piles.length === 1;
  const split = { en: `Make them ${sizes.length} questions`, zh: `改成 ${sizes.length} 道题` };
  return h(
    "div.understood",
    { role: "status" },
    h("p", {}, describeStarts(starts)[lang]),
    isUsuallyOnePile &&
      sizes.length > starts.length &&
      h("button", { onclick: () => change({ deals: sizes.join(" / ") }) }, split[lang]),
  );
}
