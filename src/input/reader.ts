import * as v from "valibot";
import { BeanstoneError, fieldError } from "../core/error.js";
import { Fault, OverLimit, orFault } from "../core/fault.js";
import { LEVELS } from "../core/levels.js";
import { type Limits, MAX_STONES } from "../core/limits.js";
import { quote } from "../core/quote.js";
import type { AnalysisQuestion } from "../engine/analysis.js";
import type { DealQuestion } from "../engine/deal.js";
import type { MoveQuestion } from "../engine/move.js";
import type { MovesQuestion } from "../engine/moves.js";
import type { ReviewQuestion } from "../engine/review.js";
import type { Speech } from "../engine/speech.js";
import type { TableQuestion } from "../engine/table.js";
import { BOARD_NAMES, type BoardName, whyNotShown } from "../games/boards.js";
import { DEFAULT_GAME, FIELD_NAMES, type GameName, type Position, RULES } from "../games/rules.js";
import { notPartOf, type PositionFields, setUp } from "../games/set-up.js";
import { SOLVERS } from "../games/solvers.js";
import { nearestLanguage } from "../words/languages.js";
import { wordsIn } from "../words/spoken.js";
import { collect, type Keys, keysOf } from "./keys.js";
import { readPlay, readRecord } from "./moves.js";
import type { Pair } from "./pairs.js";
import { firstPosition, type Positions, readPositions } from "./positions.js";
import { type Checked, type Schemas, type SpeechFields, schemasFor } from "./schemas.js";
import { fieldsStatedBy } from "./spelling.js";

/** The one way from unchecked input to a question that the engine can trust. */
export class Reader {
  readonly schemas: Schemas;
  /** By route. */
  readonly keys: Record<string, Keys>;
  private readonly limits: Limits;

  constructor(limits: Limits) {
    this.limits = limits;
    this.schemas = schemasFor(limits);
    const routes = Object.entries(this.schemas.requests);
    this.keys = Object.fromEntries(
      routes.map(([route, { entries }]) => [route, keysOf(Object.keys(entries))]),
    );
  }

  move(pairs: Pair[]): MoveQuestion {
    const fields = this.check("move", pairs);
    const { level = 1, seed, play, after, draw } = fields;
    const spoken = this.toSpoken(fields);
    const played =
      typeof play === "string" ? readPlay(play, spoken.position, spoken) : { play, form: "object" as const };
    return Object.assign(spoken, played, {
      level: typeof level === "string" ? LEVELS[level] : level,
      seed,
      listAfter: after ? this.limits.listed : undefined,
      draw,
    });
  }

  moves(pairs: Pair[]): MovesQuestion {
    return { ...this.toSpoken(this.check("moves", pairs)), most: this.limits.listed };
  }

  analysis(pairs: Pair[]): AnalysisQuestion {
    const spoken = this.toSpoken(this.check("analysis", pairs));
    return { ...spoken, words: spoken.words ?? wordsIn("en") };
  }

  table(pairs: Pair[]): TableQuestion {
    const fields = this.check("table", pairs);
    return { position: this.toPosition(fields), values: fields.values ?? false, cells: this.limits.cells };
  }

  review(pairs: Pair[]): ReviewQuestion {
    const fields = this.check("review", pairs);
    if (fields.positions) return this.reviewOfPositions(fields, fields.positions);
    const { moves = [] } = fields;
    const spoken = this.toSpoken(fields);
    const plays =
      typeof moves === "string" ? readRecord(moves, spoken.position.game, this.limits.moves) : moves;
    return { ...spoken, plays, form: typeof moves === "string" ? "record" : "object" };
  }

  private reviewOfPositions(fields: Checked["review"], told: Positions): ReviewQuestion {
    if (fields.moves) throw fieldError("invalid_input", "positions", "positions cannot be sent with moves.");
    // Where nothing else says what the start was, it is the first position.
    const start = fields.piles ?? RULES[fields.game ?? DEFAULT_GAME].piles ?? firstPosition(told);
    const spoken = this.toSpoken({ ...fields, piles: [...start] });
    return { ...spoken, plays: [], positions: readPositions(told, spoken.position, this.limits.moves) };
  }

