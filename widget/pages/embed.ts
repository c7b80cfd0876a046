/** `/embed`: a game, teaching elements or both, set up by the query and fitted to the window. */

import type { Text } from "../../src/core/text.js";
import { chooseLang } from "../../src/setup/attributes.js";
import { readLink } from "../../src/setup/link.js";
import { tagsFor } from "../../src/setup/show.js";
import { titleOf } from "../../src/setup/title.js";
import { themeOf } from "../../src/setup/values.js";
import { wordsFrom } from "../../src/words/built-in.js";
import { directionOf } from "../../src/words/languages.js";
import { h, patch } from "../common/dom.js";
import { damagedView, FriendBar } from "./embed/friend.js";
import { isBetweenPeople, isDamaged } from "./embed/friend-link.js";
import { askForHeight, passOnEvents } from "./embed/parent.js";
import { pageWords } from "./shared/page-words.js";
import { scriptUrl } from "./shared/script-url.js";

const NO_LESSON: Text = {
  en: "The lesson could not be loaded. Check the connection, and reload.",
  zh: "教学内容没有加载出来，请检查网络后刷新。",
};

const query = location.search + location.hash;
const { shown, attributes: typed, notices } = readLink(query);
const elements = tagsFor(shown, typed).map(({ tag, attributes }) => h(tag, { ...attributes }));
const games = elements.filter(({ selector }) => selector === "beanstone-game");
const lessons = elements.filter((element) => !games.includes(element));
const isWithFriend = games.length > 0 && isBetweenPeople(typed);
const isLinkDamaged = isWithFriend && isDamaged(query);
const friendBar = isWithFriend && !isLinkDamaged ? new FriendBar(typed, render) : undefined;

/** Of the notices and the lessons, which speak fewer languages than a game. */
const lang = chooseLang([typed.lang, ...navigator.languages]);
const loader = pageWords(render);
const root = document.documentElement;

function render(): void {
  const { phrasebook, language } = loader;
  const words = wordsFrom(phrasebook);
  const isWaiting = !phrasebook;
  root.lang = isWaiting ? language : words.lang;
  root.dir = directionOf(root.lang);
  root.toggleAttribute("data-waiting", isWaiting);
  if (shown.length === 0) document.title = "Beanstone";
  else if (!isWaiting) document.title = `${titleOf(shown, typed, words)} · Beanstone`;
  const teaching = { lang, dir: "ltr" };
  patch(document.body, [
    h("div.notices", { role: "status", ...teaching }, ...notices.map((notice) => h("p", {}, notice[lang]))),
    isLinkDamaged
      ? damagedView(typed, words)
      : h("main", {}, ...games, lessons.length > 0 && h("div.lessons", teaching, ...lessons)),
    friendBar?.view(words),
  ]);
}

root.dataset.theme = themeOf(typed);
root.dataset.shows = [games.length > 0 && "game", lessons.length > 0 && "lessons"].filter(Boolean).join(" ");
root.toggleAttribute("data-worksheet", shown.includes("table"));
root.toggleAttribute("data-friend", !!friendBar);

if (games.length > 0) loader.follow([typed.lang ?? "", "", ...navigator.languages], typed.words ?? "");
else loader.follow([lang], "");
render();

if (parent !== window) {
  passOnEvents();
  if (lessons.length > 0) askForHeight();
}

// With the focus nowhere, a key goes to the first element that wants it. Up and down are left to a page that scrolls.
addEventListener("keydown", (event) => {
  const keys = root.scrollHeight > innerHeight ? /^(Arrow[LR]|Page)/ : /^(Arrow|Page)/;
  if (event.target !== document.body || !keys.test(event.key)) return;
  const cards = elements.map(({ selector }) =>
    document.querySelector(selector)?.shadowRoot?.querySelector(".card"),
  );
  if (cards.some((card) => card?.dispatchEvent(new KeyboardEvent("keydown", event)) === false))
    event.preventDefault();
});

// The game gets the height that the notices leave.
new ResizeObserver(([{ contentRect }]) => {
  requestAnimationFrame(() => root.style.setProperty("--notices", `${contentRect.height}px`));
}).observe(document.body.firstElementChild as Element);

if (lessons.length > 0) {
  import(scriptUrl("lesson.js")).catch(() => {
    notices.push(NO_LESSON);
    render();
  });
}
