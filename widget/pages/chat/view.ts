/** What the App shows at each stage of its call. A result's text may hold a quiz's answers, so it is never drawn. */
import type { Lang, Text } from "../../../src/core/text.js";
import { type Link, readLink } from "../../../src/setup/link.js";
import { tagsFor } from "../../../src/setup/show.js";
import { type Described, h } from "../../common/dom.js";
import type { CallResult } from "./host.js";

/** How far the call of `show` has come. */
export type Call = "waiting" | "cancelled" | CallResult;

const WORDS = {
  waiting: { en: "Setting up…", zh: "正在准备……" },
  cancelled: {
    en: "The request was cancelled. Ask again to play.",
    zh: "请求已取消，想玩的话请再说一次。",
  },
  notShown: {
    en: "Beanstone cannot be shown in this chat. Open the link in the reply.",
    zh: "无法在这个聊天应用里显示，请打开回复里的链接。",
  },
} satisfies Record<string, Text>;

/** The query of the first link to `/embed` in a text. */
const EMBED_LINK = /\/embed(?:\?([^\s"]*))?(?![^\s"])/;

/** Not every chat sends the tool's input, or its `structuredContent`, so the set-up is read from either half. */
export function linkOf(call: Call): Link | undefined {
  if (typeof call === "string" || call.isError) return undefined;
  const found = EMBED_LINK.exec(call.structuredContent?.url ?? textOf(call));
  return found ? readLink(found[1] ?? "") : undefined;
}

/** `canShow` is whether the elements' own script has loaded. */
export function chatView(call: Call, lang: Lang, canShow: boolean): Described[] {
  const status = (text: string): Described[] => [h("p", { role: "status", lang }, text)];
  if (typeof call === "string") return status(WORDS[call][lang]);
  // A refusal has no answers in it.
  if (call.isError) return status(textOf(call) || WORDS.notShown[lang]);
  const link = linkOf(call);
  if (!link || !canShow) return status(WORDS.notShown[lang]);
  return tagsFor(link.shown, link.attributes).map(({ tag, attributes }) => h(tag, { ...attributes }));
}

function textOf({ content = [] }: CallResult): string {
  return content.map(({ text = "" }) => text).join("\n");
}
