/** The elements, by their names in `/embed?show=game,table` and `data-show`, and who takes which attribute. */

import type { Fault } from "../../src/core/fault.js";
import { clip } from "../../src/core/quote.js";
import type { Lang, Text } from "../../src/core/text.js";
import { RULES } from "../../src/games/rules.js";
import { isFault } from "../../src/games/set-up.js";
import type { Get } from "../common/attributes.js";
import { PLAY_ATTRIBUTES, readSettings } from "./game.js";
import { readLearner, suitLearner } from "./learner.js";
import { follow, readQuiz, readReview, readTable, suitTable } from "./lessons.js";
import { DEAL_ATTRIBUTES, gameOf, isDealt, readStart, SHARED_ATTRIBUTES } from "./start.js";
import { amend, attempt, someOf } from "./values.js";

interface Kind {
  name: Text;
  /** What it takes besides the attributes that all share. */
  own: readonly string[];
  /** What it keeps when it follows a game, besides its language, theme and service. With none, it never follows. */
  following?: readonly string[];
  read(get: Get): unknown;
}

const TABLE = ["mode", "wrap", "labels"] as const;
const QUIZ = ["count", "deals", "controls", "results", "pupil"] as const;

/** A row here is all that `show`, `/embed` and the front page need of an element. */
export const ELEMENTS = {
  game: { name: { en: "Game", zh: "游戏" }, own: PLAY_ATTRIBUTES, read: readSettings },
  table: { name: { en: "Table", zh: "胜负表" }, own: TABLE, following: TABLE, read: readTable },
  why: { name: { en: "Explanation", zh: "讲解" }, own: [], following: [], read: readStart },
  review: {
    name: { en: "Review", zh: "复盘" },
    own: ["moves", "first", "opponent", "pupil"],
    following: [],
    read: readReview,
  },
  quiz: {
    name: { en: "Quiz", zh: "测验" },
    own: QUIZ,
    following: [...QUIZ, ...DEAL_ATTRIBUTES],
    read: readQuiz,
  },
  learner: { name: { en: "Learning machine", zh: "会学习的机器" }, own: ["first"], read: readLearner },
  setup: { name: { en: "New rules", zh: "改规则" }, own: [], following: [], read: readStart },
} as const satisfies Record<string, Kind>;

export type Shown = keyof typeof ELEMENTS;
export type Attribute = (typeof SHARED_ATTRIBUTES)[number] | (typeof ELEMENTS)[Shown]["own"][number];

export type Read = ReturnType<(typeof ELEMENTS)[Shown]["read"]>;

export const SHOWN = Object.keys(ELEMENTS) as Shown[];

/** Every attribute that an element reads, but for `for`. */
export function attributesOf(name: Shown): Attribute[] {
  return [...SHARED_ATTRIBUTES, ...ELEMENTS[name].own];
}

export interface Arranged {
  name: Shown;
  tag: `beanstone-${Shown}`;
  attributes: Record<string, string>;
}

/** The names in `show`, each once. */
export function readShow(get: Get): Shown[] {
  return [...new Set(someOf(get, "show", SHOWN) ?? ["game" as const])];
}

/** The defaults that suit all these elements: a game starts where its table can follow, or as its learner does. */
export function suit(names: readonly Shown[], typed: Get): Get {
  const get = names.includes("learner") ? suitLearner(typed) : typed;
  return names.includes("table") ? suitTable(get) : get;
}

/** With a game among them, it has the position and the others follow it by `id`. A set-up form brings one in. */
export function arrange(names: readonly Shown[], typed: Get, id = "game"): Arranged[] {
  const all = names.includes("setup") && !names.includes("game") ? [...names, "game" as const] : names;
  const get = all.length > 1 ? suit(all, typed) : typed;
  const isLinked = all.length > 1 && all.includes("game");
  // The game leaves the seed to its quiz.
  const forGame = amend(get, all.includes("quiz") ? { seed: "" } : {});
  return all.map((name) => {
    const following = isLinked && (ELEMENTS[name] as Kind).following;
    const passed = following ? [...following, "lang", "theme", "api"] : attributesOf(name);
    const given = name === "game" ? forGame : get;
    const entries = passed.filter(given).map((attribute) => [attribute, given(attribute)]);
    if (isLinked && (following || name === "game")) entries.unshift([following ? "for" : "id", id]);
    return { name, tag: `beanstone-${name}`, attributes: Object.fromEntries(entries) };
  });
}

/** The first fault that one of these elements would show, as far as can be told with no solver. */
export function findFault(names: readonly Shown[], get: Get): Fault | undefined {
  return readEach(names, get).find(isFault);
}

/** What each of these elements would be set up with, or its fault. */
export function readEach(names: readonly Shown[], get: Get): (Read | Fault)[] {
  const elements = arrange(names, get).map(({ name, attributes }) => ({
    name,
    own: amend(() => "", attributes),
  }));
  const game = elements.find(({ name }) => name === "game")?.own ?? get;
  const start = { piles: game("piles"), ...(isDealt(game) && { "pile-count": game("pile-count") }) };
  // A review that follows a game has no moves yet.
  return elements
    .filter(({ name, own }) => name !== "review" || !own("for"))
    .map(({ name, own }) => {
      const given = own("for") ? amend(follow(own, game), name === "quiz" ? {} : start) : own;
      return attempt<Read>(() => ELEMENTS[name].read(given));
    });
}

/** What tells one tab or frame from another: "Nim 3,4,5 · Table". */
export function titleOf(shown: readonly Shown[], get: Get, lang: Lang): string {
  const numbers = clip(get("target") || get("piles"));
  const name =
    get("heading") || `${RULES[gameOf(get)].name[lang]} ${/\d/.test(numbers) ? numbers : ""}`.trim();
  return [name, ...shown.filter((each) => each !== "game").map((each) => ELEMENTS[each].name[lang])].join(
    " · ",
  );
}