  deal(pairs: Pair[]): DealQuestion {
    const fields = this.check("deal", pairs);
    const { game = DEFAULT_GAME, pileCount, verdict = "win", count = 1, seed } = fields;
    const rules = RULES[game];
    const defaults = SOLVERS[game].deal;
    const pileCounts = pileCount ? [pileCount] : defaults.pileCounts;
    const mostPiles = Math.max(...pileCounts);
    if (rules.pileCount !== undefined && mostPiles !== rules.pileCount) {
      throw fieldError("invalid_input", "pileCount", `pileCount must be ${rules.pileCount} in ${game}.`);
    }
    // The usual largest pile depends on the game's own fields. Any piles will do to fill in their defaults.
    const opening = this.toPosition({ ...fields, piles: rules.opening.piles });
    const asked = fields.most ?? Math.min(defaults.most(opening), Math.floor(MAX_STONES / mostPiles));
    // A game may bound its piles further, as a target bounds a total.
    const most = Math.min(asked, ...rules.extent(rules.resize(opening, [asked])));
    const largest = this.toPosition({ ...fields, piles: Array(mostPiles).fill(most) }, "most");
    const names = FIELD_NAMES.filter((name) => fields[name] !== undefined);
    const chosen = Object.fromEntries(names.map((name) => [name, largest[name]]));
    return { largest, chosen, pileCounts, verdict, count, seed };
  }

  /** Every field is checked, but each only as far as its first fault, however long a list it is. */
  private check<Route extends keyof Checked>(route: Route, pairs: Pair[]): Checked[Route] {
    const given = collect(pairs, this.keys[route]);
    const fields: typeof given = Object.assign({}, fieldsStatedBy(given.game), given);
    const schemas = this.schemas.requests[route].entries;
    const issues: [name: string, issue: v.GenericIssue][] = [];
    for (const name in fields) {
      const result = v.safeParse(schemas[name], fields[name], { abortEarly: true });
      if (result.success) fields[name] = result.output;
      else issues.push([name, asSent(result.issues[0], fields[name])]);
    }
    if (issues.length > 0) throw toError(issues);
    return fields as Checked[Route];
  }

  /** A position, and how to speak of it. */
  private toSpoken(fields: PositionFields & SpeechFields): Speech & { position: Position } {
    const { lang, piece, board } = fields;
    const position = this.toPosition(fields);
    if (board) checkBoard(board, position);
    const words = lang === undefined ? undefined : wordsIn(nearestLanguage(lang) ?? "en");
    return { position, words, piece, board };
  }

  /** `pilesFrom` is the field that is blamed for a fault in the piles. */
  private toPosition(given: PositionFields, pilesFrom = "piles"): Position {
    const result = orFault(() => setUp(given, this.limits.amounts));
    if (!(result instanceof Fault)) return result;
    const field = result.field === "piles" ? pilesFrom : result.field;
    const subject = field === result.field ? field : `${field} is too large: the piles`;
    throw fieldError(
      result instanceof OverLimit ? "limit_exceeded" : "invalid_input",
      field,
      `${subject} ${result.says.en}`,
    );
  }
}

function checkBoard(board: BoardName, { game, piles }: Position): void {
  const isIn = (other: GameName): boolean => BOARD_NAMES[other].includes(board);
  if (!isIn(game))
    throw fieldError("invalid_input", "board", `board ${quote(board)} ${notPartOf(game, isIn).en}`);
  const reason = whyNotShown(board, piles.length);
  if (reason) throw fieldError("invalid_input", "board", `board ${reason.en}`);
}

/** A check sees a value once it is cleaned, but its complaint must quote what the caller sent. */
function asSent(issue: v.GenericIssue, sent: unknown): v.GenericIssue {
  if (typeof sent !== "string" || issue.path || `${issue.input}` === sent) return issue;
  return {
    ...issue,
    message: issue.message.replace(`not ${quote(issue.input)}.`, () => `not ${quote(sent)}.`),
  };
}

function toError(issues: [name: string, issue: v.GenericIssue][]): BeanstoneError {
  const errors = issues.map(([name, { path = [], message }]) => {
    const field = name + path.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
    return { field, message: `${field} ${message}` };
  });
  const code = issues.every(([, { type }]) => type === "max_length") ? "limit_exceeded" : "invalid_input";
  return new BeanstoneError(code, errors.map((error) => error.message).join(" "), errors);
}
