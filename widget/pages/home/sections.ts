/** The parts of the front page around the game and its form. */

import type { Lang, Text } from "../../../src/core/text.js";
import { RULES } from "../../../src/games/rules.js";
import { toQuery } from "../../../src/setup/link.js";
import { type Described, h } from "../../common/dom.js";
import { pieceView } from "../../common/piece.js";
import type { Choices } from "./choices.js";
import { LANGUAGE_NAMES } from "./options.js";
import type { Page } from "./page.js";

export const TAGLINE: Text = { en: "A perfect opponent for take-away games", zh: "取子游戏的完美对手" };

const WORDS = {
  pitch: {
    en: "Play it here, ask it why, and put it into your own page or lesson with one paste. No account, no cookies.",
    zh: "先在这里玩一局，问问它为什么，再把它粘贴进你的网页或课堂。不用注册，没有 Cookie。",
  },
  lessons: { en: "Lessons", zh: "课程" },
  learn: { en: "Learn to win", zh: "学会必胜" },
  readyMade: { en: "Ready-made set-ups", zh: "现成的玩法" },
  program: { en: "Call it from a program", zh: "在程序里调用" },
  programText: {
    en: "A position goes in; the verdict and the best move come out. No key is needed.",
    zh: "传入局面，返回胜负和最佳走法。不需要密钥。",
  },
  standalone: { en: "The widget with the engine inside", zh: "内置引擎的单文件版" },
} satisfies Record<string, Text>;

const LESSONS: Record<string, { title: Text; about: Text }> = {
  beans: {
    title: RULES.beans.name,
    about: {
      en: "Lose once, work back from the end, then beat 100 beans.",
      zh: "先输一局，再从结局倒推，最后赢下 100 颗。",
    },
  },
  merge: {
    title: RULES.merge.name,
    about: { en: "From Nim's binary columns to a six-pile challenge.", zh: "从尼姆的二进制，到六堆的挑战。" },
  },
  machine: {
    title: { en: "The machine that learns", zh: "会学习的机器" },
    about: { en: "A row of cups learns to win by losing.", zh: "一排杯子，越输越聪明。" },
  },
};

/** Each is shown under its name. */
const READY_MADE: [name: Text, choices: Choices][] = [
  [
    { en: "21 matches", zh: "21 根火柴" },
    { piles: "21", piece: "match", first: "computer" },
  ],
  [
    { en: "Race to 30", zh: "抢30" },
    { game: "count", target: "30", limit: "2", first: "computer" },
  ],
  [
    { en: "Corner the queen", zh: "皇后入角" },
    { game: "wythoff", board: "grid" },
  ],
  [
    { en: "Marienbad", zh: "马里昂巴德" },
    { game: "nim", piles: "1,3,5,7", last: "loses", piece: "match", first: "computer" },
  ],
  [
    { en: "Find the pattern", zh: "找规律" },
    { piles: "14", show: "game,table", mode: "fill" },
  ],
];

export function headerView({ lang, change }: Page): Described {
  const other: Lang = lang === "en" ? "zh" : "en";
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "", width: 32, height: 32 }), "Beanstone"),
    h("a", { href: "learn" }, WORDS.lessons[lang]),
    h("button", { lang: other, onclick: () => change({ lang: other }) }, LANGUAGE_NAMES[other]),
  );
}

export function introView({ lang }: Page): Described {
  return h("div.intro", {}, h("p.tagline", {}, TAGLINE[lang]), h("p", {}, WORDS.pitch[lang]));
}

function lessonsView(lang: Lang): Described {
  const cards = Object.entries(LESSONS).map(([name, { title, about }], i) =>
    h(
      "a.lesson",
      { href: `learn/${lang === "en" ? "" : `${lang}/`}${name}` },
      pieceView((["bean", "stone", "coin"] as const)[i]),
      h("b", {}, title[lang]),
      " ",
      h("span", {}, about[lang]),
    ),
  );
  return h("section", {}, h("h2", {}, WORDS.learn[lang]), ...cards);
}

function readyMadeView(lang: Lang): Described {
  const links = READY_MADE.map(([name, choices]) =>
    h("a", { href: `?${toQuery({ lang, ...choices, heading: name[lang] })}` }, name[lang]),
  );
  return h("section", {}, h("h2", {}, WORDS.readyMade[lang]), h("div.ready", {}, ...links));
}

function programView({ base, lang }: Page): Described {
  const example = `${base}move?game=nim&piles=3,4,5`;
  return h(
    "section",
    {},
    h("h2", {}, WORDS.program[lang]),
    h("p", {}, WORDS.programText[lang]),
    h("code", { translate: "no" }, "curl '", h("a", { href: example }, example), "'"),
    h(
      "p.links",
      {},
      h("a", { href: "openapi.json" }, "OpenAPI"),
      h("a", { href: "widget.standalone.js", download: "" }, WORDS.standalone[lang]),
    ),
  );
}

export function moreView(page: Page): Described {
  return h("div.more", {}, lessonsView(page.lang), readyMadeView(page.lang), programView(page));
}
