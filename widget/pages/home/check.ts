/** What is wrong with a set-up, or worth a warning. */

import { Fault, orFault } from "../../../src/core/fault.js";
import { sum } from "../../../src/core/piles.js";
import type { Lang, Text } from "../../../src/core/text.js";
import { legalMoves } from "../../../src/games/legal-moves.js";
import { after, isOver } from "../../../src/games/referee.js";
import { RULES } from "../../../src/games/rules.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import { isDaily } from "../../../src/setup/daily.js";
import { readFirst } from "../../../src/setup/game.js";
import { hasOwnStarts, readQuiz } from "../../../src/setup/quiz.js";
import { readAll, withSharedDefaults } from "../../../src/setup/show.js";
import { readStart } from "../../../src/setup/start.js";
import { cornerOf, reachField, readTable } from "../../../src/setup/table.js";
import { isDealt, readValues } from "../../../src/setup/values.js";
import type { AnalysisReply, DealRequest, Move, Position, RatedMove } from "../../../src/types.js";
import type { Failure } from "../../common/failure.js";
import { MAX_DRAWN } from "../../common/piece.js";
import type { Ask } from "../../common/service.js";
import { type Choices, contextOf, toAttributes } from "./choices.js";
import type { Context } from "./options.js";

/** One of homework's starts, with its winning moves. It has none if the answer is to go second. */
export interface SolvedStart {
  start: Position;
  winning: Move[];
  winningCount: number;
  /** Which positions are lost. It is there only if the winning moves are too many to list. */
  theorem?: Text;
}

/** A fault stops the code from being copied. A warning does not. */
export interface Findings {
  fault?: Fault;
  warning?: Text;
  /** Of homework. */
  solved?: SolvedStart[];
}

const CANNOT_WIN: Text = {
  en: "The visitor cannot win from this start unless the computer slips. Change the numbers, or who starts.",
  zh: "只要电脑不出错，读者从这个开局就赢不了。可以改数目，或换一方先走。",
};
const WON_AT_ONCE: Text = {
  en: "Whoever starts can win this in one move. Change the numbers, or the last move.",
  zh: "先走的人一步就能赢。可以改数目，或改最后一步的输赢。",
};
const MAY_OUTGROW: Text = {
  en: "A deal may be too large for its table. Lower the largest in a deal.",
  zh: "随机出的题可能大得画不成胜负表。请把随机数目上限改小一些。",
};
const TOO_LARGE: Text = {
  en: "must be smaller: this is too much to work out.",
  zh: "太大了，算不出来，请改小一些。",
};
const NOT_FIXED: Text = {
  en: "must be a number, so that everyone gets the same questions.",
  zh: "必须是一个数，全班的题目才会一样。",
};
const NO_DEAL = new Fault("most", {
  en: "must change: no deal can be found with these rules.",
  zh: "需要改一改：按这些规则出不了题。",
});

/** The part of a set-up that findings depend on. */
export function subjectOf(choices: Choices): object {
  const { heading, piece, theme, lang, level, controls, mode, notation, ...solved } = toAttributes(choices);
  return { ...solved, shown: contextOf(choices).shown, homework: choices.homework };
}

/** As far as can be told with no solver. Piles that are dealt have no field to mend, but the deal has. */
export function faultOf(choices: Choices): Fault | undefined {
  const { shown, hasPiles, isHomework } = contextOf(choices);
  const attributes = toAttributes(choices);
  // The answers and the worksheet hold only for questions that never change.
  const isFixed = hasOwnStarts(attributes) || (attributes.seed && !isDaily(attributes));
  if (isHomework && !isFixed) return new Fault("seed", NOT_FIXED);
  const fault = orFault(() => {
    readAll(shown, attributes);
    // A table would show only the first two piles of a larger deal, which is of no use to its reader.
    if (shown.includes("table") && isDealt(attributes)) readTable(attributes);
  });
  if (!fault) return undefined;
  return fault.field === "piles" && !hasPiles ? NO_DEAL : fault;
}

