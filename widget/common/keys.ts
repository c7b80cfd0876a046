/** A slide show or a page's shortcuts must not act on keys that an element or its controls use. */
export function keepIn(event: KeyboardEvent): void {
  const target = event.target as Element;
  const isUsed = target.matches("input, select")
    ? event.key !== "Tab"
    : /^(Arrow|Enter|Escape|[ +-]$)/.test(event.key) ||
      (target.closest(".why") && /^(Page|Home|End)/.test(event.key));
  if (isUsed && !hasModifier(event)) event.stopPropagation();
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.altKey || event.ctrlKey || event.metaKey;
}

/** Safari marks the Enter that confirms an IME's text only by its code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
