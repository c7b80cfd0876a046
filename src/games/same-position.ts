import { areSame } from "../core/piles.js";
import { FIELD_NAMES, type Position } from "./rules.js";

/** Whether two positions have the same game, ending, piles and fields. */
export function areSamePositions(a: Position, b: Position): boolean {
  return (
    a.game === b.game &&
    a.last === b.last &&
    areSame(a.piles, b.piles) &&
    // A field is a number or a list of numbers.
    FIELD_NAMES.every((name) => areSame([a[name]].flat(), [b[name]].flat()))
  );
}
