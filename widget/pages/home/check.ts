/** What is wrong with a set-up, or worth a warning. */
import { sum } from "../../../src/core/piles.js";
import type { Fault } from "../../../src/core/rules.js";
import type { Text } from "../../../src/core/text.js";
import { legalMoves } from "../../../src/games/legal-moves.js";
import { after, isOver } from "../../../src/games/referee.js";
import { isFault } from "../../../src/games/set-up.js";
import type { DealRequest, Position, RatedMove } from "../../../src/types.js";
import type { Get } from "../../common/attributes.js";
import { MAX_DRAWN } from "../../common/piece.js";
import type { Ask, Failure } from "../../common/service.js";
import { reachField, readQuiz, suitTable } from "../../setup/lessons.js";
import { readStart } from "../../setup/start.js";
import { type Choices, contextOf, toAttributes } from "./choices.js";
import type { Context } from "./options.js";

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
const TOO_LARGE: Text = {
  en: "must be smaller: this is too much to work out.",
  zh: "太大了，算不出来，请改小一些。",
};
const NO_DEAL: Text = {
  en: "must change: no deal can be found with these rules.",
  zh: "需要改一改：按这些规则出不了题。",
};

/** The part of a set-up that findings depend on, as text to compare. */
export function subjectOf(choices: Choices): string {
  const { heading, piece, theme, lang, level, controls, mode, ...solved } = toAttributes(choices);
  return JSON.stringify([solved, contextOf(choices).shown]);
}

/** Whether the game ends with this move or, whatever the reply, with the next. */
function endsAtOnce({ next }: RatedMove): boolean {
  const isSmall = sum(next.piles) <= MAX_DRAWN;
  return isOver(next) || (isSmall && legalMoves(next).every((reply) => isOver(after(next, reply))));
}

/** A refusal becomes this fault. */
function refusedAs(field: string, says: Text): (failure: Failure) => never {
  return (failure) => {
    throw failure.status === 400 ? { field, says } : failure;
  };
}

/** What only the solver can tell, of a set-up with no fault: it is asked what the elements will ask. */
export async function askAbout(get: Get, context: Context, ask: Ask): Promise<Findings> {
  const { shown, hasGame, hasComputer, hasPiles, isDealt } = context;
  const { start: position, deal: dealt } = readStart(shown.includes("table") ? suitTable(get) : get);
  const needed = get("first") === "computer" ? "loss" : "win";
  const deal = (request: DealRequest): Promise<Position> =>
    ask("deal", { ...request, seed: 0 }, ({ positions }) => positions[0]).catch(refusedAs("most", NO_DEAL));
  try {
    const start = isDealt ? await deal({ ...dealt, verdict: needed }) : position;
    if (shown.includes("quiz")) await deal(readQuiz(get).deal);
    if (shown.includes("table")) {
      await ask("table", start, () => true).catch(refusedAs(isDealt ? "most" : reachField(start), TOO_LARGE));
    }
    if (!hasPiles) return {};
    const { verdict, best } = await ask("move", position, (reply) => reply).catch(
      refusedAs("piles", TOO_LARGE),
    );
    if (hasComputer && verdict !== needed) return { warning: CANNOT_WIN };
    return hasGame && verdict === "win" && best && endsAtOnce(best) ? { warning: WON_AT_ONCE } : {};
  } catch (thrown) {
    // A service that does not answer says nothing of the set-up, and is the preview's to report.
    return isFault(thrown) ? { fault: thrown } : {};
  }
}
