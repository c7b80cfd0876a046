/** The controls for what a tap on a piece cannot choose: a number too large to draw, or a game's own field. */

import { choices, isLegal, toMove } from "../../src/games/referee.js";
import { MOVE_FIELDS, type MoveFieldName, RULES } from "../../src/games/rules.js";
import { toWhole } from "../../src/input/numbers.js";
import type { Move } from "../../src/types.js";
import type { Key as WordKey } from "../../src/words/keys.js";
import { button } from "../common/button.js";
import { type Child, type Described, h } from "../common/dom.js";
import type { Scene } from "./board.js";

const LABELS: Record<MoveFieldName, WordKey> = {
  mergeInto: "card.mergeHere",
  both: "board.fromBoth",
  at: "board.pinsToSkip",
};

/** The game's own fields of a move that are of these kinds. */
export function moveFields({ position }: Scene, ...kinds: string[]): MoveFieldName[] {
  const fields = RULES[position.game].moveFields;
  return (Object.keys(fields) as MoveFieldName[]).filter((name) => kinds.includes(`${fields[name]}`));
}

/** What the switch says with which a move brings in a second pile. It is empty in a game that has none. */
export function switchLabel(scene: Scene): string {
  const [field] = moveFields(scene, "pile", "flag");
  return field ? scene.words.say(LABELS[field]) : "";
}

/** For a pile too big to draw: a box to type each of the move's numbers in. */
export function fieldsView(scene: Scene, pile: number, amountLabel: WordKey): Described {
  const { position, words } = scene;
  const draft = scene.draft?.pile === pile ? scene.draft : undefined;
  const typed = draft ? scene.typed : {};
  const field = (name: keyof Move, label: WordKey): Described =>
    h("input", {
      "aria-label": words.say(label),
      "aria-invalid": !!draft && !scene.move,
      "data-cursor": !!draft,
      inputmode: "numeric",
      placeholder: words.say(label),
      readonly: !scene.isOpen || choices(position, pile) === 0,
      // A number that a key or a hint has chosen is shown too, but 0 leaves the box empty.
      value: typed[name] ?? `${draft?.[name] || ""}`,
      oninput({ target }: { target: HTMLInputElement }): void {
        const value = toWhole(target.value || 0);
        const move = { pile, take: 0, ...draft, [name]: typeof value === "number" ? value : Number.NaN };
        scene.choose(toMove(position, move), { ...typed, [name]: target.value });
      },
    });
  const others = moveFields(scene, "whole").map((name) => field(name, LABELS[name]));
  return h("div.row.typing", {}, ...others, field("take", amountLabel));
}

/** Beside each pile that the draft could bring in, a switch that does so. Once it is on, Enter makes the move. */
export function switchView(scene: Scene, pile: number, hasWords: boolean): Child {
  const { position, draft, isOpen, words } = scene;
  const [field] = moveFields(scene, "pile", "flag");
  if (!field || !isOpen || !draft || draft.pile === pile) return undefined;
  const value = MOVE_FIELDS[field] === "flag" ? true : pile;
  if (!isLegal(position, { ...draft, [field]: value })) return undefined;
  const isOn = draft[field] === value;
  const label = switchLabel(scene);
  const toggle = (): void => scene.choose({ ...draft, [field]: isOn ? undefined : value }, scene.typed);
  return button(".pair", hasWords ? label : "+", toggle, {
    "aria-pressed": isOn,
    "aria-label": `${label}: ${words.say(RULES[position.game].pileName(pile))}`,
    "data-confirms": isOn,
  });
}
