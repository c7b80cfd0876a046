/** The keys, and the guard against a hasty second press. */
import type { Key } from "../boards/board.js";
import { HASTY_MS } from "../common/button.js";
import type { Props } from "../common/dom.js";
import { hasModifier, keepIn } from "../common/keys.js";
import { type Stage, steer } from "./stage.js";

const FINGER_PX = 16;
/** The buttons whose second press would undo the first, or do something else. */
const CHANGEABLE = "[aria-pressed], [aria-expanded], .aside";

/** Arrows choose a move, Enter on the chosen piece makes it, and Escape drops it. */
export function keyHandlers(stage: Stage, root: ShadowRoot): Props {
  const { controller, move } = stage;
  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    const target = event.target as Element;
    keepIn(event);
    if (hasModifier(event) || event.isComposing || event.defaultPrevented || target.matches("select")) return;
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

/**
 * Swallows the second of two quick presses, by touch, mouse or key, if the first changed its button, or
 * scrolled the page and brought another under the finger.
 */
export function ignoreHastyPresses(root: ShadowRoot): void {
  let last: { target: Element; x: number; y: number } | undefined;
  const guard = (event: Event): void => {
    const { clientX: x, clientY: y, detail: isPointer } = event as MouseEvent;
    const target = event.target as Element;
    const isHasty =
      target === last?.target
        ? target.matches(CHANGEABLE)
        : last &&
          isPointer &&
          target.matches("[part=button]") &&
          Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    if (isHasty) event.stopPropagation();
    else {
      const press = { target, x, y };
      last = press;
      setTimeout(() => {
        if (last === press) last = undefined;
      }, HASTY_MS);
    }
  };
  root.addEventListener("click", guard, true);
}
