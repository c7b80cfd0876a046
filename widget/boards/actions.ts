/** What makes a move: the row of buttons under a board, and the keys. */
import { indexes } from "../../src/core/piles.js";
import { amountAt, choices } from "../../src/games/referee.js";
import { RULES } from "../../src/games/rules.js";
import type { Move } from "../../src/types.js";
import { type Action, button } from "../common/button.js";
import { type Described, h, type Props } from "../common/dom.js";
import { widthInEm } from "../common/figure.js";
import { hasModifier, isComposing, isInText, keepEscape, keepIn } from "../common/keys.js";
import type { Key, Scene } from "./board.js";
import { moveFields } from "./fields.js";
import { steer, wordingOf } from "./scene.js";

const MOST_BUTTONS = 6;
/** So much text fits the main button, or all the amounts together, before they need smaller type. */
const MAIN_EM = 14.5;
const AMOUNTS_EM = 17.8;

/** The keys that steer the draft, by their names in an event. */
const STEERING: Record<string, Key | undefined> = {
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  "+": "+",
  "-": "-",
};

/**
 * How many buttons there are if a move is only one of a few amounts, so that one tap can make it. Else 0. It is
 * enough for every turn of the game, so that no button takes another's place.
 */
export function amountCount(scene: Scene): number {
  const { start, position } = scene;
  const count = RULES[start.game].mostAmounts?.(start) ?? choices(start, 0);
  const isOnlyAmount = position.piles.length === 1 && moveFields(scene, "pile", "whole", "flag").length === 0;
  return isOnlyAmount && count <= MOST_BUTTONS ? count : 0;
}

/** The main button only ever makes the chosen move, so a second press finds nothing to do. */
export function actionsView(scene: Scene, play: (move: Move) => void): Described {
  if (amountCount(scene)) return amountsView(scene, play);
  const { words, isOpen } = scene;
  const { idle, fewer, more } = wordingOf(scene);
  const move = isOpen && scene.move;
  const label = move ? scene.label(move) : words.say(idle(scene.position));
  return h(
    "div.row.actions",
    {},
    button(".step", "−", move && ((): void => steer(scene, "-")), { "aria-label": words.say(fewer) }),
    button(".main", label, move && ((): void => play(move)), {
      "data-long": widthInEm(label) > MAIN_EM,
    }),
    button(".step", "+", isOpen && ((): void => steer(scene, "+")), { "aria-label": words.say(more) }),
  );
}

/** After a move by key the focus rests on the row, where a second Enter makes no move. */
function amountsView(scene: Scene, play: (move: Move) => void): Described {
  const { position, isOpen, words } = scene;
  const count = amountCount(scene);
  const buttons = indexes(count).map((index) => {
    const move = index < choices(position, 0) ? { pile: 0, take: amountAt(position, index) } : undefined;
    const label = move ? (RULES[position.game].brief?.(position, move)?.(words) ?? scene.label(move)) : "–";
    return button(".amount", label, isOpen && move && ((): void => play(move)), {
      "data-amount": move?.take,
      "data-chosen": move && move.take === scene.move?.take,
      "data-long": widthInEm(label) * count > AMOUNTS_EM,
      "data-once": true,
    });
  });
  return h("div.row.actions", { tabindex: -1, "data-home": true }, ...buttons);
}

/**
 * For the card: arrows choose a move, and Enter on the chosen piece makes it. Escape cancels something, by default
 * the draft. If `cancel` is `false` there is nothing to cancel, and Escape is the page's.
 */
export function keyHandlers(
  scene: Scene,
  play: (move: Move) => void,
  cancel: Action = scene.isOpen && scene.draft && ((): void => scene.choose(undefined)),
): Props {
  function onkeydown(event: KeyboardEvent): void {
    const target = event.target as Element;
    keepIn(event);
    if (hasModifier(event) || isComposing(event) || event.defaultPrevented) return;
    if (target.matches("select, [type=range]")) return;
    if (event.key === "Escape" && cancel) {
      keepEscape(event);
      cancel();
    } else if (event.key === "Enter") confirmByKey(scene, play, event);
    else steerByKey(scene, event);
  }
  return { onkeydown, onkeyup: keepIn, onkeypress: keepIn };
}

function confirmByKey({ move }: Scene, play: (move: Move) => void, event: KeyboardEvent): void {
  // A key that is held down must not go on pressing whatever has the focus.
  if (event.repeat) event.preventDefault();
  else if ((event.target as Element).matches("[data-cursor], [data-confirms]")) {
    event.preventDefault();
    if (move) play(move);
  }
}

function steerByKey(scene: Scene, event: KeyboardEvent): void {
  const key = STEERING[event.key];
  const target = event.target as Element;
  // A box to type in needs all but up and down, and an explanation's text scrolls.
  const isTyping = target.matches("input") && key !== "Up" && key !== "Down";
  if (!key || isTyping || isInText(target)) return;
  event.preventDefault();
  // From outside the board, an arrow only goes to the move that is already chosen.
  const isEntering = key !== "+" && key !== "-" && !target.closest(".board");
  if (isEntering && scene.move) scene.choose(scene.move, scene.typed);
  else steer(scene, key);
  (event.currentTarget as Element).querySelector<HTMLElement>("[data-cursor]")?.focus();
}
