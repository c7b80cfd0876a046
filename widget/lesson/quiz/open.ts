/** Opening a quiz: finding its starts, and taking up whatever work there is already. */
import { Fault, orFault } from "../../../src/core/fault.js";
import type { QuizSetup } from "../../../src/setup/quiz.js";
import { readResults, readResultsSoFar } from "../../../src/setup/results.js";
import { checkSent } from "../../../src/setup/start.js";
import type { DealReply } from "../../../src/types.js";
import { seedIn } from "../kept-work.js";
import { type Paper, QuizController, type QuizHost, type Work } from "./controller.js";

/** All that decides which quiz is opened. */
export interface QuizRequest extends Pick<QuizSetup, "deal" | "deals" | "results"> {
  /** With `seed="daily"`, kept work may be of an earlier day, and then has that day's seed. */
  isDaily: boolean;
}

/**
 * `kept` is an earlier controller's `progress`, or empty. If it is damaged the quiz starts again, and says so.
 * Damaged `results` throw their `Fault`, since there is nothing else to show.
 */
export async function openQuiz(
  request: QuizRequest,
  kept: URLSearchParams,
  host: QuizHost,
  signal?: AbortSignal,
): Promise<QuizController> {
  const { deal, deals, results, isDaily } = request;
  const keptSeed = seedIn(kept);
  const seed = isDaily ? (keptSeed ?? deal.seed) : (deal.seed ?? keptSeed);
  const read = (reply: DealReply): Paper | false => paperIn(reply, deal.count);
  const paper = deals ? { starts: deals } : await host.ask("deal", { ...deal, seed }, read, signal);

  if (results) return new QuizController(paper, host, { attempts: readResults(results, paper.starts) });
  const hasKeptWork = kept.toString().length > 0;
  if (!hasKeptWork) return new QuizController(paper, host);
  const work = keptSeed === paper.seed && workIn(kept, paper);
  return new QuizController(paper, host, work || { attempts: [], wasDamaged: true });
}

/** Some games have fewer different starts than were asked for, and the quiz is then shorter. */
function paperIn({ positions, seed }: DealReply, asked = 1): Paper | false {
  const isSound = positions.length > 0 && positions.length <= asked && seed >= 0;
  return isSound && { starts: positions.map(checkSent), seed };
}

function workIn(kept: URLSearchParams, { starts }: Paper): Work | undefined {
  const attempts = orFault(() => readResultsSoFar(kept.get("results") ?? "", starts));
  if (attempts instanceof Fault) return undefined;
  return { attempts, isPlaying: kept.has("playing"), pupil: kept.get("pupil") ?? "" };
}
