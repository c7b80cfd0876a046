/** The four ways to put a set-up into another page. */
import type { Lang } from "../../../src/core/text.js";
import { toQuery } from "../../setup/link.js";
import { arrange, type Shown, titleOf } from "../../setup/show.js";
import type { Attributes } from "./choices.js";

export type Way = "element" | "script" | "iframe" | "link";

/** `/embed` fits any frame. This height suits a blog's column and a phone. */
const FRAME_HEIGHT = 560;

const escaped = (text: string): string => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const written = (attributes: Attributes, prefix = ""): string =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${prefix}${name}="${escaped(value)}"`)
    .join("");

/** Two lessons pasted into one page must not follow each other's game, so the id comes from the set-up. */
function idOf(attributes: Attributes, shown: Shown[]): string {
  const text = JSON.stringify([attributes, shown]);
  const hash = [...text].reduce((sum, mark) => (31 * sum + mark.charCodeAt(0)) % 36 ** 4, 0);
  return `${attributes.game}-${hash.toString(36)}`;
}

/** `base` is the service. `lang` is for a frame or a link, which cannot see the language of a page around it. */
export function codesOf(
  attributes: Attributes,
  shown: Shown[],
  base: string,
  lang: Lang,
): Record<Way, string> {
  const isLesson = shown.some((name) => name !== "game");
  const show: Attributes = isLesson ? { show: shown.join() } : {};
  // With `api` the code still finds the service after a cache plugin has re-hosted the script.
  const placed: Attributes = { ...attributes, api: base };
  const get = (name: string): string => placed[name] ?? "";
  const script = (file: string, rest: string): string =>
    `<script src="${base}${file}.js"${rest} async></script>`;

  const elements = arrange(shown, get, idOf(attributes, shown)).map(
    ({ tag, attributes }) => `<${tag}${written(attributes)}></${tag}>`,
  );
  const scripts = [
    shown.includes("game") && script("widget", " data-manual"),
    isLesson && script("lesson", ""),
  ];
  const link = `${base}embed?${toQuery({ ...show, ...attributes, lang: attributes.lang ?? lang })}`;
  const frame = {
    title: titleOf(shown, get, lang),
    width: "100%",
    height: `${FRAME_HEIGHT}`,
    style: "border:0",
    loading: "lazy",
  };
  return {
    element: [...elements, ...scripts].filter(Boolean).join("\n"),
    script: script(isLesson ? "lesson" : "widget", written({ ...show, ...placed }, "data-")),
    iframe: `<iframe src="${link.replaceAll("&", "&amp;")}"${written(frame)}${isLesson ? ' allow="clipboard-write"' : ""}></iframe>`,
    link,
  };
}
