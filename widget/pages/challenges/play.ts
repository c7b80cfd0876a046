/** The game, with its name above it, and below it whatever can be done next. */
import { indexes } from "../../../src/core/piles.js";
import type { Text } from "../../../src/core/text.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { type Controller, type Game, PLACES } from "./controller.js";
import { openerView } from "./dialog.js";
import { emojiView, iconView, starsText, starsView, unseenView } from "./icons.js";
import { LADDER } from "./ladder.js";
import type { Page } from "./page.js";
import { ChallengeVisit, DayVisit, STARS } from "./visits.js";
import { shareLine } from "./week.js";
import { WORDS } from "./words.js";

const CONFETTI = 18;

const STARTERS: Record<Game["first"], { icon: string; name: Text }> = {
  you: { icon: "🙋", name: { en: "Me", zh: "我" } },
  computer: { icon: "🤖", name: { en: "Computer", zh: "电脑" } },
};

/** What earns so many stars. */
const GOALS: Record<number, Text> = {
  [STARS.helped]: { en: "Win with help", zh: "借助帮助获胜" },
  [STARS.unhelped]: { en: "Win with no help", zh: "不用帮助获胜" },
  [STARS.freshDeal]: { en: "Win a fresh deal", zh: "赢下一道新题" },
};

export function playView(page: Page): Described {
  const { controller, lang } = page;
  const { visit, game, isWon } = controller;
  return h(
    "section.play",
    { "data-phase": game.phase, "aria-labelledby": "playing" },
    visit instanceof ChallengeVisit ? challengeHeadView(page, visit) : dayHeadView(page, visit),
    h(
      "div.table",
      {},
      h("beanstone-game", { ...controller.attributes, heading: visit.puzzle.heading?.[lang], lang }),
      h("p.question", { role: "status" }, game.phase === "asking" && WORDS.whoStarts[lang]),
      h("p.mistake", { role: "status" }, mistakeOf(controller)?.[lang]),
      isWon && (visit instanceof ChallengeVisit ? prizeView(page, visit) : resultView(page, visit)),
      game.phase === "won" && confettiView(),
    ),
    // The phase is in the selector so that each has new buttons, and a focused one never changes its meaning.
    h(`div.bar.${game.phase}`, {}, ...barView(page)),
  );
}

function mistakeOf({ game, hasChosenWrongly }: Controller): Text | undefined {
  if (game.phase !== "lost" || !hasChosenWrongly) return undefined;
  return game.first === "you" ? WORDS.shouldHaveWaited : WORDS.shouldHaveStarted;
}

function challengeHeadView({ lang }: Page, { puzzle, stars }: ChallengeVisit): Described {
  return h(
    "div.head.challenge",
    {},
    h("a.button.to-map", { href: `#${PLACES.map}`, "aria-label": WORDS.map[lang] }, iconView("ladder")),
    titleView(h("span.number", {}, `${LADDER.indexOf(puzzle) + 1}`), " ", puzzle.title[lang]),
    starsView(stars),
    unseenView(starsText(stars)[lang]),
  );
}

function dayHeadView({ lang }: Page, { puzzle, day, isToday }: DayVisit): Described {
  const when = isToday ? WORDS.today[lang] : day.toLocaleDateString(lang, { day: "numeric", month: "long" });
  return h(
    "div.head.day",
    {},
    h("a.button.main.to-map", { href: `#${PLACES.map}` }, iconView("ladder"), WORDS.map[lang]),
    titleView(h("small", {}, when), " ", puzzle.title[lang]),
    emojiView(puzzle.icon),
  );
}

function titleView(...words: Child[]): Described {
  return h("h1", { id: "playing", tabindex: -1 }, ...words);
}

function prizeView(page: Page, { puzzle, stars }: ChallengeVisit): Described {
  const { controller, lang } = page;
  return h(
    "div.prize",
    { tabindex: -1 },
    h("p.cheer", {}, WORDS.youWin[lang], starsView(stars), unseenView(starsText(stars)[lang])),
    h("p", {}, puzzle.idea[lang]),
    controller.game.finishesStage &&
      h(
        "div.offer",
        {},
        h("p", {}, WORDS.stageFinished[lang], WORDS.mayForget[lang]),
        openerView(page, "link"),
      ),
  );
}

