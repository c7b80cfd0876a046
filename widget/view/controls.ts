import { LEVEL_NAMES, LEVELS } from "../../src/levels.js";
import { describeMove } from "../../src/words/index.js";
import type { Controller } from "../controller.js";
import { playable, stepAmount } from "../draft.js";
import type { Match } from "../match.js";
import type { Control } from "../settings.js";
import { WORDS } from "../words/index.js";
import { button, unlessDouble } from "./button.js";
import { type Child, type Described, h } from "./dom.js";

const offers = (game: Controller, control: Control): boolean => game.settings.controls.includes(control);

export function levelView(game: Controller): Described {
  const words = WORDS[game.settings.lang];
  const nameOf = (level: number): string => {
    const name = LEVEL_NAMES.find((known) => LEVELS[known] === level);
    return name ? words.levels[name] : `${+(level * 100).toPrecision(3)}%`;
  };
  if (!offers(game, "level")) return h("span.level", {}, `${words.level} `, h("b", {}, nameOf(game.level)));

  const levels = [...new Set([...Object.values(LEVELS), game.settings.level])].sort((a, b) => a - b);
  const onchange = (event: Event): void => game.setLevel(+(event.target as HTMLSelectElement).value);
  const options = levels.map((level) => h("option", { value: `${level}` }, nameOf(level)));
  return h(
    "label.level",
    {},
    `${words.level} `,
    h("select", { value: `${game.level}`, onchange }, ...options),
  );
}

/** The row under the board. Its `.main` button is where the focus goes when its own element does. */
export function actionsView(game: Controller): Described {
  const { match, now } = game;
  const words = WORDS[game.settings.lang];
  const slip = now.review?.slip;
  const retry = now.failure && button(".main.retry", words.retry, unlessDouble(now.failure.retry));
  if (match && !match.winner) {
    // A failed hint leaves the visitor free to move.
    return h("div.row", {}, ...(retry && !game.open ? [retry] : [...moveButtons(game, match), retry]));
  }
  const playOn = match && slip && unlessDouble(() => game.rewind(match, slip));
  const again = match && offers(game, "new") && unlessDouble(() => game.newGame());
  return h(
    "div.row",
    {},
    retry,
    playOn && button(".main.back", words.playOn, playOn),
    again && button(".main.again", words.newGame, again),
  );
}

function moveButtons(game: Controller, { position }: Match): Child[] {
  const { lang } = game.settings;
  const words = WORDS[lang];
  const draft = game.open && game.now.draft;
  const move = game.open && game.move;
  const step = (by: number) => (): void =>
    game.choose(stepAmount(position, draft ?? { pile: playable(position)[0], take: 0 }, by));

  const label = move ? words.take(describeMove(position, move, lang)) : words.takeNothing;
  return [
    button(".step", "−", draft && step(-1), { "aria-label": words.fewer }),
    button(".main", label, move && ((): void => game.confirm())),
    button(".step", "+", game.open && step(1), { "aria-label": words.more }),
  ];
}

/** Until the visitor has moved, the other side may start instead; but a deal is winnable only as dealt. */
export function swapView(game: Controller, match: Match): Child {
  const words = WORDS[game.settings.lang];
  const label = match.players[0] === "you" ? words.letComputerStart : words.letYouStart;
  const canSwap =
    offers(game, "new") &&
    !game.settings.setup.deal &&
    match.players.includes("computer") &&
    match.humanTurns.length === 0;
  return (
    canSwap &&
    button(
      ".swap",
      label,
      unlessDouble(() => game.swapSides(match)),
    )
  );
}

export function toolsView(game: Controller): Described {
  const { match, open, now, settings } = game;
  const words = WORDS[settings.lang];
  const last = match?.humanTurns.at(-1);
  // After a loss, "Why?" goes back to the turn that decided it.
  const why = (): void => {
    if (!match) return;
    if (now.review) game.rewind(match, now.review.slip ?? match.humanTurns[0]);
    game.toggleWhy(match);
  };
  const tool = (control: Control, ...rest: [string, (() => void) | undefined, object?]): Child =>
    offers(game, control) && button("", ...rest);

  return h(
    "div.row.tools",
    {},
    tool("undo", words.undo, match && last && ((): void => game.rewind(match, last))),
    tool("hint", words.hint, open && ((): void => game.hint(open))),
    tool("why", words.why, open || now.review ? why : undefined, { "aria-expanded": !!now.why }),
    !match?.winner && tool("new", words.newGame, () => game.newGame()),
  );
}
