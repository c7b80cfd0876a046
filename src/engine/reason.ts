/** An explanation as facts: the verdict, where each move leads, the game's own argument, and what to play. */
import type { Work } from "../core/work.js";
import type { FactOf, Working } from "../core/working/facts.js";
import { isRun, OPTIONS_LISTED } from "../core/working/reach.js";
import { legalMoves } from "../games/legal-moves.js";
import { after, amountAt } from "../games/referee.js";
import { type Move, type Position, RULES } from "../games/rules.js";
import { SOLVERS } from "../games/solvers.js";
import type { Judgement } from "./judge.js";
import type { FRAME_WORDS } from "./wording.js";

type FrameFact = FactOf<typeof FRAME_WORDS>;

/** A pile up to this size is small enough to think through a move at a time. */
const SMALL_PILE = 120;

export function reason(position: Position, { verdict, plies, best }: Judgement, work: Work): Working<Move> {
  const { game, piles, last } = position;
  if (!best) {
    const facts: FrameFact[] = [{ kind: "over", last }];
    const least = amountAt(position, 0);
    if (least > 1 && piles.some(Boolean)) facts.unshift({ kind: "tooFew", least });
    return { facts, sheets: [] };
  }

  const win = verdict === "win" ? { move: best, next: after(position, best) } : undefined;
  const working = SOLVERS[game].explain(position, { win, work });
  const opening: FrameFact[] = [{ kind: "verdict", verdict }, ...whereMovesLead(position, work)];
  const marks = { piles: [best.pile] };
  const isAnother = !!working.move && JSON.stringify(working.move) !== JSON.stringify(best);
  const closing: FrameFact[] = [];
  if (win) closing.push({ kind: "winBy", position, move: best, isAnother, marks });
  else if (plies !== null && plies > 1) closing.push({ kind: "holdOut", position, move: best, plies, marks });
  return { ...working, facts: [...opening, ...working.facts, ...closing] };
}

function whereMovesLead(position: Position, work: Work): FrameFact[] {
  const { game, piles } = position;
  const rules = RULES[game];
  // A field of its own multiplies a game's moves.
  const most = Object.keys(rules.moveFields).length > 0 ? OPTIONS_LISTED : SMALL_PILE;
  if (piles.length > 1 || rules.extent(position)[0] > most) return [];

  const results = new Map<string, Position>();
  for (const move of legalMoves(position)) {
    const next = after(position, move);
    const key = `${next.piles.slice().sort()}`;
    if (!results.has(key)) results.set(key, next);
  }
  const nexts = [...results.values()];
  const options = nexts.map((next) => next.piles);
  if (options.length > OPTIONS_LISTED && !isRun(options)) return [];
  const winning = nexts.filter((next) => SOLVERS[game].isLost(next, work)).map((next) => next.piles);
  return [{ kind: "reach", from: piles[0], options, winning, marks: { piles: [0] } }];
}