function resultView({ lang, url }: Page, { day, result, isToday }: DayVisit): Described {
  return h(
    "div.prize",
    { tabindex: -1 },
    h("p.cheer", {}, WORDS.solved[lang]),
    h("p.line", {}, result && `${shareLine(day, result)[lang]} ${url}`),
    h("p.copied", { role: "status", "data-otherwise": (isToday ? WORDS.tomorrow : WORDS.newOneHere)[lang] }),
  );
}

function confettiView(): Described {
  const pieces = indexes(CONFETTI).map((i) => h("i", { "--turn": `${i / CONFETTI}turn` }));
  return h("div.confetti", {}, ...pieces);
}

function barView(page: Page): Child[] {
  const { controller, lang, act } = page;
  const { visit, game } = controller;
  const onclick = act(() => controller.playAgain());
  const toToday = visit instanceof DayVisit && !visit.isToday && todayView(page);
  switch (game.phase) {
    case "asking":
      return [starterView(page, "you"), starterView(page, "computer")];
    case "playing":
      return [
        h("button.restart", { onclick, "aria-label": WORDS.restart[lang] }, iconView("again")),
        toToday || goalView(page),
      ];
    case "lost":
      return [
        h("button.main", { onclick }, iconView("again"), WORDS.tryAgain[lang]),
        visit instanceof ChallengeVisit
          ? onwardView(page, visit, "a.button.aside", WORDS.skip)
          : toToday || easierView(page),
      ];
    default:
      if (visit instanceof ChallengeVisit)
        return [
          h("button", { onclick }, ...rematchLabel(page, visit)),
          onwardView(page, visit, "a.button.main", WORDS.next),
        ];
      return [
        toToday || h("button", { onclick }, iconView("again"), WORDS.playAgain[lang]),
        h("button.main", { onclick: page.share }, iconView("share"), WORDS.share[lang]),
      ];
  }
}

function starterView({ controller, lang, act }: Page, first: Game["first"]): Described {
  const { icon, name } = STARTERS[first];
  return h("button.main", { onclick: act(() => controller.chooseFirst(first)) }, emojiView(icon), name[lang]);
}

/** What a win of this game would earn. It drops to one star when help is taken. */
function goalView({ controller: { visit }, lang }: Page): Described {
  if (!(visit instanceof ChallengeVisit)) return h("p.goal", {}, WORDS.sameForAll[lang]);
  const stars = visit.prize;
  return h("p.goal", {}, GOALS[stars][lang], starsView(stars), unseenView(starsText(stars)[lang]));
}

/** After a win, another game is for the next star, if there is one left. */
function rematchLabel({ lang }: Page, { stars }: ChallengeVisit): Child[] {
  if (stars === STARS.freshDeal) return [iconView("again"), WORDS.playAgain[lang]];
  const words = stars === STARS.unhelped ? WORDS.freshDeal : WORDS.withNoHelp;
  const oneMore = { en: ", for one more star", zh: "，再得一颗星" };
  return [
    h("span.one-more", { "aria-hidden": true }, "+", iconView("star")),
    words[lang],
    unseenView(oneMore[lang]),
  ];
}

/** To the next challenge, or from the last one to the map. */
function onwardView({ lang }: Page, { puzzle }: ChallengeVisit, selector: string, words: Text): Described {
  const next = LADDER.at(LADDER.indexOf(puzzle) + 1);
  if (!next) return h(selector, { href: `#${PLACES.map}` }, iconView("ladder"), WORDS.map[lang]);
  return h(selector, { href: `#${next.id}` }, words[lang], iconView("next"));
}

function todayView({ lang }: Page): Described {
  return h("a.button", { href: `#${PLACES.today}` }, WORDS.today[lang], iconView("next"));
}

/** A newcomer who loses the day's puzzle is shown the foot of the ladder. */
function easierView({ controller, lang }: Page): Child {
  const href = `#${LADDER[0].id}`;
  return controller.totalStars === 0 && h("a.button.aside", { href }, WORDS.easier[lang], iconView("next"));
}
