/** What is wrong with a set-up, or worth a warning. */
import { MAX_DEALT } from "../../../src/core/limits.js";
import type { Fault } from "../../../src/core/rules.js";
import type { Text } from "../../../src/core/text.js";
import { isFault } from "../../../src/games/set-up.js";
import { type Get, must, whole } from "../../common/attributes.js";
import { readDeal } from "../../common/deal.js";
import type { Ask, Failure } from "../../common/service.js";
import { readStart } from "../../lesson/setup-form.js";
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
const NO_TABLE: Text = {
  en: "must be one or two numbers for a table.",
  zh: "只能是一个或两个数，才能画成胜负表。",
};
const TOO_LARGE: Text = {
  en: "must be smaller: this is too much to work out.",
  zh: "太大了，算不出来，请改小一些。",
};
const NO_DEAL: Text = {
  en: "must change: no deal can be found with these rules.",
  zh: "需要改一改：按这些规则出不了题。",
};

/** What can be told at once. */
export function findFault(get: Get, { shown, isDealt }: Context): Fault | undefined {
  try {
    const { piles } = must(readStart(get));
    readDeal(get);
    whole(get, "count", 1, MAX_DEALT);
    const hasTable = !shown.includes("table") || isDealt || piles.length <= 2;
    return hasTable ? undefined : { field: "piles", says: NO_TABLE };
  } catch (fault) {
    if (isFault(fault)) return fault;
    throw fault;
  }
}

/** What only the solver can tell, of a set-up with no fault: it is asked what the elements will ask. */
export async function askAbout(get: Get, context: Context, ask: Ask, signal: AbortSignal): Promise<Findings> {
  const { shown, hasGame, hasComputer, isDealt } = context;
  const position = must(readStart(get));
  const refusal =
    (field: string, says: Text) =>
    (failure: Failure): never => {
      throw failure.status === 400 ? { field, says } : failure;
    };
  try {
    if (isDealt || shown.includes("quiz")) {
      const request = { ...readDeal(get), count: whole(get, "count", 1), seed: 0 };
      await ask("deal", request, () => true, signal).catch(refusal("most", NO_DEAL));
    }
    if (isDealt) return {};
    if (shown.includes("table"))
      await ask("table", position, () => true, signal).catch(refusal("piles", TOO_LARGE));
    const { verdict, best } = await ask("move", position, (reply) => reply, signal).catch(
      refusal("piles", TOO_LARGE),
    );
    if (hasComputer && (verdict === "win") === (get("first") === "computer")) return { warning: CANNOT_WIN };
    return hasGame && verdict === "win" && best?.over ? { warning: WON_AT_ONCE } : {};
  } catch (thrown) {
    // A service that does not answer says nothing of the set-up, and is the preview's to report.
    return isFault(thrown) ? { fault: thrown } : {};
  }
}
