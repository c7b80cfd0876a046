/** The last step: the code, in the way that suits the page it is for. */
import type { Text } from "../../../src/core/text.js";
import { type Described, h } from "../../common/dom.js";
import { codesOf, suitsTiny, WAYS, type Way, wayOf } from "./codes.js";
import type { Page } from "./page.js";

const WAY_WORDS: Record<Way, { name: Text; about: Text }> = {
  script: {
    name: { en: "One tag", zh: "一行代码" },
    about: { en: "Paste it where the game should stand.", zh: "粘贴到想显示的位置。" },
  },
  tiny: {
    name: { en: "Tiny", zh: "迷你版" },
    about: {
      en: "The plain game in a quarter of the bytes, with no hint, undo or explanation.",
      zh: "体积只有四分之一的纯游戏，没有提示、悔棋和讲解。",
    },
  },
  element: {
    name: { en: "HTML", zh: "HTML" },
    about: {
      en: "For a site whose cache plugin moves or bundles scripts.",
      zh: "适合缓存插件会挪动或合并脚本的网站。",
    },
  },
  iframe: {
    name: { en: "Iframe", zh: "内嵌框架" },
    about: { en: "For blogs and school platforms that strip scripts.", zh: "适合禁用脚本的博客和教学平台。" },
  },
  link: {
    name: { en: "Link", zh: "链接" },
    about: {
      en: "A page of its own, to send to a class. It fills a projector.",
      zh: "单独的页面，可以发给全班，也可以投影。",
    },
  },
};

const WORDS = {
  title: { en: "Put it in your page", zh: "放进你的网页" },
  copy: { en: "Copy", zh: "复制" },
  open: { en: "Open", zh: "打开" },
  beyondTiny: {
    en: "The tiny game plays only small, fixed piles against the computer, with no lesson or choice of buttons. So this is the usual tag.",
    zh: "迷你版只能用固定的几小堆和电脑对局，没有教学内容，也不能改按钮。所以下面是普通版的代码。",
  },
} satisfies Record<string, Text>;

export const MEND_FIRST: Text = { en: "Mend the marked field first.", zh: "请先改正标红的那一项。" };

function showFault(): void {
  const field = document.querySelector<HTMLElement>("[aria-invalid=true]");
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
}

/** The code with its Copy button, or what must be mended first. `link` opens what the code shows. */
export function codeView({ lang, fault, copy }: Page, code: string, link: string): Described[] {
  const onclick = fault ? showFault : copy;
  return [
    fault ? h("p.fault", {}, MEND_FIRST[lang]) : h("code", { id: "code", translate: "no" }, code),
    h(
      "div.actions",
      {},
      h("button.copy", { "aria-disabled": Boolean(fault), onclick }, WORDS.copy[lang]),
      !fault && h("a", { href: link, target: "_blank" }, WORDS.open[lang]),
      h("span", { id: "copied", role: "status" }),
    ),
  ];
}

export function copyView(page: Page): Described {
  const { lang, choices, change } = page;
  const way = wayOf(choices);
  const codes = codesOf(page);
  const tab = (each: Way): Described =>
    h(
      "button",
      { "aria-pressed": each === way, onclick: () => change({ code: each === WAYS[0] ? "" : each }) },
      WAY_WORDS[each].name[lang],
    );
  const isBeyondTiny = way === "tiny" && !page.fault && !suitsTiny(choices);
  return h(
    "section.step",
    {},
    h("h2", { id: "ways" }, WORDS.title[lang]),
    h("div.ways", { role: "group", "aria-labelledby": "ways" }, ...WAYS.map(tab)),
    isBeyondTiny ? h("p.warning", {}, WORDS.beyondTiny[lang]) : h("p", {}, WAY_WORDS[way].about[lang]),
    ...codeView(page, codes[way], codes.link),
  );
}
