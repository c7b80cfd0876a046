/** The last step: the code, in the way that suits the page it is for. */
import type { Text } from "../../../src/core/text.js";
import { type Described, h } from "../../common/dom.js";
import { contextOf, toAttributes } from "./choices.js";
import { codesOf, type Way } from "./codes.js";
import type { Page } from "./page.js";

const WAYS: Record<Way, { name: Text; about: Text }> = {
  element: {
    name: { en: "HTML", zh: "HTML" },
    about: {
      en: "Paste it where the game should stand. It survives cache plugins.",
      zh: "粘贴到想显示的位置。装了缓存插件也能用。",
    },
  },
  script: {
    name: { en: "One tag", zh: "单个标签" },
    about: {
      en: "The shortest code, for a site that leaves scripts where they are.",
      zh: "最短的写法，适合不会挪动脚本的网站。",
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
  copied: { en: "Copied", zh: "已复制" },
  selected: { en: "Selected: copy it now", zh: "已选中，请复制" },
  mend: { en: "Mend the marked field first.", zh: "请先改正标红的那一项。" },
} satisfies Record<string, Text>;

export function copyView({ base, lang, choices, fault, copied, change, copy }: Page): Described {
  const ways = Object.keys(WAYS) as Way[];
  const way = ways.find((each) => each === choices.code) ?? ways[0];
  const codes = codesOf(toAttributes(choices), contextOf(choices).shown, base, lang);
  const tab = (each: Way): Described =>
    h(
      "button",
      { "aria-pressed": each === way, onclick: () => change({ code: each === ways[0] ? "" : each }) },
      WAYS[each].name[lang],
    );
  const showFault = (): void => document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  return h(
    "section.step",
    {},
    h("h2", { id: "ways" }, WORDS.title[lang]),
    h("div.ways", { role: "group", "aria-labelledby": "ways" }, ...ways.map(tab)),
    h("p", {}, WAYS[way].about[lang]),
    fault ? h("p.fault", {}, WORDS.mend[lang]) : h("code", { id: "code", translate: "no" }, codes[way]),
    h(
      "div.actions",
      {},
      h(
        "button.copy",
        { "aria-disabled": Boolean(fault), onclick: () => (fault ? showFault() : copy(codes[way])) },
        WORDS.copy[lang],
      ),
      !fault && h("a", { href: codes.link, target: "_blank" }, WORDS.open[lang]),
      h("span", { role: "status" }, copied && WORDS[copied][lang]),
    ),
  );
}
