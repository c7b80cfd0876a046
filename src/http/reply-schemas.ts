/** The replies, for `/openapi.json`. The last lines have the compiler hold each schema to its type. */
import * as v from "valibot";
import { type ErrorCode, type Problem as ProblemType, STATUS } from "../core/error.js";
import { ENDINGS } from "../core/rules.js";
import { STAGES } from "../core/stages.js";
import {
  FIELD_NAMES,
  FIELDS,
  GAME_NAMES,
  MOVE_FIELD_NAMES,
  MOVE_FIELDS,
  type OwnFields,
  type OwnMoveFields,
} from "../games/rules.js";
import type * as Api from "../types.js";

/** The schemas of the games' own fields, which are made from the same lists as their types. */
type EntriesOf<Fields> = {
  [Key in keyof Fields]-?: v.OptionalSchema<v.GenericSchema<Fields[Key]>, undefined>;
};

const about = <T>(schema: v.GenericSchema<T>, text: string): v.GenericSchema<T> =>
  v.pipe(schema, v.description(text));
const maybe = <T>(
  schema: v.GenericSchema<T>,
  text: string,
): v.OptionalSchema<v.GenericSchema<T>, undefined> => v.pipe(v.optional(schema), v.description(text));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const verdict = about(v.picklist(["win", "loss"]), "For the player to move in the reply's `position`.");
const plies = about(
  v.nullable(count),
  "Single moves left if the winner hurries and the loser stalls. Null where no formula gives it.",
);

const ownFields = FIELD_NAMES.map((name) => [
  name,
  v.optional(FIELDS[name].kind === "whole" ? count : v.array(count)),
]);
const ownMoveFields = MOVE_FIELD_NAMES.map((name) => [
  name,
  v.optional(MOVE_FIELDS[name] === "flag" ? v.literal(true) : count),
]);

const Position = v.object({
  game: v.picklist(GAME_NAMES),
  piles: v.array(count),
  ...(Object.fromEntries(ownFields) as EntriesOf<OwnFields>),
  last: v.picklist(ENDINGS),
});
const Move = v.object({
  pile: count,
  take: count,
  ...(Object.fromEntries(ownMoveFields) as EntriesOf<OwnMoveFields>),
});
const TimedMove = v.object({
  ...Move.entries,
  plies,
  over: maybe(v.literal(true), "Present if the move ends the game."),
});
const RatedMove = v.object({
  ...TimedMove.entries,
  verdict,
  next: Position,
  text: maybe(v.string(), "With `lang`: the move in words."),
});
const lang = maybe(v.string(), "If the reply has words: their language, the nearest to the one asked for.");
const assessment = { position: Position, verdict, plies, over: v.boolean() };

const ListedMove = v.object({
  ...RatedMove.entries,
  record: about(v.string(), "The move as short text, which can be sent as `play`."),
});
const MovesReply = v.object({
  ...assessment,
  moves: about(v.array(ListedMove), "By pile, then amount, then the game's own fields."),
  more: about(v.boolean(), "Whether the list was cut short."),
  rules: maybe(v.string(), "With `lang`: the rules in words."),
  lang,
});

const MoveReply = v.object({
  ...assessment,
  best: about(v.nullable(RatedMove), "The fastest win, or the longest defence."),
  random: about(v.nullable(RatedMove), "Drawn uniformly from all legal moves."),
  move: about(v.nullable(RatedMove), "What the computer plays at `level`."),
  seed: count,
  rules: MovesReply.entries.rules,
  after: maybe(v.nullable(MovesReply), "If asked for: what /moves gives for `move.next`."),
  played: maybe(v.object({ ...Move.entries, text: RatedMove.entries.text }), "The move that `play` made."),
  winner: maybe(
    v.picklist(["you", "computer"]),
    "Present if `play` or `move` ends the game. The caller is `you`.",
  ),
  drawing: maybe(
    v.object({ position: v.string(), next: v.nullable(v.string()) }),
    "With `draw`: the board as lines of plain text, before and after `move`.",
  ),
  lang,
});

