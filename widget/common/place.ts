/** Putting elements where a script tag stands. */

const COLUMN =
  "display:grid;grid:100%/100%;gap:16px;box-sizing:border-box;width:100%;max-width:544px;margin:auto;padding:8px 0;--beanstone-height:100%;";

/**
 * A tag with `style="display:block;height:560px"` is an empty block, which holds that room until its script has
 * come. A column then takes over the style, and its elements share the height. With no height they are free.
 */
export function columnFor({ style }: HTMLScriptElement, elements: HTMLElement[]): HTMLElement {
  const column = document.createElement("div");
  column.append(...elements);
  if (style.height) {
    style.display = "";
    column.style.cssText = COLUMN + growth(style.height) + style.cssText;
    for (const element of elements) element.style.margin = "0";
  }
  return column;
}

/** A height in px was chosen for text of 16 px. A reader who has set larger text gets a larger column to hold it. */
function growth(height: string): string {
  const em = Number.parseFloat(height) / 16;
  return height.endsWith("px") ? `font-size:medium;max-width:34em;min-height:${em}em;` : "";
}

/** Turbo restores a page with what was placed in it, and then runs the tag again. */
export function placeAfter(script: HTMLScriptElement, made: HTMLElement): void {
  made.dataset.placed = "";
  if (!script.nextElementSibling?.matches("[data-placed]")) script.after(made);
}

/** Whether a tag asks for a game where it stands: it is in the body, and has no `data-manual`. */
export function isPlacing(script: HTMLScriptElement | null): script is HTMLScriptElement {
  return !!script?.matches("body :not([data-manual])");
}

/** Puts a game where the tag stands, with those of `names` that the tag has after `data-`. */
export function placeGame(script: HTMLScriptElement, tag: string, names: readonly string[]): void {
  const game = document.createElement(tag);
  for (const name of names) {
    const value = script.getAttribute(`data-${name}`);
    if (value) game.setAttribute(name, value);
  }
  placeAfter(script, script.style.height ? columnFor(script, [game]) : game);
}
