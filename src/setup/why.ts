/** The set-up of `<beanstone-why>`. */
import { STAGES, type Stage } from "../core/stages.js";
import type { Attributes } from "./attributes.js";
import type { Followed } from "./game.js";
import { nameIn } from "./parse.js";
import { readStart, type Start } from "./start.js";
import { type Notation, readNotation, readValues, type Values } from "./values.js";

export interface WhySetup extends Start {
  values: Values;
  notation: Notation;
  /** Where the explanation opens. One that has no such stage opens at its start. */
  stage: Stage | undefined;
}

export function readWhy(attributes: Attributes, followed?: Followed): WhySetup {
  const values = readValues(attributes, followed?.values);
  const start = followed ? { start: followed.start } : readStart(attributes, values);
  return { ...start, values, notation: readNotation(attributes), stage: nameIn(attributes, "stage", STAGES) };
}
