/** What the quiz's views are given, and what they share. */
import type { Lang, Text } from "../../../src/core/text.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import type { Attempt } from "../../../src/setup/results.js";
import type { Look } from "../../../src/setup/start.js";
import type { Position } from "../../../src/types.js";
import { button } from "../../common/button.js";
import type { Described, Props } from "../../common/dom.js";
import type { Room } from "../../common/fit.js";
import type { Change } from "../confirm.js";

export interface Screen {
  lang: Lang;
  look: Look;
  room: Room;
  /** What a game or a review inside the quiz takes from it: the look, the service and the help on offer. */
  inherited: Attributes;
  /** Whether the work outlasts a reload. */
  isKept: boolean;
  /** Forgets the work, and opens the quiz afresh. */
  startAgain(): void;
  ruleView(start: Position, usual?: Text): Described | undefined;
  change: Change;
}

/** The attributes that set up an attempt's game, or its review. */
export function attributesFor({ start, choice, record }: Attempt): Props {
  return { ...start, first: choice === "first" ? "you" : "computer", moves: record };
}

/** A button that leads to the next stage. `data-once` keeps a double click from answering that stage too. */
export function onwardButton(screen: Screen, classes: string, label: Text, action?: () => void): Described {
  const onclick = action && ((): void => screen.change(action, ".prompt"));
  return button(classes, label[screen.lang], onclick, { "data-once": true });
}
