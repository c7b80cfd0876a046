/** Each reply as a short text. Some hosts give their model nothing else, so it must be enough to go on with. */
import { describeMove } from "../games/describe.js";
import type { OperationName, ReplyTo } from "../http/operations.js";
import type * as Api from "../types.js";

export const SUMMARIES: { [Name in OperationName]: (reply: ReplyTo<Name>) => string } = {
  move,
  moves,
  analysis,
  table,
  review,
  deal,
};

/** How many winning moves, or mistakes, a text tells. */
const TOLD = 6;

const STARTS: Record<Api.Verdict, string> = {
  win: "The start was a win for player 1.",
  loss: "The start was a loss for player 1: against perfect play no move helps, and going second would have won.",
};

const json: (value: unknown) => string = JSON.stringify;
const lines = (...each: (string | false | null | undefined)[]): string => each.filter(Boolean).join("\n");

function inWords(position: Api.Position, made: Api.RatedMove): string {
  return made.text ?? describeMove(position, made).en;
}

function standing({ position, verdict, over }: Api.Assessment): string {
  return over
    ? `The game is over at ${json(position)}: whoever moved last has ${verdict === "win" ? "lost" : "won"}.`
    : `${json(position)} is a ${verdict} for the player to move.`;
}

function move(reply: Api.MoveReply): string {
  const { position, played, move: made, best, rules, winner, drawing, after } = reply;
  const answer = made &&
    best && [
      `The computer moves for that player: ${inWords(position, made)}. Its next is ${json(made.next)}.`,
      drawing?.next,
      made.verdict !== best.verdict && `At this level it missed the win: ${inWords(position, best)}.`,
    ];
  return lines(
    rules,
    played?.text && `The user played: ${played.text}.`,
    standing(reply),
    drawing?.position,
    ...(answer ?? []),
    winner && `That ends the game, and the computer ${winner === "computer" ? "wins" : "loses"}.`,
    after && !winner && moves({ ...after, rules: undefined }),
  );
}

function moves(reply: Api.MovesReply): string {
  const { moves: listed, more, verdict, rules } = reply;
  if (reply.over) return standing(reply);
  const recordsOf = (wanted: Api.Verdict): string =>
    listed.flatMap((each) => (each.verdict === wanted ? each.record : [])).join(" ");
  // A won position has a winning move, even if the list stops short of it.
  const noWin = verdict === "win" ? "only later ones. The tool move gives the best." : "none";
  return lines(
    rules,
    standing(reply),
    `${more ? `Only its first ${listed.length}` : "Its"} moves, as records (p2t3 takes 3 from the second pile):`,
    `Winning: ${recordsOf("win") || noWin}`,
    `Losing: ${recordsOf("loss") || (more ? "none of these" : "none")}`,
  );
}

function analysis(reply: Api.AnalysisReply): string {
  const { rules, explanation, winningCount, winning } = reply;
  const fastest = `Winning moves: ${winningCount}, fastest first: ${json(winning.slice(0, TOLD))}`;
  const { text, formula } = explanation;
  return lines(
    rules,
    standing(reply),
    text,
    formula?.rule,
    ...(formula?.lines ?? []),
    winningCount > 0 && fastest,
  );
}

function table({ position, rows, values }: Api.TableReply): string {
  const lost = (row: string): string =>
    [...row].flatMap((cell, size) => (cell === "L" ? size : [])).join() || "none";
  return lines(
    `In the table of ${json(position)}, these are lost for the player to move, and all others won:`,
    ...rows.map((row, size) => (position.piles.length > 1 ? `${size} with ${lost(row)}` : lost(row))),
    values && `Sprague–Grundy values from 0: ${values}`,
  );
}

function review({ turns, position, winner, record }: Api.ReviewReply): string {
  const mistakes = turns.filter(({ mistake }) => mistake);
  const told = mistakes.slice(-TOLD).map((turn) => {
    const [made, best] = [turn.move, turn.best].map((each) => inWords(turn.position, each));
    return `Move ${turns.indexOf(turn) + 1}, in ${json(turn.position)}: player ${turn.player} chose "${made}", but "${best}" wins.`;
  });
  return lines(
    turns.length > 0 && `From ${json(turns[0].position)}, the record is ${record}.`,
    turns.length > 0 && STARTS[turns[0].verdict],
    winner ? `Player ${winner} won.` : `Player ${(turns.length % 2) + 1} is to move in ${json(position)}.`,
    `Mistakes: ${mistakes.length}${mistakes.length > TOLD ? `, of which the last ${TOLD} follow` : ""}.`,
    ...told,
  );
}

function deal({ positions, seed }: Api.DealReply): string {
  return lines(`Dealt with seed ${seed}:`, ...positions.map((position) => json(position)));
}
