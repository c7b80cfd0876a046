import type { Key } from "../boards/board.js";
import type { Props } from "../common/dom.js";
import { hasModifier, isComposing, keepIn } from "../common/keys.js";
import { type Stage, steer } from "./stage.js";

/** Arrows choose a move, Enter on the chosen piece makes it, and Escape drops it. */
export function keyHandlers(stage: Stage, root: ShadowRoot): Props {
  const { controller, move } = stage;
  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    const target = event.target as Element;
    keepIn(event);
    if (hasModifier(event) || isComposing(event) || event.defaultPrevented || target.matches("select"))
      return;
    const focus = (selector: string): void => root.querySelector<HTMLElement>(selector)?.focus();
    if (key === "Escape") {
      if (target.closest(".why")) focus("[aria-expanded]");
      if (controller.open && controller.now.why) controller.toggleWhy(controller.open);
      else controller.choose(undefined);
    } else if (key === "Enter" && (event.repeat || target.matches("[data-cursor]"))) {
      event.preventDefault();
      if (move && !event.repeat) controller.play(move);
    } else if (key.startsWith("Arrow") && target.closest("[data-fit=upright][data-explaining]")) {
      // The explanation hides the board, so the arrow is left to scroll that.
      focus(".why");
    } else if (
      (target.matches("input") ? /^Arrow[UD]/ : /^(Arrow|[+-]$)/).test(key) &&
      !target.closest(".why")
    ) {
      event.preventDefault();
      // From outside the board, an arrow only goes to the move that is already chosen.
      if (!move || key.length === 1 || target.closest(".board"))
        steer(stage, key.replace("Arrow", "") as Key);
      focus("[data-cursor]");
    }
  }
  return { onkeydown, onkeyup: keepIn, onkeypress: keepIn };
}
