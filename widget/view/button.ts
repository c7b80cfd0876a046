import { type Described, h } from "./dom.js";

type Action = (event: MouseEvent) => void;

/** With no action the button is marked as disabled but stays focusable, so that the focus is never lost. */
export function button(
  classes: string,
  label: string,
  action: Action | false | undefined,
  props?: object,
): Described {
  const state = { type: "button", part: "button", "aria-disabled": !action, onclick: action || null };
  return h(`button${classes}`, { ...state, ...props }, label);
}

/** For a button that appears under the pointer: the second half of a double click was not meant for it. */
export function unlessDouble(action: () => void): Action {
  return (event) => event.detail < 2 && action();
}
