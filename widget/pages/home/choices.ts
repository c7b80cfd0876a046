/** What has been set up on the front page: text by key, just as it stands in the address. */
import { attempt, Fault } from "../../../src/core/fault.js";
import { BOARD_NAMES } from "../../../src/games/boards.js";
import { type GameName, RULES } from "../../../src/games/rules.js";
import { toName } from "../../../src/input/spelling.js";
import { type Attributes, pick, tidy } from "../../../src/setup/attributes.js";
import { attributesOf, SHOWN, type Shown } from "../../../src/setup/elements.js";
import { CONTROLS, type Control, readControls, readGame } from "../../../src/setup/game.js";
import { LEARNT } from "../../../src/setup/learner.js";
import { readLink } from "../../../src/setup/link.js";
import { readShow } from "../../../src/setup/show.js";
import { gameOf, isDealt, POSITION_ATTRIBUTES } from "../../../src/setup/values.js";
import { type Context, OPTIONS, offered } from "./options.js";

export type Choices = Record<string, string | undefined>;

/** The keys whose meaning depends on the game. */
const positionKeys = (game: GameName): string[] => ["piles", ...Object.keys(RULES[game].fields), "last"];

/** A list that cannot be read is as good as none. */
function listOf<Name>(read: (attributes: Attributes) => readonly Name[], choices: Choices): readonly Name[] {
  const list = attempt(() => read(tidy(choices)));
  return list instanceof Fault ? read({}) : list;
}

/** The elements that this game can have. */
export function shownWith(game: GameName): Shown[] {
  return SHOWN.filter((name) => name !== "learner" || LEARNT.includes(game));
}

export function contextOf(choices: Choices): Context {
  const game = gameOf(choices);
  const named = listOf(readShow, choices).filter((name) => shownWith(game).includes(name));
  // A form has nothing to change, and a review nothing to look at, without a game.
  const hasGame = named.length === 0 || named.some((name) => ["game", "setup", "review"].includes(name));
  const shown = SHOWN.filter((name) => (name === "game" ? hasGame : named.includes(name)));
  const hasComputer = hasGame && toName(choices.opponent) !== "human";
  const board = BOARD_NAMES[game].find((name) => name === toName(choices.board)) ?? BOARD_NAMES[game][0];
  const isDealt = hasGame && Boolean(choices.deal) && !shown.includes("learner");
  const hasPiles = !isDealt && shown.some((name) => name !== "quiz");
  return { game, board, shown, hasGame, hasComputer, isDealt, hasPiles };
}

export const ALL_CONTROLS = [...CONTROLS, "retry"] as const;

export function controlsOf(choices: Choices): Control[] {
  return ALL_CONTROLS.filter((control) => listOf(readControls, choices).includes(control));
}

/** The keys that have a field on this page, besides a position's. */
const KEYS = ["lang", "deal", "controls", "show", ...Object.keys(OPTIONS), "code"];

/** An address is read as a link to `/embed` is. Only what has no field here is dropped. */
export function fromQuery(query: string): Choices {
  const { attributes } = readLink(query, [...POSITION_ATTRIBUTES, ...KEYS]);
  const choices = pick(attributes, ["game", ...positionKeys(gameOf(attributes)), ...KEYS]);
  return isDealt(attributes) ? { ...choices, piles: undefined, deal: "1" } : choices;
}

/** Whether a game can start from these piles, and has one or several just as it usually does. */
function suits(game: GameName, piles: string | undefined): boolean {
  const read = attempt(() => readGame(tidy({ game, piles })).beginning);
  return !(read instanceof Fault) && read.start.piles.length > 1 === RULES[game].opening.piles.length > 1;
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
    ...Object.fromEntries([...positionKeys(from), "board"].map((key) => [key, undefined])),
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
  const taken: string[] = shown.flatMap(attributesOf);
  return pick(
    all,
    Object.keys(all).filter((name) => taken.includes(name)),
  );
}
