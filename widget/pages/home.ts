/** `/`: play a game, set it up and copy its code, or set it as homework. The whole set-up is in the address. */

import type { Text } from "../../src/core/text.js";
import { describeGame } from "../../src/games/describe.js";
import { GAME_NAMES, type GameName } from "../../src/games/rules.js";
import { chooseLang } from "../../src/setup/attributes.js";
import { toQuery } from "../../src/setup/link.js";
import { wordsFrom } from "../../src/words/built-in.js";
import type { Words } from "../../src/words/words.js";
import { copy } from "../common/copy.js";
import { type Described, h, patch } from "../common/dom.js";
import { isEqual } from "../common/equal.js";
import { folderSource, importer } from "../common/script.js";
import { createAsk, type Engine } from "../common/service.js";
import { replaceAddress } from "../lesson/address.js";
import { readAddress } from "./home/address.js";
import { askAbout, type Findings, faultOf, subjectOf } from "./home/check.js";
import { type Choices, contextOf, newSeed, toAttributes, withGame } from "./home/choices.js";
import { copyView } from "./home/copy.js";
import { doorsView } from "./home/doors.js";
import { questionsView, setUpView, teachView } from "./home/form.js";
import { handOutView, markView, noPaperView } from "./home/homework.js";
import type { Page } from "./home/page.js";
import { paperViews } from "./home/papers.js";
import { previewView, resetPreview, watchPreview } from "./home/preview.js";
import { headerView, introView, moreView, TAGLINE } from "./home/sections.js";
import { pageWords } from "./shared/page-words.js";
import { scriptUrl } from "./shared/script-url.js";

/** How long typing must pause before the service is asked. */
const TYPING_MS = 250;
const RETRY_MS = 3000;

const newId = (): string => `game-${Math.random().toString(36).slice(2, 8)}`;

const base = new URL(".", location.href).href;
const source = { ...folderSource(base), engine: importer<Engine>(scriptUrl("engine.js")) };
const ask = createAsk(source, "", () => {});
/** Homework has up to twenty answers, which the engine gives with no request for each. */
const askEngine = createAsk({ ...source, service: () => "" }, "", () => {});
const loadPictures = importer(scriptUrl("worksheet.js"));
const loader = pageWords(render);
const page: Page = {
  base,
  lang: "en",
  get words(): Words {
    return wordsFrom(loader.phrasebook);
  },
  choices: {},
  previewed: {},
  notices: [],
  isUnanswered: false,
  id: newId(),
  change,
  copy: copyCode,
};
const ignoreOwnChanges = watchPreview(page);
/** What each game's tab had when it was left. */
const earlier = new Map<GameName, Choices>();
/** What the findings are about. The page opens on a game that is known to be sound, and so asks nothing. */
let checked: object | undefined = subjectOf({});
let timer = 0;

function change(changes: Choices, notices: Text[] = []): void {
  const choices = { ...page.choices, ...changes };
  const { game } = contextOf(choices);
  const fault = faultOf(choices);
  page.choices = choices;
  page.notices = notices;
  page.lang = chooseLang([choices.lang, ...navigator.languages]);
  loader.follow([toAttributes(choices).lang ?? page.lang], "");
  if (!fault) page.previewed = choices;
  else if (contextOf(page.previewed).game !== game) page.previewed = { game, homework: choices.homework };

  const subject = fault ? undefined : subjectOf(choices);
  if (fault || !isEqual(subject, checked)) {
    checked = subject;
    page.fault = fault;
    page.warning = page.solved = undefined;
    page.isUnanswered = false;
    clearTimeout(timer);
    if (!fault) timer = setTimeout(consult, TYPING_MS);
    resetPreview(page);
  }
  render();
  // What was copied may no longer be the code on show.
  document.getElementById("copied")?.replaceChildren();
  writeAddress();
}

function writeAddress(fragment = ""): void {
  const query = toQuery(page.choices);
  replaceAddress(`./${query && "?"}${query}${fragment}`);
}

/** Outside homework, a service that does not answer is the preview's to report. */
async function consult(): Promise<void> {
  const subject = checked;
  const { isHomework } = contextOf(page.choices);
  const findings = await (isHomework ? prepareHomework(page.choices) : askAbout(page.choices, ask));
  if (subject !== checked) return;
  Object.assign(page, findings);
  page.isUnanswered = isHomework && !findings;
  // A hidden tab gets no frame, and so does not keep asking.
  if (page.isUnanswered) timer = setTimeout(() => requestAnimationFrame(consult), RETRY_MS);
  render();
}

/** It gives nothing unless the pictures and the answers have both come. */
async function prepareHomework(choices: Choices): Promise<Findings | undefined> {
  try {
    await loadPictures();
  } catch {
    return undefined;
  }
  return (await askAbout(choices, askEngine)) ?? askAbout(choices, ask);
}

function copyCode(): void {
  page.id = newId();
  render();
  const [code, status] = ["code", "copied"].map((id) => document.getElementById(id) as Element);
  copy(code, status, page.lang);
}

function tabsView({ lang, choices }: Page): Described {
  const current = contextOf(choices).game;
  const choose = (game: GameName): void => {
    earlier.set(current, choices);
    change(withGame(choices, game, earlier.get(game)));
  };
  const tabs = GAME_NAMES.map((game) =>
    h("button", { "aria-pressed": game === current, onclick: () => choose(game) }, describeGame(game)[lang]),
  );
  return h("div.games", { role: "group", "aria-label": { en: "Games", zh: "游戏" }[lang] }, ...tabs);
}

function render(): void {
  const { lang, choices, notices } = page;
  const { isHomework } = contextOf(choices);
  const root = document.documentElement;
  root.lang = lang;
  root.toggleAttribute("data-homework", isHomework);
  document.title = `Beanstone · ${TAGLINE[lang]}`;
  const steps = isHomework
    ? [questionsView(page), handOutView(page), markView(page)]
    : [doorsView(page), setUpView(page), teachView(page), copyView(page)];
  const papers = (): Described[] => (page.solved ? paperViews(page) : [noPaperView(page)]);
  patch(document.body, [
    headerView(page),
    h(
      "main",
      {},
      h("div.notices", {}, ...notices.map((notice) => h("p.warning", {}, notice[lang]))),
      introView(page),
      tabsView(page),
      h("div.bench", {}, previewView(page), h("div.steps", {}, ...steps)),
      ...(isHomework ? papers() : [moreView(page)]),
    ),
  ]);
  ignoreOwnChanges();
}

const { choices, notices } = readAddress(location.search + location.hash);
// Homework is the same for a whole class only if it has a seed.
change(choices.homework ? { ...choices, seed: choices.seed ?? newSeed() } : choices, notices);
// A link within the page leaves an older address behind it. Back to that moves the page, and keeps the form.
addEventListener("popstate", () => writeAddress(location.hash));
// On a phone the tabs scroll sideways. Not `scrollIntoView`, which would undo the place that Back restores.
const tab = document.querySelector(".games [aria-pressed=true]") as HTMLElement;
tab.parentElement?.scrollTo({ left: tab.offsetLeft - innerWidth / 3 });
