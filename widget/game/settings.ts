/** From attributes to settings. They are checked here, so that a game needs no request to appear. */

import { countStones } from "../src/games/common/piles.js";
import { ENDINGS, GAME_FIELDS, isOver, setUp } from "../src/games/referee.js";
import { DEFAULT_GAME, GAME_NAMES, RULES } from "../src/games/rules.js";
import { isWhole, plain, split, toChance, toLanguage, toWhole } from "../src/input/spelling.js";
import { LEVEL_NAMES } from "../src/levels.js";
import { MAX_STONES, MAX_TAKES } from "../src/limits.js";
import type { Position } from "../src/types.js";
import { LANGS, type Lang } from "../src/words/index.js";
import { WORDS } from "./words/index.js";

export const ATTRIBUTES = [
  "game",
  "piles",
  "last",
  "limit",
  "takes",
  "level",
  "first",
  "opponent",
  "controls",
  "lang",
  "theme",
  "api",
] as const;
export const CONTROLS = ["new", "undo", "hint", "why", "level"] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Control = (typeof CONTROLS)[number];

/** The most piles that a board shows. */
const MAX_PILES = 24;

/** Changing any of this starts a new game. */
export interface Setup {
  start: Position;
  /** For `piles="random"`: the fields that every deal keeps. */
  deal?: Partial<Position>;
  first: "you" | "computer";
  opponent: "computer" | "human";
}

export interface Settings {
  setup: Setup;
  level: number;
  controls: readonly string[];
  lang: Lang;
  theme: "auto" | "light" | "dark";
  /** Empty for the default. */
  api: string;
}

/** The first of these language tags that the widget speaks. */
export function chooseLang(tags: unknown[]): Lang {
  return tags.map(toLanguage).find((tag): tag is Lang => LANGS.includes(tag as Lang)) ?? "en";
}

/** Throws an error, worded in `lang`, that names the first wrong attribute. */
export function readSettings(get: (name: Attribute) => string | null | undefined, lang: Lang): Settings {
  const words = WORDS[lang];
  const text = (name: Attribute): string => get(name)?.trim() ?? "";
  const check = (holds: unknown, name: Attribute, wanted: string): void => {
    if (!holds) throw new Error(words.wrong(`${name}="${text(name).slice(0, 80)}"`, wanted));
  };
  const among = (holds: unknown, name: Attribute, names: readonly string[]): void =>
    check(holds, name, words.oneOf(names.join(", ")));
  const oneOf = <T extends string>(name: Attribute, names: T[], fallback = names[0]): T => {
    const value = (plain(text(name)) as T) || fallback;
    among(names.includes(value), name, names);
    return value;
  };
  const wholes = (name: Attribute, least: number, most: number): number[] | undefined => {
    if (!text(name)) return undefined;
    const items = split(text(name)).map(toWhole);
    check(
      items.length <= most && items.every((item) => isWhole(item, least)),
      name,
      words.wholes(least, most),
    );
    return items as number[];
  };

  const game = oneOf("game", GAME_NAMES, DEFAULT_GAME);
  const { opening, pileCount, last } = RULES[game];
  for (const field of GAME_FIELDS) {
    const owners = GAME_NAMES.filter((name) => RULES[name].fields?.[field]);
    check(!text(field) || owners.includes(game), field, words.onlyIn(owners.join(", ")));
  }
  const given = {
    limit: wholes("limit", 1, 1)?.[0],
    takes: wholes("takes", 1, MAX_TAKES) ?? opening.takes,
    last: oneOf("last", ENDINGS, last),
  };
  const isRandom = plain(text("piles")) === "random";
  const piles = (!isRandom && wholes("piles", 0, pileCount ?? MAX_PILES)) || opening.piles;
  const start = setUp(game, piles, given);
  check(piles.length >= (pileCount ?? 1), "piles", words.pileCount(pileCount));
  check(countStones(piles) <= MAX_STONES, "piles", words.tooMany(MAX_STONES));
  check(isRandom || !isOver(start), "piles", words.noMove);

  const level = toChance(text("level") || 1) as number;
  among(typeof level === "number" && level <= 1, "level", [...LEVEL_NAMES, "0-1"]);
  const controls = text("controls") ? split(text("controls")) : CONTROLS;
  const known = [...CONTROLS, "none"];
  among(
    controls.every((control) => known.includes(control)),
    "controls",
    known,
  );
  among(!text("lang") || toLanguage(text("lang")) === lang, "lang", LANGS);
  const api = text("api");
  among(/^(https?:\/\/|\.*\/|$)[^\s?#]*$/i.test(api), "api", ["https://…", "/…"]);

  const setup: Setup = {
    start,
    deal: isRandom ? given : undefined,
    first: oneOf("first", ["you", "computer"]),
    opponent: oneOf("opponent", ["computer", "human"]),
  };
  return { setup, level, controls, lang, theme: oneOf("theme", ["auto", "light", "dark"]), api };
}
