import * as v from "valibot";
import { BeanstoneError, fieldError } from "../core/error.js";
import { LEVELS } from "../core/levels.js";
import { type Limits, MAX_STONES } from "../core/limits.js";
import type { AnalysisQuestion } from "../engine/analysis.js";
import type { DealQuestion } from "../engine/deal.js";
import type { MoveQuestion } from "../engine/move.js";
import type { MovesQuestion } from "../engine/moves.js";
import type { Speech } from "../engine/rate.js";
import type { ReviewQuestion } from "../engine/review.js";
import type { TableQuestion } from "../engine/table.js";
import { BOARD_NAMES, boardFault } from "../games/boards.js";
import { DEFAULT_GAME, FIELD_NAMES, type Position, RULES } from "../games/rules.js";
import { type Given, isFault, setUp } from "../games/set-up.js";
import { SOLVERS } from "../games/solvers.js";
import { notOneOf } from "./complaints.js";
import { collect, type Entry, type Keys, keysOf } from "./keys.js";
import { readPlay, readRecord } from "./moves.js";
import { type Checked, type Schemas, schemasFor } from "./schemas.js";

/** The one way from unchecked input to a question that the engine can trust. */
export class Reader {
  readonly schemas: Schemas;
  private readonly limits: Limits;
  private readonly keys: Record<string, Keys>;

  constructor(limits: Limits) {
    this.limits = limits;
    this.schemas = schemasFor(limits);
    const routes = Object.entries(this.schemas.requests);
    this.keys = Object.fromEntries(
      routes.map(([route, { entries }]) => [route, keysOf(Object.keys(entries))]),
    );
  }

  move(entries: Entry[]): MoveQuestion {
    const fields = this.check("move", entries);
    const { level = 1, seed, play } = fields;
    const spoken = toSpoken(fields);
    return Object.assign(spoken, {
      play: typeof play === "string" ? readPlay(play, spoken.position.game, "play") : play,
      isRecord: typeof play === "string",
      level: typeof level === "string" ? LEVELS[level] : level,
      seed,
    });
  }

  moves(entries: Entry[]): MovesQuestion {
    return { ...toSpoken(this.check("moves", entries)), most: this.limits.listed };
  }

  analysis(entries: Entry[]): AnalysisQuestion {
    const fields = this.check("analysis", entries);
    return { ...toSpoken(fields), lang: fields.lang ?? "en" };
  }

  table(entries: Entry[]): TableQuestion {
    const fields = this.check("table", entries);
    return { position: toPosition(fields), values: fields.values ?? false, cells: this.limits.cells };
  }

  review(entries: Entry[]): ReviewQuestion {
    const fields = this.check("review", entries);
    const { moves = [] } = fields;
    const spoken = toSpoken(fields);
    const plays =
      typeof moves === "string" ? readRecord(moves, spoken.position.game, this.limits.moves) : moves;
    return { ...spoken, plays, isRecord: typeof moves === "string" };
  }

  deal(entries: Entry[]): DealQuestion {
    const fields = this.check("deal", entries);
    const { game = DEFAULT_GAME, pileCount, verdict = "win", count = 1, seed } = fields;
    const rules = RULES[game];
    const defaults = SOLVERS[game].deal;
    const pileCounts = pileCount ? [pileCount] : defaults.pileCounts;
    const piles = Math.max(...pileCounts);
    if (piles !== (rules.pileCount ?? piles)) {
      throw fieldError("invalid_input", "pileCount", `pileCount must be ${rules.pileCount} in ${game}.`);
    }
    // The default for the largest pile depends on the game's fields, which the opening's piles serve to fill in.
    const opening = toPosition({ ...fields, piles: rules.opening.piles });
    const asked = fields.most ?? Math.min(defaults.most(opening), Math.floor(MAX_STONES / piles));
    const most = Math.min(asked, ...rules.extent(rules.resize(opening, [asked])));
    const largest = toPosition({ ...fields, piles: Array(piles).fill(most) }, "most");
    const names = FIELD_NAMES.filter((name) => fields[name] !== undefined);
    const chosen = Object.fromEntries(names.map((name) => [name, largest[name]]));
    return { largest, chosen, pileCounts, verdict, count, seed };
  }

  /** Every field is checked, but each only as far as its first fault, however long a list it is. */
  private check<Route extends keyof Checked>(route: Route, entries: Entry[]): Checked[Route] {
    const fields = collect(entries, this.keys[route]);
    const schemas = this.schemas.requests[route].entries;
    const issues: [name: string, issue: v.GenericIssue][] = [];
    for (const name in fields) {
      const result = v.safeParse(schemas[name], fields[name], { abortEarly: true });
      if (result.success) fields[name] = result.output;
      else issues.push([name, result.issues[0]]);
    }
    if (issues.length > 0) throw toError(issues);
    return fields as Checked[Route];
  }
}

function toError(issues: [name: string, issue: v.GenericIssue][]): BeanstoneError {
  const errors = issues.map(([name, { path = [], message }]) => {
    const field = name + path.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
    return { field, message: `${field} ${message}` };
  });
  const code = issues.every(([, { type }]) => type === "max_length") ? "limit_exceeded" : "invalid_input";
  return new BeanstoneError(code, errors.map((error) => error.message).join(" "), errors);
}

/** A position, and how to speak of it. */
function toSpoken(fields: Given & Speech): Speech & { position: Position } {
  const { lang, piece, board } = fields;
  const position = toPosition(fields);
  if (board) {
    const boards = BOARD_NAMES[position.game];
    const says = boards.includes(board)
      ? boardFault(board, position.piles.length)?.says
      : notOneOf(board, boards);
    if (says) throw fieldError("invalid_input", "board", `board ${says.en}`);
  }
  return { position, lang, piece, board };
}

/** `pilesFrom` is the field that is blamed for a fault in the piles. */
function toPosition(given: Given, pilesFrom = "piles"): Position {
  const result = setUp(given);
  if (!isFault(result)) return result;
  const field = result.field === "piles" ? pilesFrom : result.field;
  const subject = field === result.field ? field : `${field} is too large: the piles`;
  throw fieldError(
    result.isOverLimit ? "limit_exceeded" : "invalid_input",
    field,
    `${subject} ${result.says.en}`,
  );
}
