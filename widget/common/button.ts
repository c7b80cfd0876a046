import { type Child, type Described, h, type Props } from "./dom.js";

/** A press this soon after another may be the second half of a double tap. */
export const HASTY_MS = 450;

export type Action = (() => unknown) | false | undefined;

/** With no action the button is marked as disabled but stays focusable, so that the focus is never lost. */
export function button(classes: string, label: Child, action: Action, props?: Props): Described {
  const state = { part: "button", "aria-disabled": !action, onclick: action || null };
  return h(`button${classes}`, { ...state, ...props }, label);
}
