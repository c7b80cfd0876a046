import { type Child, type Described, h, type Props } from "./dom.js";

export type Action = (() => unknown) | false | undefined;

/** With no action the button is marked as disabled but stays focusable, so that the focus is never lost. */
export function button(classes: string, label: Child, action: Action, props?: Props): Described {
  const state = { part: "button", "aria-disabled": !action, onclick: action || null };
  return h(`button${classes}`, { ...state, ...props }, label);
}
