/** The MCP App: what a link to `/embed` shows, inside a chat. `src/mcp/app.ts` has its page. */

import { MAX_DEALT } from "../../src/core/limits.js";
import { readLink } from "../../src/setup/link.js";
import { tagsFor } from "../../src/setup/show.js";
import { themeOf } from "../../src/setup/values.js";
import { h, patch } from "../common/dom.js";
import type { BeanstoneGame } from "../game/element.js";
import { describeEnding } from "./chat/ending.js";
import { type Context, connect, type ToolResult, tellHeight, tellModel } from "./chat/host.js";

/** Each of our custom properties, and the chat's own that it follows. */
const FOLLOWED = {
  "--beanstone-background": "--color-background-primary",
  "--beanstone-text": "--color-text-primary",
  "--beanstone-font": "--font-sans",
};

const context: Context = {};
const endings: string[] = [];
let result: ToolResult | undefined;

function render(): void {
  // Not every host sends the tool's input, so the set-up is read from its result.
  const url = result?.structuredContent?.url;
  const { shown, attributes: typed } = readLink(url?.split("?")[1] ?? "");
  const { theme, locale, styles, containerDimensions: box } = context;
  const root = document.documentElement;
  root.lang = locale ?? navigator.language;
  // A frame is see-through only while its scheme is its parent's. The elements follow the text's colour.
  root.style.colorScheme = theme ?? "light dark";
  root.style.setProperty("--given", box?.height ? `${box.height}px` : "");
  root.style.setProperty("--most", box?.maxHeight ? `${box.maxHeight}px` : "");
  const hasOwnTheme = themeOf(typed) !== "auto";
  for (const [ours, theirs] of Object.entries(FOLLOWED))
    root.style.setProperty(ours, (!hasOwnTheme && styles?.variables?.[theirs]) || "");

  const refusal = result && h("p", { role: "status" }, result.content?.[0]?.text);
  patch(
    document.body,
    url ? tagsFor(shown, typed).map(({ tag, attributes }) => h(tag, { ...attributes })) : [refusal],
  );
}

new ResizeObserver(([{ contentRect }]) => {
  if (result && !context.containerDimensions?.height) tellHeight(Math.ceil(contentRect.height));
}).observe(document.body);

addEventListener("beanstone-end", (event) => {
  const { history } = event.composedPath()[0] as BeanstoneGame;
  if (!history?.winner) return;
  endings.push(describeEnding(history));
  // As many as a quiz can have.
  tellModel(["Games played here, the latest last:", ...endings.slice(-MAX_DEALT)].join("\n"));
});

connect({
  onContext(changes): void {
    Object.assign(context, changes);
    render();
  },
  onResult(latest): void {
    result = latest;
    render();
  },
});
