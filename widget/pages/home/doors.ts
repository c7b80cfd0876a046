/** A plain way on for each kind of visitor. */
import type { Lang, Text } from "../../../src/core/text.js";
import { isDaily } from "../../../src/setup/daily.js";
import { toQuery } from "../../../src/setup/link.js";
import { type Described, h } from "../../common/dom.js";
import { type Choices, toAttributes } from "./choices.js";
import type { Page } from "./page.js";

interface Door {
  name: Text;
  /** The first is the main one. */
  links: [label: Text, href: string][];
}

/** The manual is in English, but for its quick start. */
export function guideLink(page: string, lang: Lang): string {
  return `docs/${lang === "zh" ? "quick-start-zh" : page}`;
}

/** The game on the screen, between two people. Unless a language was chosen, each reads it in their own. */
function friendLink(choices: Choices): string {
  const controls = choices.controls || "new,undo";
  const attributes = toAttributes({ ...choices, show: "", opponent: "human", controls });
  return `embed?${toQuery({ opponent: "human", lang: choices.lang, ...attributes })}`;
}

function doorsOf({ lang, choices }: Page): Door[] {
  /** The set-up on the screen goes along. */
  const here = (keys: Choices): string => `?${toQuery({ ...choices, ...keys })}`;
  const daily = here({ deal: "1", seed: "daily", show: "", opponent: "" });
  const homework = here({ homework: "1", seed: isDaily(choices) ? "" : choices.seed });
  return [
    {
      name: { en: "Play", zh: "玩" },
      links: [
        [{ en: "Challenges", zh: "闯关" }, `challenges?lang=${lang}`],
        [{ en: "Today's puzzle", zh: "每日一题" }, daily],
        [{ en: "Play a friend", zh: "和朋友玩" }, friendLink(choices)],
      ],
    },
    {
      name: { en: "Teach", zh: "教" },
      links: [
        [{ en: "Set homework", zh: "布置作业" }, homework],
        [{ en: "Lessons", zh: "现成的课" }, "learn"],
        [{ en: "Mark sheet", zh: "成绩单" }, `marks?lang=${lang}`],
      ],
    },
    {
      name: { en: "Put it in a page", zh: "放进网页" },
      links: [
        [{ en: "Get the code", zh: "获取代码" }, "#ways"],
        [{ en: "Guide", zh: "使用说明" }, guideLink("widget", lang)],
      ],
    },
    {
      name: { en: "Call it", zh: "调用" },
      links: [
        [{ en: "From a program", zh: "在程序里" }, "#program"],
        [{ en: "From an AI assistant", zh: "在 AI 助手里" }, "#assistant"],
      ],
    },
  ];
}

export function doorsView(page: Page): Described {
  const { lang } = page;
  const doors = doorsOf(page).map(({ name, links }) =>
    h(
      "div",
      {},
      h("b", {}, name[lang]),
      ...links.map(([label, href], index) => h(index === 0 ? "a.main" : "a", { href }, label[lang])),
    ),
  );
  return h("nav.doors", { "aria-label": { en: "Ways on", zh: "接下来" }[lang] }, ...doors);
}
