/** The page's small pictures. Each goes with words, so a screen reader passes over it. */
import { indexes } from "../../../src/core/piles.js";
import type { Text } from "../../../src/core/text.js";
import { type Described, h } from "../../common/dom.js";
import { MOST_STARS } from "./progress.js";

const PATHS = {
  star: "M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z",
  again: "M19.5 14a8 8 0 1 1-1.5-7l2 2.5M20 4v5.5h-5.5",
  next: "M4 12h15M13 5l7 7-7 7",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  share: "M12 15V3M7.5 7.5L12 3l4.5 4.5M5 13v7h14v-7",
};

export function iconView(name: keyof typeof PATHS): Described {
  return h(`svg.icon.${name}`, { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}

export function emojiView(emoji: string): Described {
  return h("span.emoji", { "aria-hidden": true }, emoji);
}

/** All three stars. Those that are lit are filled, and the others are outlines. */
export function starsView(lit: number): Described {
  const stars = indexes(MOST_STARS).map((i) =>
    h("i", { "data-lit": i < lit, "--order": i }, iconView("star")),
  );
  return h("span.stars", {}, ...stars);
}

export function starsText(stars: number, most = MOST_STARS): Text {
  return { en: `${stars} of ${most} stars`, zh: `${stars} 颗星，共 ${most} 颗` };
}

/** Words for a screen reader alone. */
export function unseenView(text: string): Described {
  return h("span.unseen", {}, text);
}
