import { type Child, type Described, h, type Props } from "./dom.js";

/** A press this soon after another may be the second half of a double tap. */
const HASTY_MS = 450;
/** Nobody means to press twice as quickly as this. */
const DOUBLE_CLICK_MS = 180;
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

interface Press {
  target: Element;
  /** What it said when it was pressed. */
  label: string | null;
  event: MouseEvent;
}

/** Swallows the second of two quick presses, by touch, mouse or key, unless it can be meant. */
export function ignoreHastyPresses(root: ShadowRoot): void {
  let recent: Press | undefined;
  const guard = (event: MouseEvent): void => {
    const pressed = event.target as Element;
    const target = pressed.closest("button") ?? pressed;
    const press = { target, label: target.textContent, event };
    if (recent && isUnmeant(press, recent)) {
      event.stopPropagation();
      return;
    }
    recent = press;
    setTimeout(() => {
      if (recent === press) recent = undefined;
    }, HASTY_MS);
  };
  root.addEventListener("click", guard as EventListener, true);
}

/**
 * A second press is not meant if the first changed its button, as "Why?" becomes "Next", or brought something else
 * under the finger. A `data-single` button counts every tap, however quickly they come, but a double click counts once.
 */
function isUnmeant({ target, label, event }: Press, first: Press): boolean {
  // `detail` counts the clicks. It is 0 for a key, and on iOS always 1.
  const isDoubleClick = event.detail > 1 && event.timeStamp - first.event.timeStamp < DOUBLE_CLICK_MS;
  const isButton = target.matches("[part=button]");
  if (target === first.target) {
    const isRenamed = isButton && label !== first.label;
    return isRenamed || target.matches(CHANGEABLE) || (isDoubleClick && target.matches("[data-single]"));
  }
  const distance = Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY);
  const isSameSpot = event.detail > 0 && distance < FINGER_PX;
  return isSameSpot && (isButton || !first.target.isConnected);
}
