import { type Child, type Described, h, type Props } from "./dom.js";

/** A press this soon after another may be the second half of a double tap. */
const HASTY_MS = 450;
const FINGER_PX = 16;
/** The buttons whose second press would undo the first, or do something else. */
const CHANGEABLE = "[aria-pressed], [aria-expanded], [data-once], .aside";

export type Action = (() => unknown) | false | undefined;

/** With no action the button is marked as disabled but stays focusable, so that the focus is never lost. */
export function button(classes: string, label: Child, action: Action, props?: Props): Described {
  const state = { part: "button", "aria-disabled": !action, onclick: action || null };
  return h(`button${classes}`, { ...state, ...props }, label);
}

/**
 * FastClick replaces a tap by a click on the host, which never gets inside, unless the host has this class.
 * Given any earlier, it would upset a framework's hydration.
 */
export function keepTaps(host: HTMLElement): void {
  host.addEventListener("pointerdown", () => host.classList.add("needsclick"));
}

/**
 * Swallows the second of two quick presses, by touch, mouse or key, if the first changed its button, or
 * brought something else under the finger. A `data-single` button may be pressed quickly, but not double-clicked.
 */
export function ignoreHastyPresses(root: ShadowRoot): void {
  let last: { target: Element; x: number; y: number } | undefined;
  const guard = (event: MouseEvent): void => {
    const { clientX: x, clientY: y, detail: clicks } = event;
    const target = (event.target as Element).closest("button") ?? (event.target as Element);
    const isHasty =
      target === last?.target
        ? target.matches(CHANGEABLE) || (clicks > 1 && target.matches("[data-single]"))
        : last &&
          clicks &&
          (target.matches("[part=button]") || !last.target.isConnected) &&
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
  root.addEventListener("click", guard as EventListener, true);
}
