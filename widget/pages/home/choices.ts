/** What has been set up on the front page: text by key, just as it stands in the address. */
import { ENDINGS } from "../../../src/core/rules.js";
import { BOARD_NAMES } from "../../../src/games/boards.js";
import { type GameName, RULES } from "../../../src/games/rules.js";
import { isFault } from "../../../src/games/set-up.js";
import { split } from "../../../src/input/numbers.js";
import { plain } from "../../../src/input/spelling.js";
import { CONTROLS } from "../../setup/game.js";
import { attributesOf, SHOWN } from "../../setup/show.js";
import { gameOf, readStart } from "../../setup/start.js";
import { amend, attempt } from "../../setup/values.js";
import { type Context, OPTIONS, offered } from "./options.js";

export type Choices = Record<string, string | undefined>;
export type Attributes = Record<string, string>;

/** The keys whose meaning depends on the game. */
const positionKeys = (game: GameName): string[] => ["piles", ...Object.keys(RULES[game].fields), "last"];

const pick = (choices: Choices, keys: string[]): Choices =>
  Object.fromEntries(keys.map((key) => [key, choices[key]]));

/** Those of the names that a list has, in their own order. */
function listed<Name extends string>(list: string | undefined, names: readonly Name[]): Name[] {
  return names.filter((name) => split(list ?? "").includes(name));
}

export function contextOf(choices: Choices): Context {
  const game = gameOf(amend(() => "", choices));
  const named = listed(choices.show, SHOWN);
  const hasGame = named.length === 0 || named.some((name) => ["game", "setup", "review"].includes(name));
  // A form has nothing to change, and a review nothing to look at, without a game.
  const shown = hasGame ? SHOWN.filter((name) => name === "game" || named.includes(name)) : named;
  const hasComputer = hasGame && choices.opponent !== "human";
  const board = BOARD_NAMES[game].find((name) => hasGame && name === choices.board) ?? BOARD_NAMES[game][0];
  const isDealt = hasGame && Boolean(choices.deal);
  const hasPiles = !isDealt && shown.some((name) => name !== "quiz");
  return { game, board, shown, hasGame, hasComputer, isDealt, hasPiles };
}

export const ALL_CONTROLS = [...CONTROLS, "retry"] as const;

export function controlsOf({ controls }: Choices): string[] {
  return controls ? listed(controls, ALL_CONTROLS) : [...CONTROLS];
}

/** An address may hold anything. What no field could show is dropped, so the form and the code always agree. */
export function fromQuery(query: string): Choices {
  const given: Choices = Object.fromEntries(new URLSearchParams(query));
  const context = contextOf(given);
  const keys = [
    "lang",
    "game",
    ...positionKeys(context.game),
    "deal",
    "controls",
    "show",
    ...Object.keys(OPTIONS),
    "code",
  ];
  const choices = pick(given, keys);
  for (const [name, { values }] of Object.entries(OPTIONS))
    if (values && !Object.keys(values(context)).includes(given[name] ?? "")) choices[name] = undefined;
  if (!ENDINGS.some((ending) => ending === given.last)) choices.last = undefined;
  if (plain(given.piles ?? "") === "random") return { ...choices, piles: undefined, deal: "1" };
  return choices;
}

/**
 * Nothing typed is lost. A game gets back what it had when it was left (`earlier`), or else takes over the
 * piles if they suit it.
 */
export function withGame(choices: Choices, game: GameName, earlier?: Choices): Choices {
  const from = contextOf(choices).game;
  const asTyped: Choices = { game, piles: choices.piles };
  const suits =
    RULES[game].pilesLabel === RULES[from].pilesLabel &&
    !isFault(attempt(() => readStart(amend(() => "", asTyped))));
  const own = earlier ?? (suits ? asTyped : {});
  return {
    ...choices,
    ...pick({}, positionKeys(from)),
    ...pick(own, [...positionKeys(game), "board"]),
    game,
  };
}

/** The attributes that the choices come to. An option that is not on offer is left out. */
export function toAttributes(choices: Choices): Attributes {
  const context = contextOf(choices);
  const { game, shown, isDealt, hasGame, hasPiles } = context;
  const options = pick(
    choices,
    offered(context).map(([name]) => name),
  );
  const all: Choices = {
    game,
    ...pick(choices, positionKeys(game)),
    ...(!hasPiles && { piles: isDealt ? "random" : "" }),
    ...options,
    lang: options.speaks,
    controls: hasGame && choices.controls ? controlsOf(choices).join() || "none" : undefined,
  };
  const read: string[] = shown.flatMap(attributesOf);
  const entries = Object.entries(all).map(([name, value = ""]) => [name, value.trim()]);
  return Object.fromEntries(entries.filter(([name, value]) => value && read.includes(name)));
}
