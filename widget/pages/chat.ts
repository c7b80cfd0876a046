/** The MCP App: what a link to `/embed` shows, inside a chat. `src/mcp/app.ts` has its page. */

import { MAX_DEALT } from "../../src/core/limits.js";
import { chooseLang } from "../../src/setup/attributes.js";
import { themeOf } from "../../src/setup/values.js";
import { CATALOGUES } from "../../src/words/catalogues.js";
import type { Catalogue } from "../../src/words/words.js";
import { patch } from "../common/dom.js";
import type { BeanstoneGame } from "../game/element.js";
import { describeEnding } from "./chat/ending.js";
import { type Context, connect, tellHeight, tellModel } from "./chat/host.js";
import { type Call, chatView, linkOf } from "./chat/view.js";

/** Each of our custom properties, and the chat's own that it follows. */
const FOLLOWED = {
  "--beanstone-background": "--color-background-primary",
  "--beanstone-text": "--color-text-primary",
  "--beanstone-font": "--font-sans",
};

const context: Context = {};
const endings: string[] = [];
const root = document.documentElement;
let call: Call = "waiting";

function render(): void {
  followChat();
  const canShow = customElements.get("beanstone-quiz") !== undefined;
  patch(document.body, chatView(call, chooseLang([root.lang]), canShow));
  carryCatalogues();
}

/** A chat may let the App load its scripts and nothing else, so the games' languages come with this one. */
function carryCatalogues(): void {
  for (const game of document.querySelectorAll("beanstone-game"))
    game.source = { ...game.source, catalogue: async (language): Promise<Catalogue> => CATALOGUES[language] };
}

/** Takes on the chat's language, size and look. */
function followChat(): void {
  const { theme, locale, styles, containerDimensions: box } = context;
  root.lang = locale ?? navigator.language;
  // A frame is see-through only while its scheme is its parent's. The elements follow the text's colour.
  root.style.colorScheme = theme ?? "light dark";
  root.style.setProperty("--given", box?.height ? `${box.height}px` : "");
  root.style.setProperty("--most", box?.maxHeight ? `${box.maxHeight}px` : "");
  const hasOwnTheme = themeOf(linkOf(call)?.attributes ?? {}) !== "auto";
  for (const [ours, theirs] of Object.entries(FOLLOWED))
    root.style.setProperty(ours, (!hasOwnTheme && styles?.variables?.[theirs]) || "");
}

const heightWatcher = new ResizeObserver(([{ contentRect }]) => {
  if (!context.containerDimensions?.height) tellHeight(Math.ceil(contentRect.height));
});

addEventListener("beanstone-end", (event) => {
  const { history } = event.composedPath()[0] as BeanstoneGame;
  if (!history?.winner) return;
  endings.push(describeEnding(history));
  // As many as a quiz can have.
  tellModel(["Games played here, the latest last:", ...endings.slice(-MAX_DEALT)].join("\n"));
});

// The page's own inline script looks for this, and stands in if it is absent.
root.dataset.started = "true";
render();
connect({
  onContext(changes): void {
    Object.assign(context, changes);
    render();
    // The chat has answered by now, and may be told things. Observing again is harmless.
    heightWatcher.observe(document.body);
  },
  onResult(result): void {
    call = result;
    render();
  },
  onCancel(): void {
    // A game that is already on show goes on.
    if (call === "waiting") call = "cancelled";
    render();
  },
});
