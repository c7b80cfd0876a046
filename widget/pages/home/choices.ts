/** What has been set up on the front page: text by key, just as it stands in the address. */
import { Fault, orFault } from "../../../src/core/fault.js";
import { BOARD_NAMES } from "../../../src/games/boards.js";
import { type GameName, RULES } from "../../../src/games/rules.js";
import { toName } from "../../../src/input/spelling.js";
import { attributesOf, type Shown } from "../../../src/setup/attribute-table.js";
import { type Attributes, pick, tidy } from "../../../src/setup/attributes.js";
import { isDaily } from "../../../src/setup/daily.js";
import { SHOWN } from "../../../src/setup/elements.js";
import { CONTROLS, type Control, readControls, readGame } from "../../../src/setup/game.js";
import { LEARNT } from "../../../src/setup/learner.js";
import { readShow, showsOnly } from "../../../src/setup/show.js";
import { gameOf } from "../../../src/setup/values.js";
import { nearestLanguage } from "../../../src/words/languages.js";
import { type Context, offered } from "./options.js";
import { readyMadeNamed } from "./ready-made.js";

export type Choices = Record<string, string | undefined>;

/** The keys whose meaning depends on the game. */
export const positionKeys = (game: GameName): string[] => [
  "piles",
  ...Object.keys(RULES[game].fields),
  "last",
];

/** A list that cannot be read is as good as none. */
function listOf<Name>(read: (attributes: Attributes) => readonly Name[], choices: Choices): readonly Name[] {
  const list = orFault(() => read(tidy(choices)));
  return list instanceof Fault ? read({}) : list;
}

/** The elements that this game can have. */
export function shownWith(game: GameName): Shown[] {
  return SHOWN.filter((name) => name !== "learner" || LEARNT.includes(game));
}

export function contextOf(choices: Choices): Context {
  const game = gameOf(choices);
  const isHomework = Boolean(choices.homework);
  const listed = isHomework ? ["quiz" as const] : listOf(readShow, choices);
  const named = listed.filter((name) => shownWith(game).includes(name));
  // A form has nothing to change, and a review nothing to look at, without a game.
  const hasGame = named.length === 0 || named.some((name) => ["game", "setup", "review"].includes(name));
  const shown = SHOWN.filter((name) => (name === "game" ? hasGame : named.includes(name)));
  const hasComputer = hasGame && toName(choices.opponent) !== "human";
  const board = BOARD_NAMES[game].find((name) => name === toName(choices.board)) ?? BOARD_NAMES[game][0];
  const isDealt = hasGame && Boolean(choices.deal) && !shown.includes("learner");
  const hasPiles = !isDealt && shown.some((name) => name !== "quiz");
  const isFramed = isHomework || choices.code === "iframe" || choices.code === "link";
  return { game, board, shown, hasGame, hasComputer, isDealt, hasPiles, isHomework, isFramed };
}

export const ALL_CONTROLS = [...CONTROLS, "retry"] as const;

export function controlsOf(choices: Choices): Control[] {
  return ALL_CONTROLS.filter((control) => listOf(readControls, choices).includes(control));
}

/** A quiz's number. It is short, so that a teacher can write it down. */
export function newSeed(): string {
  return `${Math.ceil(9999 * Math.random())}`;
}

/** Whether a game can start from these piles, and has one or several just as it usually does. */
function suits(game: GameName, piles: string | undefined): boolean {
  const read = orFault(() => readGame(tidy({ game, piles })).beginning);
  if (read instanceof Fault) return false;
  const hasSeveral = read.start.piles.length > 1;
  const usuallyHasSeveral = RULES[game].opening.piles.length > 1;
  return hasSeveral === usuallyHasSeveral;
}

/**
 * Nothing typed is lost. A game gets back what it had when it was left (`earlier`), or else takes over the
 * piles if they suit it. What belongs to the game that is left stays with it: its position, board and rule, and
 * all that a ready-made set-up brought.
 */
export function withGame(choices: Choices, game: GameName, earlier?: Choices): Choices {
  const from = contextOf(choices).game;
  const isAlike = RULES[game].pilesLabel === RULES[from].pilesLabel;
  const canTakePiles = isAlike && !readyMadeNamed(choices.heading) && suits(game, choices.piles);
  const left = Object.fromEntries(ownKeys(choices).map((key) => [key, undefined]));
  const regained = earlier ? pick(earlier, ownKeys(earlier)) : canTakePiles && { piles: choices.piles };
  return { ...choices, ...left, ...regained, game };
}

function ownKeys(choices: Choices): string[] {
  const readyMade = readyMadeNamed(choices.heading);
  const brought = readyMade ? ["heading", ...Object.keys(readyMade.choices)] : [];
  return [...positionKeys(contextOf(choices).game), "board", "rule", ...brought];
}

/** The choices with this element shown, or no longer shown. */
export function withToggled(choices: Choices, name: Shown): Choices {
  const { shown } = contextOf(choices);
  const isAdded = !shown.includes(name);
  // The learner is a game itself, from a start that its opponent cannot win. So it takes the game's place.
  const others = shown.filter((each) => each !== name && !(name === "learner" && isAdded && each === "game"));
  const next = SHOWN.filter((each) => others.includes(each) || (each === name && isAdded));
  // A quiz is the same for a whole class only if it has a seed.
  const seed = choices.seed ?? (name === "quiz" ? newSeed() : undefined);
  return { ...choices, show: showsOnly(next, "game") ? "" : next.join(), seed };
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
    ...(isDealt && isDaily(choices) && { seed: "daily" }),
    lang: nearestLanguage(options.speaks ?? ""),
    controls: choices.controls ? controlsOf(choices).join() || "none" : undefined,
  };
  const taken: string[] = shown.flatMap(attributesOf);
  return pick(
    all,
    Object.keys(all).filter((name) => taken.includes(name)),
  );
}
