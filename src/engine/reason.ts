/** An explanation as facts: the verdict, and then the game's own argument. */
import type { Budget } from "../core/budget.js";
import type { FactOf, Working } from "../core/working/facts.js";
import type { Voice } from "../games/describe.js";
import { after, amountAt, isOver } from "../games/referee.js";
import { type Position, RULES } from "../games/rules.js";
import { SOLVERS } from "../games/solvers.js";
import type { Judgement } from "./judge.js";
import type { FRAME_WORDS } from "./wording.js";

type FrameFact = FactOf<typeof FRAME_WORDS>;

export function reason(
  position: Position,
  { verdict, best }: Judgement,
  budget: Budget,
  { board }: Voice = {},
): Working {
  const { game, piles, last } = position;
  if (!best) {
    const facts: FrameFact[] = [{ kind: "over", last }];
    const least = amountAt(position, 0);
    if (least > 1 && (RULES[game].countsUp || piles.some(Boolean))) facts.unshift({ kind: "tooFew", least });
    return { facts, sheets: [] };
  }

  const win = verdict === "win" ? { move: best, next: after(position, best) } : undefined;
  const working = SOLVERS[game].explain(position, { win, isGrid: board === "grid", budget });
  const opening: FrameFact = { kind: "verdict", verdict };
  if (!win || !isOver(win.next)) return { ...working, facts: [opening, ...working.facts] };

  // A win in one move needs no theory.
  const facts: FrameFact[] = [
    opening,
    { kind: "finish", shows: { piles: [best.pile], move: best } },
    { kind: "finished", shows: { position: win.next } },
  ];
  return { ...working, facts };
}
