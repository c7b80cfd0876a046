/** The parts of the front page around the game and its form. */

import type { Lang, Text } from "../../../src/core/text.js";
import { describeGame } from "../../../src/games/describe.js";
import { toQuery } from "../../../src/setup/link.js";
import { type Described, h } from "../../common/dom.js";
import { pieceView } from "../../common/piece.js";
import { contextOf } from "./choices.js";
import { guideLink } from "./doors.js";
import { LANGUAGE_NAMES } from "./options.js";
import type { Page } from "./page.js";
import { READY_MADE } from "./ready-made.js";

export const TAGLINE: Text = { en: "A perfect opponent for take-away games", zh: "取子游戏的完美对手" };

const WORDS = {
  pitch: {
    en: "Play it here, ask it why, and put it into your own page or lesson with one paste. No account, no cookies.",
    zh: "先在这里玩一局，问问它为什么，再把它粘贴进你的网页或课堂。不用注册，没有 Cookie。",
  },
  homework: { en: "Set homework", zh: "布置作业" },
  homeworkPitch: {
    en: "Choose a game. In each question a pupil decides who goes first, and must then win. No accounts.",
    zh: "先选一种游戏。每道题都让学生决定先走还是后走，再把这一局赢下来。不用注册。",
  },
  challenges: { en: "Challenges", zh: "闯关" },
  back: { en: "Front page", zh: "首页" },
  guide: { en: "Guide", zh: "使用说明" },
  teachersGuide: { en: "The teacher's guide", zh: "教师指南" },
  assistant: { en: "Give it to an AI assistant", zh: "交给 AI 助手" },
  assistantText: {
    en: "Add this address to your assistant as an MCP server, or connector. It can then play perfectly, explain a position, go over a game and set a quiz.",
    zh: "把这个地址作为 MCP 服务器（连接器）添加到你的助手里，它就能完美对局、讲解局面、复盘和出题。",
  },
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
    title: describeGame("beans"),
    about: {
      en: "Lose once, work back from the end, then beat 100 beans.",
      zh: "先输一局，再从结局倒推，最后赢下 100 颗。",
    },
  },
  merge: {
    title: describeGame("merge"),
    about: { en: "From Nim's binary columns to a six-pile challenge.", zh: "从尼姆的二进制，到六堆的挑战。" },
  },
  machine: {
    title: { en: "The machine that learns", zh: "会学习的机器" },
    about: { en: "A row of cups learns to win by losing.", zh: "一排杯子，越输越聪明。" },
  },
};

export function headerView({ lang, choices, change }: Page): Described {
  const other: Lang = lang === "en" ? "zh" : "en";
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "", width: 32, height: 32 }), "Beanstone"),
    contextOf(choices).isHomework
      ? h("a", { href: `./?${toQuery({ ...choices, homework: "" })}` }, WORDS.back[lang])
      : h("a", { href: `challenges?lang=${lang}` }, WORDS.challenges[lang]),
    h("button", { lang: other, onclick: () => change({ lang: other }) }, LANGUAGE_NAMES[other]),
  );
}

export function introView({ lang, choices }: Page): Described {
  if (!contextOf(choices).isHomework)
    return h("div.intro", {}, h("p.tagline", {}, TAGLINE[lang]), h("p", {}, WORDS.pitch[lang]));
  const guide = h("a", { href: guideLink("teaching", lang) }, WORDS.teachersGuide[lang]);
  return h(
    "div.intro",
    {},
    h("p.tagline", {}, WORDS.homework[lang]),
    h("p", {}, WORDS.homeworkPitch[lang], " ", guide),
  );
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
  const links = READY_MADE.map(({ name, choices }) =>
    h("a", { href: `?${toQuery({ lang, ...choices, heading: name[lang] })}` }, name[lang]),
  );
  return h("section", {}, h("h2", {}, WORDS.readyMade[lang]), h("div.ready", {}, ...links));
}

function programView({ base, lang }: Page): Described {
  const example = `${base}move?game=nim&piles=3,4,5`;
  return h(
    "section",
    {},
    h("h2", { id: "program" }, WORDS.program[lang]),
    h("p", {}, WORDS.programText[lang]),
    h("code", { translate: "no" }, "curl '", h("a", { href: example }, example), "'"),
    h(
      "p.links",
      {},
      h("a", { href: guideLink("api", lang) }, WORDS.guide[lang]),
      h("a", { href: "openapi.json" }, "OpenAPI"),
      h("a", { href: "widget.standalone.js", download: "" }, WORDS.standalone[lang]),
    ),
  );
}

function assistantView({ base, lang }: Page): Described {
  return h(
    "section",
    {},
    h("h2", { id: "assistant" }, WORDS.assistant[lang]),
    h("p", {}, WORDS.assistantText[lang]),
    h("code", { translate: "no" }, `${base}mcp`),
    h("p.links", {}, h("a", { href: guideLink("mcp", lang) }, WORDS.guide[lang])),
  );
}

export function moreView(page: Page): Described {
  const { lang } = page;
  return h("div.more", {}, lessonsView(lang), readyMadeView(lang), programView(page), assistantView(page));
}
