import type { Attribute } from "../settings.js";

export type Attributes = Partial<Record<Attribute, string>>;

const escaped = (text: string): string => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The four ways to embed a game from the service at `base`. */
export function snippets(
  base: string,
  attributes: Attributes,
  frame: { title: string; height: number; lang: string },
): Record<"script" | "element" | "iframe" | "link", string> {
  const written = (prefix: string): string =>
    Object.entries(attributes)
      .map(([name, value]) => ` ${prefix}${name}="${escaped(value)}"`)
      .join("");
  // A frame cannot see the language of the page around it.
  const query = new URLSearchParams({ ...attributes, lang: attributes.lang ?? frame.lang });
  const link = `${base}embed?${query}`.replaceAll("%2C", ",");
  const size = `width="100%" height="${frame.height}" style="border:0"`;
  return {
    script: `<script src="${base}widget.js"${written("data-")} async></script>`,
    element: `<script src="${base}widget.js" data-manual async></script>\n<beanstone-game${written("")}></beanstone-game>`,
    iframe: `<iframe src="${link.replaceAll("&", "&amp;")}" title="${frame.title}" ${size} loading="lazy"></iframe>`,
    link,
  };
}
