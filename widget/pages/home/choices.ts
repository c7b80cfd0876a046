/** What has been set up on the front page: text by key, just as it stands in the address. */
import { ENDINGS } from "../../../src/core/rules.js";
import { BOARD_NAMES } from "../../../src/games/boards.js";
import { type GameName, RULES } from "../../../src/games/rules.js";
import { isFault } from "../../../src/games/set-up.js";
import type { Get } from "../../common/attributes.js";
import { CONTROLS, type Control, readControls } from "../../setup/game.js";
import { LEARNT } from "../../setup/learner.js";
import { attributesOf, readShow, SHOWN, type Shown } from "../../setup/show.js";
import { gameOf, isDealt, readStart } from "../../setup/start.js";
import { attempt } from "../../setup/values.js";
import { type Context, OPTIONS, offered } from "./options.js";

export type Choices = Record<string, string | undefined>;
export type Attributes = Record<string, string>;

/** The keys whose meaning depends on the game. */
const positionKeys = (game: GameName): string[] => ["piles", ...Object.keys(RULES[game].fields), "last"];

const pick = (choices: Choices, keys: string[]): Choices =>
  Object.fromEntries(keys.map((key) => [key, choices[key]]));

export function getterOf(choices: Choices): Get {
  return (name) => choices[name]?.trim() ?? "";
}

/** A list that cannot be read is as good as none. */
function listOf<Name>(read: (get: Get) => readonly Name[], choices: Choices): readonly Name[] {
  const list = attempt(() => read(getterOf(choices)));
  return isFault(list) ? read(getterOf({})) : list;
}

/** The elements that this game can have. */
export function shownWith(game: GameName): Shown[] {
  return SHOWN.filter((name) => name !== "learner" || LEARNT.includes(game));
}

export function contextOf(choices: Choices): Context {
  const game = gameOf(getterOf(choices));
  const named = listOf(readShow, choices).filter((name) => shownWith(game).includes(name));
  // A form has nothing to change, and a review nothing to look at, without a game.
  const hasGame = named.length === 0 || named.some((name) => ["game", "setup", "review"].includes(name));
  const shown = SHOWN.filter((name) => (name === "game" ? hasGame : named.includes(name)));
  const hasComputer = hasGame && choices.opponent !== "human";
  const board = BOARD_NAMES[game].find((name) => name === choices.board) ?? BOARD_NAMES[game][0];
  const isDealt = hasGame && Boolean(choices.deal) && !shown.includes("learner");
  const hasPiles = !isDealt && shown.some((name) => name !== "quiz");
  return { game, board, shown, hasGame, hasComputer, isDealt, hasPiles };
}

export const ALL_CONTROLS = [...CONTROLS, "retry"] as const;

export function controlsOf(choices: Choices): Control[] {
  return ALL_CONTROLS.filter((control) => listOf(readControls, choices).includes(control));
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
  if (isDealt(getterOf(given))) return { ...choices, piles: undefined, deal: "1" };
  return choices;
}

/** Whether a game can start from these piles, and has one or several just as it usually does. */
function suits(game: GameName, piles: string | undefined): boolean {
  const read = attempt(() => readStart(getterOf({ game, piles })));
  return !isFault(read) && read.start.piles.length > 1 === RULES[game].opening.piles.length > 1;
}

/**
 * Nothing typed is lost. A game gets back what it had when it was left (`earlier`), or else takes over the
 * piles if they suit it.
 */
export function withGame(choices: Choices, game: GameName, earlier?: Choices): Choices {
  const { piles } = choices;
  const from = contextOf(choices).game;
  const isAlike = RULES[game].pilesLabel === RULES[from].pilesLabel;
  const own = earlier ?? (isAlike && suits(game, piles) ? { piles } : {});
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
  const { game, shown, isDealt, hasPiles } = context;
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
    controls: choices.controls ? controlsOf(choices).join() || "none" : undefined,
  };
  const read: string[] = shown.flatMap(attributesOf);
  const entries = Object.entries(all).map(([name, value = ""]) => [name, value.trim()]);
  return Object.fromEntries(entries.filter(([name, value]) => value && read.includes(name)));
}
