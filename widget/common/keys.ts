const CONTROL_KEYS = /^(Arrow|Enter$|[ +-]$)/;
const SCROLLING_KEYS = /^(Page|Home|End)/;

/** A slide show or a page's shortcuts must not act on keys that an element or its controls use. */
export function keepIn(event: KeyboardEvent): void {
  if (isUsed(event) && !hasModifier(event)) event.stopPropagation();
}

function isUsed({ key, target }: KeyboardEvent): boolean {
  if ((target as Element).matches("input, select")) return key !== "Tab" && key !== "Escape";
  return CONTROL_KEYS.test(key) || (SCROLLING_KEYS.test(key) && isInText(target as Element));
}

/** Whether this is in a box of text, where the arrows and the page keys scroll. */
export function isInText(target: Element): boolean {
  return !!target.closest(".why, .working, .pane");
}

/**
 * For an Escape that has cancelled something: a dialog around the element then stays open, whether it listens for
 * the key going down or coming up. Any other Escape is the page's.
 */
export function keepEscape(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
  event.view?.addEventListener("keyup", (release) => release.stopPropagation(), {
    capture: true,
    once: true,
  });
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.altKey || event.ctrlKey || event.metaKey;
}

/** Safari marks the Enter that confirms an IME's text only by its code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
