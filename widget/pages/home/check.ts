/** What is wrong with a set-up, or worth a warning. */

import { attempt, Fault } from "../../../src/core/fault.js";
import { sum } from "../../../src/core/piles.js";
import type { Text } from "../../../src/core/text.js";
import { legalMoves } from "../../../src/games/legal-moves.js";
import { after, isOver } from "../../../src/games/referee.js";
import { RULES } from "../../../src/games/rules.js";
import { readFirst } from "../../../src/setup/game.js";
import { readQuiz } from "../../../src/setup/quiz.js";
import { readAll, withSharedDefaults } from "../../../src/setup/show.js";
import { readStart } from "../../../src/setup/start.js";
import { cornerOf, reachField, readTable } from "../../../src/setup/table.js";
import { isDealt, readValues } from "../../../src/setup/values.js";
import type { DealRequest, Position, RatedMove } from "../../../src/types.js";
import { MAX_DRAWN } from "../../common/piece.js";
import type { Ask, Failure } from "../../common/service.js";
import { type Choices, contextOf, toAttributes } from "./choices.js";

/** A fault stops the code from being copied. A warning does not. */
export interface Findings {
  fault?: Fault;
  warning?: Text;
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
const NO_DEAL = new Fault("most", {
  en: "must change: no deal can be found with these rules.",
  zh: "需要改一改：按这些规则出不了题。",
});

/** The part of a set-up that findings depend on, as text to compare. */
export function subjectOf(choices: Choices): string {
  const { heading, piece, theme, lang, level, controls, mode, ...solved } = toAttributes(choices);
  return JSON.stringify([solved, contextOf(choices).shown]);
}

/** As far as can be told with no solver. Piles that are dealt have no field to mend, but the deal has. */
export function faultOf(choices: Choices): Fault | undefined {
  const { shown, hasPiles } = contextOf(choices);
  const attributes = toAttributes(choices);
  const fault = attempt(() => {
    readAll(shown, attributes);
    // A table would show only the first two piles of a larger deal, which is of no use to its reader.
    if (shown.includes("table") && isDealt(attributes)) readTable(attributes);
  });
  if (!fault) return undefined;
  return fault.field === "piles" && !hasPiles ? NO_DEAL : fault;
}

function mayOutgrowTable(sample: Position, { most, pileCount = 1 }: DealRequest): boolean {
  const largest = most && RULES[sample.game].resize(sample, Array(pileCount).fill(most));
  return !!largest && attempt(() => cornerOf(largest)) instanceof Fault;
}

/** Whether the game ends with this move or, whatever the reply, with the next. */
function endsAtOnce({ next }: RatedMove): boolean {
  const isSmall = sum(next.piles) <= MAX_DRAWN;
  return isOver(next) || (isSmall && legalMoves(next).every((reply) => isOver(after(next, reply))));
}

/** A refusal becomes this fault. */
function refusedAs(fault: Fault): (failure: Failure) => never {
  return (failure) => {
    throw failure.status === 400 ? fault : failure;
  };
}

/** What only the solver can tell, of a set-up with no fault: it is asked what the elements will ask. */
export async function askAbout(choices: Choices, ask: Ask): Promise<Findings> {
  const { shown, hasGame, hasComputer, hasPiles } = contextOf(choices);
  const attributes = withSharedDefaults(shown, toAttributes(choices));
  const { start: position, deal: dealt } = readStart(attributes, readValues(attributes));
  const needed = readFirst(attributes) === "computer" ? "loss" : "win";
  const deal = (request: DealRequest): Promise<Position> =>
    ask("deal", { ...request, seed: 0 }, ({ positions }) => positions[0]).catch(refusedAs(NO_DEAL));
  try {
    const start = dealt ? await deal({ ...dealt, verdict: needed }) : position;
    if (shown.includes("quiz") && !attributes.deals) await deal(readQuiz(attributes).deal);
    if (shown.includes("table")) {
      if (dealt && mayOutgrowTable(position, dealt)) return { warning: MAY_OUTGROW };
      const field = dealt ? "most" : reachField(start);
      await ask("table", start, () => true).catch(refusedAs(new Fault(field, TOO_LARGE)));
    }
    if (!hasPiles) return {};
    const { verdict, best } = await ask("move", position, (reply) => reply).catch(
      refusedAs(new Fault("piles", TOO_LARGE)),
    );
    if (hasComputer && verdict !== needed) return { warning: CANNOT_WIN };
    return hasGame && verdict === "win" && best && endsAtOnce(best) ? { warning: WON_AT_ONCE } : {};
  } catch (thrown) {
    // A service that does not answer says nothing of the set-up, and is the preview's to report.
    return thrown instanceof Fault ? { fault: thrown } : {};
  }
}