const Table = v.object({
  id: about(
    v.string(),
    "The same in every language: remainders, binary, binary-after, values, pairs, terms or keys. binary-after follows the move that the text builds, which may not be the fastest. A binary table folds the piles past the 24th into one row.",
  ),
  caption: v.string(),
  columns: v.array(v.string()),
  rows: v.array(
    v.object({
      cells: about(v.array(v.union([v.string(), count])), "One for each column. The first names the row."),
      marked: about(v.array(count), "The indexes of the cells that the argument turns on."),
    }),
  ),
  key: maybe(v.string(), "What a marked cell means."),
});
const list = v.array(count);
const Picture = v.object({
  pinned: maybe(count, "So many pieces of each pile, the last to be taken, stand apart."),
  round: maybe(count, "The others fall into rounds of so many, and a remainder."),
  parts: maybe(list, "Or into parts of these falling sizes, each time the largest that fits."),
  values: maybe(list, "By size, what a pile is worth. Without it, the pieces not pinned or in a round."),
  columns: maybe(v.literal(true), "Each pile's worth falls into columns of 1, 2, 4 and so on."),
  lamps: maybe(v.literal(true), "A lamp tells whether each column, or the pinned pieces, are odd."),
  ignored: maybe(list, "The indexes of the piles that never count."),
  aside: maybe(list, "The indexes of the piles that are left out for the moment."),
  lost: maybe(v.array(list), "Positions to flag as lost, each as its piles."),
  mirror: maybe(v.array(list), "Piles that mirror each other, two by two, or one alone."),
});
const Step = v.object({
  text: v.string(),
  stage: maybe(
    v.picklist(STAGES),
    "The stage of the argument, which may take several steps. These names never change.",
  ),
  piles: about(v.array(count), "The indexes of the piles that it speaks of."),
  groups: about(v.array(v.object({ pile: count, group: count })), "Each is `groups[pile][group]`."),
  cells: about(
    v.array(v.object({ table: count, row: count, column: count })),
    "Each is `tables[table].rows[row].cells[column]`.",
  ),
  move: maybe(Move, "A move to show as chosen, at this step alone."),
  position: maybe(Position, "The position to show from this step on."),
  picture: maybe(Picture, "How to lay the board out from this step on."),
});
const Formula = v.object({
  rule: about(v.string(), "The theorem, in a textbook's terms."),
  lines: about(
    v.array(v.string()),
    "The theorem worked on this position, in plain Unicode. A long sum is shortened.",
  ),
});
const groups = v.array(v.array(v.object({ size: count, count })));
const AnalysisReply = v.object({
  ...assessment,
  winningCount: count,
  winning: about(v.array(TimedMove), "The first 100 winning moves, fastest first."),
  explanation: v.object({
    text: v.string(),
    tables: v.array(Table),
    groups: about(
      groups,
      "For each of the first piles, how to split it to see the argument. Empty where no picture helps.",
    ),
    steps: maybe(v.array(Step), "The same text a step at a time."),
    formula: v.optional(Formula),
    lang: maybe(v.string(), "en or zh, whichever is nearer to the reply's."),
  }),
  rules: v.string(),
  lang,
});

const TableReply = v.object({
  position: Position,
  rows: about(
    v.array(v.string()),
    "W or L for the player to move: `rows[0][size]` with one pile, `rows[a][b]` with two.",
  ),
  values: maybe(v.array(count), "The Sprague–Grundy values, by size."),
});

const player = v.picklist([1, 2]);
const Turn = v.object({
  player,
  position: Position,
  verdict: about(v.picklist(["win", "loss"]), "For the player whose turn it is, as are those of its moves."),
  plies,
  move: RatedMove,
  best: RatedMove,
  mistake: about(v.boolean(), "Whether the move turned a win into a loss."),
});
const ReviewReply = v.object({
  turns: v.array(Turn),
  position: Position,
  over: v.boolean(),
  winner: v.nullable(player),
  record: about(v.string(), "The moves as short text, which can be sent back as `moves`."),
  lang,
});

const DealReply = v.object({
  positions: about(v.array(Position), "All different. Fewer than were asked for if no more could be found."),
  seed: count,
});

const Problem = v.object({
  title: v.string(),
  status: count,
  detail: about(v.string(), "What to change."),
  code: v.picklist(Object.keys(STATUS) as ErrorCode[]),
  errors: v.optional(v.array(v.object({ field: v.string(), message: v.string() }))),
  text: maybe(v.string(), "For a refused move, with `lang`: a sentence for the player."),
  lang,
});

const BatchReply = v.array(v.union([MoveReply, v.object({ error: Problem })]));
const parts = { Position, Move, TimedMove, RatedMove, ListedMove, Table, Picture, Step, Formula, Turn };
const replies = { MoveReply, MovesReply, AnalysisReply, TableReply, ReviewReply, DealReply, Problem };
export const REPLY_SCHEMAS: Record<string, v.GenericSchema> = { ...parts, ...replies, BatchReply };

/** A type with every field made required, and labelled with whether it was. Otherwise a missing optional field fits. */
type Outline<T> = T extends readonly (infer Item)[]
  ? Outline<Item>[]
  : T extends object
    ? {
        [Key in keyof T]-?: [
          isOptional: undefined extends T[Key] ? true : false,
          Outline<Exclude<T[Key], undefined>>,
        ];
      }
    : T;

type Promised = Outline<{
  MoveReply: Api.MoveReply;
  MovesReply: Api.MovesReply;
  AnalysisReply: Api.AnalysisReply;
  TableReply: Api.TableReply;
  ReviewReply: Api.ReviewReply;
  DealReply: Api.DealReply;
  Problem: ProblemType;
}>;
type Described = Outline<{ [Name in keyof Promised]: v.InferOutput<(typeof replies)[Name]> }>;

// Each must fit the other. If not, the error names the field.
null as unknown as Described satisfies Promised;
null as unknown as Promised satisfies Described;
