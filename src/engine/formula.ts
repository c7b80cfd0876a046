/** An explanation in a textbook's terms: the game's theorem, worked as far as the move that the words give. */
import type { Budget } from "../core/budget.js";
import type { Lang, Text } from "../core/text.js";
import type { Fact } from "../core/working/facts.js";
import { type Line, remarked } from "../core/working/lines.js";
import type { Voice } from "../games/describe.js";
import { after, isOver } from "../games/referee.js";
import { SOLVERS } from "../games/solvers.js";
import type { Formula, Position } from "../types.js";
import { FRAME_WORDS, tellMove } from "./wording.js";

const LOST: Text = { en: "so the player to move loses.", zh: "所以轮到走的一方必败。" };

export function toFormula(
  position: Position,
  facts: Fact[],
  budget: Budget,
  lang: Lang,
  voice: Voice,
): Formula {
  const rule = SOLVERS[position.game].formula.rule(position, budget);
  const lines = isOver(position) ? [FRAME_WORDS.over(position)] : linesOf(position, facts, budget, voice);
  return { rule: rule[lang], lines: lines.map((line) => line[lang]) };
}

function linesOf(position: Position, facts: Fact[], budget: Budget, voice: Voice): Line[] {
  const move = facts.find(({ shows }) => shows?.move)?.shows?.move;
  const win = move && { move, next: after(position, move) };
  const lines = SOLVERS[position.game].formula.lines(position, {
    win,
    isGrid: voice.board === "grid",
    budget,
  });
  const told = move && tellMove(position, move, voice);
  // It names the player, since a board also shows it for the position that a tried move would leave the opponent.
  const conclusion = told
    ? { en: `so the player to move should ${told.en}.`, zh: `所以轮到走的一方要${told.zh}。` }
    : LOST;
  return [...lines.slice(0, -1), remarked(lines[lines.length - 1], conclusion)];
}
