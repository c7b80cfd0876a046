/** `/`: play a game, set its options, and copy the embed code. */
import { DEFAULT_GAME, GAME_NAMES, type GameName } from "../../src/games/rules.js";
import { type Lang, TERMS } from "../../src/words/index.js";
import { remote } from "../service/remote.js";
import type { Failure } from "../service/service.js";
import { chooseLang, readSettings } from "../settings.js";
import { Task } from "../task.js";
import { type Described, h, patch } from "../view/dom.js";

import { optionsView } from "./options.js";
import { type Attributes, snippets } from "./snippets.js";
import { PAGE_WORDS } from "./words/index.js";

const TYPING_MS = 250;
/** An iframe is this much taller than the preview, for a narrower column and for longer messages. */
const SPARE_PX = 120;

const base = new URL(".", location.href).href;
let lang: Lang = chooseLang([new URLSearchParams(location.search).get("lang"), ...navigator.languages]);
let game: GameName = DEFAULT_GAME;
let chosen: Attributes = {};
let warning = "";
let copied: { name: string; note: "copied" | "copyByHand" } | undefined;
let checking = new Task();

function set(change: Attributes): void {
  chosen = Object.fromEntries(Object.entries({ ...chosen, ...change }).filter(([, value]) => value));
  copied = undefined;
  warning = "";
  render();
  checkStart();
}

function pick(name: GameName): void {
  game = name;
  set({ piles: chosen.piles === "random" ? "random" : "", limit: "", takes: "", last: "" });
}

function switchTo(other: Lang): void {
  lang = other;
  history.replaceState(null, "", `?lang=${lang}`);
  set({});
}

/** Warns if the visitor cannot win. Wrong options and a dead service are the preview's to report. */
async function checkStart(): Promise<void> {
  checking.abort();
  const task = new Task();
  checking = task;
  try {
    await task.sleep(TYPING_MS);
    const { setup } = readSettings((name) => ({ ...chosen, game, lang })[name], lang);
    if (!setup.deal && setup.opponent === "computer") {
      const { verdict } = await task.wait(remote(base).move(setup.start, 1, task.signal));
      if ((verdict === "win") !== (setup.first === "you")) warning = PAGE_WORDS[lang].cannotWin;
    }
  } catch (error) {
    const { code, message } = error as Failure;
    if (code === "too_much_work") warning = PAGE_WORDS[lang].refused(message);
  }
  render();
}

async function copy(name: string, code: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(code);
    copied = { name, note: "copied" };
  } catch {
    // There is no clipboard on a page without HTTPS.
    getSelection()?.selectAllChildren(document.getElementById(name) as Node);
    copied = { name, note: "copyByHand" };
  }
  render();
}

function headerView(): Described {
  const other = lang === "en" ? "zh" : "en";
  const props = { type: "button", lang: other, onclick: (): void => switchTo(other) };
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "", width: 40, height: 40 }), "Beanstone"),
    h("button", props, PAGE_WORDS[other].name),
    h("p", {}, PAGE_WORDS[lang].tagline),
  );
}

function embedView(): Described {
  const words = PAGE_WORDS[lang];
  const height =
    Math.ceil(((document.querySelector("beanstone-game")?.offsetHeight ?? 0) + SPARE_PX) / 20) * 20;
  const codes = snippets(base, { game, ...chosen }, { title: TERMS[lang].games[game].name, height, lang });
  const snippet = ([name, [title, about]]: [string, string[]]): Described => {
    const code = codes[name as keyof typeof codes];
    const props = {
      type: "button",
      "aria-describedby": `${name}-title`,
      onclick: (): unknown => copy(name, code),
    };
    return h(
      "div.snippet",
      {},
      h("div", {}, h("h3", { id: `${name}-title` }, title), h("p", {}, about)),
      h("span", { role: "status" }, copied?.name === name && words[copied.note]),
      h("button", props, words.copy),
      h("code", { id: name }, code),
    );
  };
  return h("section.embed", {}, h("h2", {}, words.embed), ...Object.entries(words.snippets).map(snippet));
}

function programView(): Described {
  const words = PAGE_WORDS[lang];
  const example = `${base}move?game=nim&piles=3,4,5`;
  return h(
    "section.program",
    {},
    h("h2", {}, words.program),
    h("p", {}, words.programText),
    h("code", {}, "curl '", h("a", { href: example }, example), "'"),
    h(
      "p.links",
      {},
      h("a", { href: "openapi.json" }, "OpenAPI"),
      h("a", { href: "widget.standalone.js", download: "" }, words.standalone),
    ),
  );
}

function render(): void {
  const words = PAGE_WORDS[lang];
  document.documentElement.lang = lang;
  document.title = words.title;
  const tab = (name: GameName): Described =>
    h(
      "button",
      { type: "button", "aria-pressed": name === game, onclick: () => pick(name) },
      TERMS[lang].games[name].name,
    );
  patch(document.body, [
    headerView(),
    h(
      "main",
      {},
      h("div.games", { role: "group", "aria-label": words.games }, ...GAME_NAMES.map(tab)),
      h(
        "div.preview",
        {},
        h("beanstone-game", { game, lang, ...chosen }),
        h("div", { role: "status" }, warning && h("p.warning", {}, warning)),
      ),
      h(
        "section",
        {},
        h("h2", {}, words.options),
        h("div.options", {}, ...optionsView(game, chosen, lang, set)),
      ),
      embedView(),
      programView(),
    ),
  ]);
}

render();
// The iframe's height is taken from the preview, which has none until its game is drawn.
document.addEventListener("beanstone-ready", render);