function mayOutgrowTable(sample: Position, { most, pileCount = 1 }: DealRequest): boolean {
  const largest = most && RULES[sample.game].resize(sample, Array(pileCount).fill(most));
  return !!largest && orFault(() => cornerOf(largest)) instanceof Fault;
}

/** Whether the game ends with this move or, whatever the reply, with the next. */
function endsAtOnce({ next }: RatedMove): boolean {
  const isSmall = sum(next.piles) <= MAX_DRAWN;
  return isOver(next) || (isSmall && legalMoves(next).every((reply) => isOver(after(next, reply))));
}

/** A refusal becomes this fault. */
function refusedAs(fault: Fault): (failure: Failure) => never {
  return (failure) => {
    throw failure.isRefusal ? fault : failure;
  };
}

/**
 * What only the solver can tell, of a set-up with no fault: it is asked what the elements will ask. If it does not
 * answer, there are no findings.
 */
export async function askAbout(choices: Choices, ask: Ask): Promise<Findings | undefined> {
  const context = contextOf(choices);
  const attributes = withSharedDefaults(context.shown, toAttributes(choices));
  try {
    const warning = await askAboutStart(attributes, context, ask);
    if (!context.shown.includes("quiz")) return { warning };
    const { deal, deals } = readQuiz(attributes);
    const starts = deals ?? (await dealFor(deal, ask));
    const isShort = !deals && starts.length < Number(deal.count);
    const solved = context.isHomework
      ? await Promise.all(starts.map((start) => solve(start, ask)))
      : undefined;
    return { warning: isShort ? fewerQuestions(starts.length) : warning, solved };
  } catch (thrown) {
    return thrown instanceof Fault ? { fault: thrown } : undefined;
  }
}

/** With no seed of its own it asks for a fixed one, so that the findings do not flicker. */
function dealFor(request: DealRequest, ask: Ask): Promise<Position[]> {
  const seeded = { ...request, seed: request.seed ?? 0 };
  return ask("deal", seeded, ({ positions }) => positions).catch(refusedAs(NO_DEAL));
}

async function solve(start: Position, ask: Ask): Promise<SolvedStart> {
  const analyse = (lang: Lang): Promise<AnalysisReply> =>
    ask("analysis", { ...start, lang }, (reply) => reply).catch(refusedAs(new Fault("deals", TOO_LARGE)));
  const english = await analyse("en");
  const { winning, winningCount } = english;
  if (winning.length === winningCount) return { start, winning, winningCount };
  const [en, zh] = [english, await analyse("zh")].map(({ explanation }) => explanation.formula?.rule ?? "");
  return { start, winning, winningCount, theorem: { en, zh } };
}

/** The warning, if there is one, about where the game and its table begin. */
async function askAboutStart(attributes: Attributes, context: Context, ask: Ask): Promise<Text | undefined> {
  const { shown, hasGame, hasComputer, hasPiles } = context;
  const { start: sample, deal } = readStart(attributes, readValues(attributes));
  const needed = readFirst(attributes) === "computer" ? "loss" : "win";
  const [start] = deal ? await dealFor({ ...deal, verdict: needed }, ask) : [sample];
  if (shown.includes("table")) {
    if (deal && mayOutgrowTable(sample, deal)) return MAY_OUTGROW;
    const field = deal ? "most" : reachField(start);
    await ask("table", start, () => true).catch(refusedAs(new Fault(field, TOO_LARGE)));
  }
  if (!hasPiles) return undefined;
  const { verdict, best } = await ask("move", start, (reply) => reply).catch(
    refusedAs(new Fault("piles", TOO_LARGE)),
  );
  if (hasComputer && verdict !== needed) return CANNOT_WIN;
  return hasGame && verdict === "win" && best && endsAtOnce(best) ? WON_AT_ONCE : undefined;
}

function fewerQuestions(count: number): Text {
  return {
    en: `These rules give only ${count} different ${count === 1 ? "question" : "questions"}, so that is how many the quiz has.`,
    zh: `按这些规则只能出 ${count} 道不同的题，所以测验只有 ${count} 题。`,
  };
}
