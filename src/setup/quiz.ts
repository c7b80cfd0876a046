/** The set-up of `<beanstone-quiz>`. */
import { Fault, orFault } from "../core/fault.js";
import { MAX_DEALT } from "../core/limits.js";
import { plain } from "../core/plain.js";
import { clip } from "../core/quote.js";
import type { Text } from "../core/text.js";
import { REQUIRED } from "../games/set-up.js";
import type { DealRequest, Position } from "../types.js";
import type { Attributes } from "./attributes.js";
import { type Followed, readControls } from "./game.js";
import { pilesIn, wholeIn } from "./parse.js";
import { dealOf, playablePositionOf } from "./start.js";
import { isDealt, readDeal, readValues, type Values } from "./values.js";

/** The controls that a quiz can offer. The game's others would leave no trace. */
export const HELP = ["hint", "why", "undo"] as const;
const USUAL_COUNT = 5;

export type HelpKind = (typeof HELP)[number];

export interface QuizSetup {
  values: Values;
  /** A start like those that will be dealt. */
  sample: Position;
  /** What to ask of `/deal`, unless there are `deals`. It may give fewer starts than `count`, if no more exist. */
  deal: DealRequest;
  /** The teacher's own starts. */
  deals: Position[] | undefined;
  /** The help on offer. */
  help: HelpKind[];
  /** From a pupil's link. It can be read only once the starts are known: see `results.ts`. */
  results: string | undefined;
}

/** A quiz ignores `piles`. */
export function readQuiz(attributes: Attributes, followed?: Followed): QuizSetup {
  const values = readValues(attributes, followed?.values);
  const { start: sample, deal } = dealOf(values, readDeal(attributes));
  const deals = readOwnStarts(attributes, values);
  const count = wholeIn(attributes, "count", 1, MAX_DEALT) ?? USUAL_COUNT;
  const controls = readControls(attributes);
  const help = HELP.filter((kind) => controls.includes(kind));
  const { results } = attributes;
  if (results && !deals && deal.seed === undefined) throw new Fault("seed", REQUIRED);
  return { values, sample, deal: { ...deal, count, verdict: "any" }, deals, help, results };
}

/** Whether `deals` has any starts. If not, the questions come from the seed. */
export function hasOwnStarts(attributes: Attributes): boolean {
  return startsIn(attributes).length > 0;
}

/** `3,4,5/1,2,3` */
function startsIn({ deals = "" }: Attributes): string[] {
  return plain(deals).split("/").map(plain).filter(Boolean);
}

function readOwnStarts(attributes: Attributes, values: Values): Position[] | undefined {
  const texts = startsIn(attributes);
  if (texts.length === 0) return undefined;
  if (texts.length > MAX_DEALT)
    throw new Fault("deals", {
      en: `may have at most ${MAX_DEALT} starts.`,
      zh: `最多只能有 ${MAX_DEALT} 题。`,
    });
  return texts.map((piles, index) => {
    if (isDealt({ piles })) throw wrongStart(index, piles, { en: "must be numbers.", zh: "必须是数。" });
    const start = orFault(() => playablePositionOf(values, pilesIn({ piles })));
    if (!(start instanceof Fault)) return start;
    throw start.field === "piles" ? wrongStart(index, piles, start.says) : start;
  });
}

function wrongStart(index: number, text: string, { en, zh }: Text): Fault {
  return new Fault("deals", {
    en: `cannot be used: start ${index + 1}, "${clip(text)}", ${en} Put / between starts.`,
    zh: `的第 ${index + 1} 题“${clip(text)}”有误：${zh}各题之间请用 / 隔开。`,
  });
}
