/** `/`: play a game, set it up, and copy its code. The whole set-up is in the address. */
import { GAME_NAMES, type GameName, RULES } from "../../src/games/rules.js";
import { chooseLang, type Get } from "../common/attributes.js";
import { type Described, h, patch } from "../common/dom.js";
import { folderSource, importer } from "../common/script.js";
import { connect } from "../common/service.js";
import { toQuery } from "../setup/link.js";
import { type Arranged, arrange, findFault } from "../setup/show.js";
import { POSITION_ATTRIBUTES } from "../setup/start.js";
import { askAbout, type Findings, subjectOf } from "./home/check.js";
import { type Choices, contextOf, fromQuery, toAttributes, withGame } from "./home/choices.js";
import { copyView } from "./home/copy.js";
import { setUpView, teachView } from "./home/form.js";
import type { Context } from "./home/options.js";
import type { Page } from "./home/page.js";
import { headerView, introView, moreView, TAGLINE } from "./home/sections.js";

/** How long typing must pause before the service is asked. */
const TYPING_MS = 250;

const base = new URL(".", location.href).href;
const ask = connect(folderSource(base), "", () => {});
const loadLesson = importer(`${base}lesson.js`);
const page: Page = { base, lang: "en", choices: {}, change, copy };
/** What each game's tab had when it was left. */
const earlier = new Map<GameName, Choices>();
/** The game's last set-up that had no fault. */
let preview: Arranged[] = [];
/** What the findings are about. The page opens on a game that is known to be sound, and so asks nothing. */
let checked = subjectOf({});
let typing = 0;

function change(changes: Choices): void {
  const choices = { ...page.choices, ...changes };
  const lang = chooseLang([choices.lang, ...navigator.languages]);
  Object.assign(page, { choices, lang, copied: undefined });

  const context = contextOf(choices);
  const attributes = toAttributes(choices);
  const get: Get = (name) => attributes[name] ?? "";
  const fault = findFault(context.shown, get);
  if (!fault) preview = arrange(context.shown, get);
  else if (preview[0]?.attributes.game !== context.game)
    preview = [{ name: "game", tag: "beanstone-game", attributes: { game: context.game } }];
  if (context.shown.some((name) => name !== "game")) loadLesson().catch(() => {});

  if (subjectOf(choices) !== checked) {
    checked = subjectOf(choices);
    Object.assign(page, { fault, warning: undefined } satisfies Findings);
    clearTimeout(typing);
    if (!fault) {
      resetPreview(get);
      typing = setTimeout(consult, TYPING_MS, get, context);
    }
  }
  render();
  history.replaceState(null, "", `./?${toQuery(choices)}`.replace(/\?$/, ""));
}

async function consult(get: Get, context: Context): Promise<void> {
  const subject = checked;
  const findings = await askAbout(get, context, ask);
  if (subject !== checked) return;
  Object.assign(page, findings);
  render();
}

/** A table or a form in the preview may have moved its game, which `patch` cannot know. */
function resetPreview(get: Get): void {
  for (const name of POSITION_ATTRIBUTES)
    document.querySelector("beanstone-game")?.setAttribute(name, get(name));
}

async function copy(code: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(code);
    page.copied = "copied";
  } catch {
    // There is no clipboard on a page without HTTPS.
    getSelection()?.selectAllChildren(document.getElementById("code") as Node);
    page.copied = "selected";
  }
  render();
}

function tabsView({ lang, choices }: Page): Described {
  const current = contextOf(choices).game;
  const choose = (game: GameName): void => {
    earlier.set(current, choices);
    change(withGame(choices, game, earlier.get(game)));
  };
  const tabs = GAME_NAMES.map((game) =>
    h("button", { "aria-pressed": game === current, onclick: () => choose(game) }, RULES[game].name[lang]),
  );
  return h("div.games", { role: "group", "aria-label": { en: "Games", zh: "游戏" }[lang] }, ...tabs);
}

function render(): void {
  const { lang } = page;
  document.documentElement.lang = lang;
  document.title = `Beanstone · ${TAGLINE[lang]}`;
  patch(document.body, [
    headerView(page),
    h(
      "main",
      {},
      introView(page),
      tabsView(page),
      h("div.preview", {}, ...preview.map(({ tag, attributes }) => h(tag, { lang, ...attributes }))),
      h("div.steps", {}, setUpView(page), teachView(page), copyView(page)),
      moreView(page),
    ),
  ]);
}

change(fromQuery(location.search));
// On a phone the tabs scroll sideways. Not `scrollIntoView`, which would undo the place that Back restores.
const tab = document.querySelector(".games [aria-pressed=true]") as HTMLElement;
tab.parentElement?.scrollTo({ left: tab.offsetLeft - innerWidth / 3 });

// The game writes a level chosen in it to its own attribute.
new MutationObserver(([{ target }]) => {
  const level = (target as Element).getAttribute("level")?.replace("perfect", "") ?? "";
  if (contextOf(page.choices).hasComputer && level !== (page.choices.level ?? "")) change({ level });
}).observe(document.body, { subtree: true, attributeFilter: ["level"] });
