/** The way so far: this week's puzzles, and every challenge with its stars. Nothing is locked. */
import type { Text } from "../../../src/core/text.js";
import { type Described, h } from "../../common/dom.js";
import { PLACES } from "./controller.js";
import { openerView } from "./dialog.js";
import { emojiView, iconView, starsText, starsView, unseenView } from "./icons.js";
import { type Challenge, LADDER, STAGES, type Stage } from "./ladder.js";
import type { Page } from "./page.js";
import { MOST_STARS } from "./progress.js";
import { dateOf, puzzleOn, weekOf } from "./week.js";
import { WORDS } from "./words.js";

export function mapView(page: Page): Described {
  const { controller, lang } = page;
  const { totalStars } = controller;
  const allStars = LADDER.length * MOST_STARS;
  const isAtTop = LADDER.every((challenge) => controller.starsOf(challenge) > 0);
  return h(
    "section.map",
    { "aria-labelledby": "ladder" },
    h(
      "div.head",
      {},
      h("a.home", { href: `./?lang=${lang}` }, h("img", { src: "icon.svg", alt: "Beanstone" })),
      h("h1", { id: "ladder", tabindex: -1 }, WORDS.map[lang]),
      h("p.total", { "aria-hidden": true }, iconView("star"), h("b", {}, `${totalStars}`), ` / ${allStars}`),
      unseenView(starsText(totalStars, allStars)[lang]),
    ),
    weekView(page),
    ...STAGES.map((stage) => stageView(page, stage)),
    isAtTop &&
      h("p.summit", {}, emojiView("🏆"), (totalStars === allStars ? WORDS.everyStar : WORDS.atTop)[lang]),
    footView(page),
  );
}

function weekView({ controller, lang }: Page): Described {
  const today = new Date();
  const isSolved = (day: Date): boolean => controller.store.progress.days[dateOf(day)]?.won === true;
  const week = weekOf(today);
  const dayView = (day: Date): Described =>
    h(
      "span",
      { "data-today": dateOf(day) === dateOf(today), "data-solved": isSolved(day) },
      emojiView(puzzleOn(day).icon),
      isSolved(day) ? "✓" : day.toLocaleDateString(lang, { weekday: "narrow" }),
    );
  const solved = week.filter(isSolved).length;
  const tally: Text = { en: `Solved this week: ${solved}.`, zh: `本周已解出 ${solved} 题。` };
  return h(
    "a.week",
    { href: `#${PLACES.today}` },
    h("span.name", {}, h("b", {}, WORDS.today[lang]), " ", puzzleOn(today).title[lang], iconView("next")),
    h("span.days", { "aria-hidden": true }, ...week.map(dayView)),
    unseenView(tally[lang]),
  );
}

function stageView(page: Page, { title, challenges }: Stage): Described {
  const stops = challenges.map((challenge) => stopView(page, challenge));
  return h("div.stage", {}, h("h2", {}, title[page.lang]), h("ol", {}, ...stops));
}

function stopView({ controller, lang }: Page, challenge: Challenge): Described {
  const stars = controller.starsOf(challenge);
  const link = h(
    "a.stop",
    {
      href: `#${challenge.id}`,
      "data-suggested": challenge === controller.suggested,
      "aria-current": challenge === controller.visit.puzzle,
    },
    h("span.disc", {}, emojiView(challenge.icon), h("span.number", {}, `${LADDER.indexOf(challenge) + 1}`)),
    starsView(stars),
    h("span.name", {}, challenge.title[lang]),
    unseenView(starsText(stars)[lang]),
  );
  return h("li", { "data-won": stars > 0 }, link);
}

function footView(page: Page): Described {
  const { controller, lang } = page;
  const other = lang === "en" ? { lang: "zh", name: "中文" } : { lang: "en", name: "English" };
  return h(
    "div.foot",
    {},
    h("p", {}, WORDS.keptHere[lang], WORDS.mayForget[lang]),
    h("div.answers", {}, controller.totalStars > 0 && openerView(page, "link"), openerView(page, "erasing")),
    h("a", { href: `?lang=${other.lang}#${PLACES.map}`, lang: other.lang }, other.name),
  );
}
