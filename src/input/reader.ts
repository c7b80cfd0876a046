import type { AnalysisQuestion } from "../engine/analysis.js";
import type { MoveQuestion } from "../engine/move.js";
import { type Entry, readFields } from "./fields.js";
import { afterPlay, toPosition } from "./position.js";
import { type Schemas, schemasFor } from "./schemas.js";

/** The one way from unchecked input to a question that the engine can trust. */
export class Reader {
  readonly schemas: Schemas;

  constructor(maxPiles: number) {
    this.schemas = schemasFor(maxPiles);
  }

  move(entries: Iterable<Entry>): MoveQuestion {
    const fields = readFields(entries, this.schemas.move);
    const { level = 1, seed, play } = fields;
    const position = toPosition(fields);
    return { position: play ? afterPlay(position, play) : position, level, seed };
  }

  analysis(entries: Iterable<Entry>): AnalysisQuestion {
    const fields = readFields(entries, this.schemas.analysis);
    return { position: toPosition(fields), lang: fields.lang ?? "en" };
  }
}
