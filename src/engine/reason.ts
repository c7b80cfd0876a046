/** An explanation as facts: the verdict, and then the game's own argument. */
import type { Budget } from "../core/budget.js";
import type { Fact, FactOf, Working } from "../core/working/facts.js";
import type { Voice } from "../games/describe.js";
import { after, amountAt, isOver } from "../games/referee.js";
import { type Position, RULES } from "../games/rules.js";
import { SOLVERS } from "../games/solvers.js";
import { hasOnlyLastMoves, type Judgement } from "./judge.js";
import type { FRAME_WORDS } from "./wording.js";

type FrameFact = FactOf<typeof FRAME_WORDS>;

export function reason(
  position: Position,
  { verdict, best }: Judgement,
  budget: Budget,
  { board }: Voice = {},
): Working {
  if (!best) return { facts: whyOver(position), sheets: [] };

  const win = verdict === "win" ? { move: best, next: after(position, best) } : undefined;
  const working = SOLVERS[position.game].explain(position, { win, isGrid: board === "grid", budget });
  const opening: FrameFact = { kind: "verdict", verdict };
  if (!win || !isOver(win.next)) return { ...working, facts: [opening, ...closed(position, working.facts)] };

  // A win in one move needs no theory.
  const facts: FrameFact[] = [
    opening,
    { kind: "finish", shows: { piles: [best.pile], move: best } },
    { kind: "finished", shows: { position: win.next } },
  ];
  return { ...working, facts };
}

function whyOver(position: Position): FrameFact[] {
  const { game, piles, last } = position;
  const least = amountAt(position, 0);
  const mayHaveRoomLeft = RULES[game].countsUp || piles.some(Boolean);
  const over: FrameFact = { kind: "over", last };
  return least > 1 && mayHaveRoomLeft ? [{ kind: "tooFew", least }, over] : [over];
}

/**
 * A game's argument closes with how the winner keeps answering. That would be untrue where the loser's next move
 * must end the game, so there the argument closes by saying so.
 */
function closed(position: Position, facts: Fact[]): Fact[] {
  const { tellsLastMove, shows } = facts[facts.length - 1];
  const left = shows?.position as Position | undefined;
  if (tellsLastMove || !hasOnlyLastMoves(left ?? position)) return facts;

  const closing: FrameFact = { kind: "lastMove", isWon: !!left, shows: { position: left } };
  // A reader who has only the last move left needs no theory.
  return left ? [...facts.slice(0, -1), closing] : [closing];
}
