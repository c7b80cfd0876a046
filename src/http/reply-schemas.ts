/** The replies, for `/openapi.json`. The compiler holds each schema to its type. */
import * as v from "valibot";
import { type ErrorCode, type Problem, STATUS } from "../error.js";
import { ENDINGS } from "../games/referee.js";
import { GAME_NAMES } from "../games/rules.js";
import type { AnalysisReply, MoveReply } from "../types.js";

export function replySchemas(): Record<string, v.GenericSchema> {
  const about = <T>(schema: v.GenericSchema<T>, text: string): v.GenericSchema<T> =>
    v.pipe(schema, v.description(text));
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  const verdict = about(v.picklist(["win", "loss"]), "For the player to move in the reply's `position`.");
  const plies = about(
    v.nullable(count),
    "Single moves left if the winner hurries and the loser stalls. Null in subtraction, and in merge past 100 non-empty piles.",
  );

  const Position = v.object({
    game: v.picklist(GAME_NAMES),
    piles: v.array(count),
    limit: v.optional(count),
    takes: v.optional(v.array(count)),
    last: v.picklist(ENDINGS),
  });
  const TimedMove = v.object({
    pile: count,
    take: count,
    mergeInto: v.optional(count),
    both: v.optional(v.literal(true)),
    plies,
  });
  const RatedMove = v.object({ ...TimedMove.entries, verdict, next: Position });
  const assessment = { position: Position, verdict, plies, over: v.boolean() };

  const MoveReply = v.object({
    ...assessment,
    best: about(v.nullable(RatedMove), "The fastest win, or the longest defence."),
    random: about(v.nullable(RatedMove), "Drawn uniformly from all legal moves."),
    move: about(v.nullable(RatedMove), "What the computer plays at `level`."),
    seed: count,
  }) satisfies v.GenericSchema<MoveReply>;

  const Table = v.object({
    id: about(v.string(), "What the table holds, the same in every language."),
    caption: v.string(),
    columns: v.array(v.string()),
    rows: v.array(
      v.object({
        cells: about(v.array(v.union([v.string(), count])), "One for each column. The first names the row."),
        marked: about(v.array(count), "The indexes of the cells that the argument turns on."),
      }),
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
      groups: about(groups, "For each of the first piles, how to split it to see the argument."),
    }),
    rules: v.string(),
  }) satisfies v.GenericSchema<AnalysisReply>;

  const Problem = v.object({
    title: v.string(),
    status: count,
    detail: about(v.string(), "What to change."),
    code: v.picklist(Object.keys(STATUS) as ErrorCode[]),
    errors: v.optional(v.array(v.object({ field: v.string(), message: v.string() }))),
  }) satisfies v.GenericSchema<Problem>;

  const BatchReply = v.array(v.union([MoveReply, v.object({ error: Problem })]));
  return { Position, TimedMove, RatedMove, MoveReply, Table, AnalysisReply, Problem, BatchReply };
}
