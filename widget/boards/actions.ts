/** What makes a move: the row of buttons under a board, and the keys. */
import { indexes } from "../../src/core/piles.js";
import { amountAt, choices } from "../../src/games/referee.js";
import type { Move } from "../../src/types.js";
import { button } from "../common/button.js";
import { type Described, h, type Props } from "../common/dom.js";
import { hasModifier, isComposing, keepIn } from "../common/keys.js";
import type { Key, Scene } from "./board.js";
import { moveFields } from "./fields.js";
import { steer, wordsOf } from "./scene.js";

const MOST_BUTTONS = 6;
/** So many letters fit the row before they need smaller type. */
const LETTERS = { en: 26, zh: 14 };

/** How many buttons there are if a move is only one of a few amounts, so that one tap can make it. Else 0. */
export function amountCount(scene: Scene): number {
  const count = Math.max(choices(scene.start, 0), choices(scene.position, 0));
  const isPlain =
    scene.position.piles.length === 1 && moveFields(scene, "pile", "whole", "flag").length === 0;
  return isPlain && count <= MOST_BUTTONS ? count : 0;
}

/** The main button only ever makes the chosen move, so a second press finds nothing to do. */
export function actionsView(scene: Scene, play: (move: Move) => void): Described {
  if (amountCount(scene)) return amountsView(scene, play);
  const { lang, isOpen } = scene;
  const words = wordsOf(scene);
  const move = isOpen && scene.move;
  const label = move ? scene.label(move) : words.idle[lang];
  return h(
    "div.row.actions",
    {},
    button(".step", "−", move && ((): void => steer(scene, "-")), { "aria-label": words.fewer[lang] }),
    button(".main", label, move && ((): void => play(move)), { "data-long": label.length > LETTERS[lang] }),
    button(".step", "+", isOpen && ((): void => steer(scene, "+")), { "aria-label": words.more[lang] }),
  );
}

/** After a move by key the focus rests on the row, where a second Enter makes no move. */
function amountsView(scene: Scene, play: (move: Move) => void): Described {
  const { position, isOpen, lang } = scene;
  const count = amountCount(scene);
  const buttons = indexes(count).map((index) => {
    const move = index < choices(position, 0) ? { pile: 0, take: amountAt(position, index) } : undefined;
    const label = move ? scene.label(move) : "–";
    return button(".amount", label, isOpen && move && ((): void => play(move)), {
      "data-amount": move?.take,
      "data-chosen": move && move.take === scene.move?.take,
      "data-long": label.length * count > LETTERS[lang] + 6,
      "data-once": true,
    });
  });
  return h("div.row.actions", { tabindex: -1, "data-home": true }, ...buttons);
}

/** For the card: arrows choose a move, Enter on the chosen piece makes it, and Escape drops it. */
export function keyHandlers(
  scene: Scene,
  play: (move: Move) => void,
  onEscape = (): void => scene.choose(undefined),
): Props {
  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    const target = event.target as Element;
    keepIn(event);
    if (hasModifier(event) || isComposing(event) || event.defaultPrevented) return;
    if (target.matches("select, [type=range]")) return;
    if (key === "Escape") onEscape();
    else if (key === "Enter" && (event.repeat || target.matches("[data-cursor], [data-confirms]"))) {
      event.preventDefault();
      if (scene.move && !event.repeat) play(scene.move);
    } else if (
      (target.matches("input") ? /^Arrow[UD]/ : /^(Arrow|[+-]$)/).test(key) &&
      !target.closest(".why")
    ) {
      event.preventDefault();
      // From outside the board, an arrow only goes to the move that is already chosen.
      if (!scene.move || key.length === 1 || target.closest(".board"))
        steer(scene, key.replace("Arrow", "") as Key);
      else scene.choose(scene.move, scene.typed);
      (event.currentTarget as Element).querySelector<HTMLElement>("[data-cursor]")?.focus();
    }
  }
  return { onkeydown, onkeyup: keepIn, onkeypress: keepIn };
}
