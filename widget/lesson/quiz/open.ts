/** Opening a quiz: finding its starts, and taking up whatever work there is already. */
import { Fault } from "../../../src/core/fault.js";
import { type Attributes, tidy } from "../../../src/setup/attributes.js";
import { type QuizSetup, readQuiz } from "../../../src/setup/quiz.js";
import { paperAttributes, readResults, readResultsSoFar } from "../../../src/setup/results.js";
import { attemptsIn, newSittingId, readSitting } from "../../../src/setup/sitting.js";
import { checkSent } from "../../../src/setup/start.js";
import type { DealReply } from "../../../src/types.js";
import { seedIn } from "../kept-work.js";
import { type Paper, QuizController, type QuizHost, type Work } from "./controller.js";

/** All that decides which quiz is opened. */
export interface QuizRequest extends Pick<QuizSetup, "deal" | "deals" | "results"> {
  /** With `seed="daily"`, kept work may be of an earlier day, and then has that day's seed. */
  isDaily: boolean;
  /** The attribute `target`, as it was typed. */
  typedTarget: string | undefined;
}

type Questions = Pick<QuizSetup, "deal" | "deals">;

/** Kept work names its own questions, and can be checked only once they have been dealt. Either step may throw. */
interface Kept {
  questions: Questions;
  workOn(paper: Paper): Work;
}

/**
 * `kept` is the code of an earlier sitting, if there is one. If it is damaged the quiz starts again, and says so.
 * Damaged `results` throw their `Fault`, since there is nothing else to show.
 */
export async function openQuiz(
  request: QuizRequest,
  kept: string | undefined,
  host: QuizHost,
  signal?: AbortSignal,
): Promise<QuizController> {
  async function paperOf({ deal, deals }: Questions): Promise<Paper> {
    const read = (reply: DealReply): Pick<DealReply, "positions" | "seed"> | false =>
      dealtIn(reply, deal.count);
    const { positions, seed } = deals ? { positions: deals } : await host.ask("deal", deal, read, signal);
    return { starts: positions, attributes: asText(paperAttributes({ deal, deals }, seed)) };
  }

  if (request.results) {
    const paper = await paperOf(request);
    return new QuizController(paper, host, { id: 0, attempts: readResults(request.results, paper.starts) });
  }
  if (kept !== undefined) {
    try {
      const { questions, workOn } = kept.includes("results=")
        ? keptAsQuery(kept, request)
        : keptAsCode(kept, request);
      const paper = await paperOf(questions);
      return new QuizController(paper, host, workOn(paper));
    } catch (thrown) {
      if (!(thrown instanceof Fault)) throw thrown;
    }
  }
  const noWork = { id: newSittingId(), attempts: [], wasDamaged: kept !== undefined };
  return new QuizController(await paperOf(request), host, noWork);
}

function keptAsCode(code: string, request: QuizRequest): Kept {
  const sitting = readSitting(code);
  const questions = readQuiz(sitting.quiz);
  if (questions.deal.game !== request.deal.game) throw misfit("game");
  const { id, pupil, finishedAt, stage } = sitting;
  const isPlaying = stage === "playing";
  return {
    questions,
    workOn: ({ starts }) => ({ id, pupil, finishedAt, isPlaying, attempts: attemptsIn(sitting, starts) }),
  };
}

/** People have saved addresses from before there were codes: `seed=7&results=…&playing=1&pupil=Ann`. */
function keptAsQuery(query: string, { deal, deals, isDaily, typedTarget }: QuizRequest): Kept {
  const kept = new URLSearchParams(query);
  const seed = seedIn(kept);
  const expected = isDaily ? seed : (deal.seed ?? seed);
  if (!deals && (seed === undefined || seed !== expected)) throw misfit("seed");
  const workOn = ({ starts }: Paper): Work => {
    const attempts = readResultsSoFar(kept.get("results") ?? "", starts);
    const isPlaying = kept.has("playing");
    // It may have been handed in already, as a link with no number.
    const isFinished = !isPlaying && attempts.length === starts.length;
    return { id: isFinished ? 0 : newSittingId(), attempts, isPlaying, pupil: kept.get("pupil") ?? "" };
  };
  // In these addresses the game's name never set its target: 抢三十 was played to 21.
  const questions = readQuiz({ ...asText(paperAttributes({ deal, deals }, seed)), target: typedTarget });
  return { questions, workOn };
}

function misfit(field: string): Fault {
  return new Fault(field, { en: "is not this quiz's.", zh: "不是这份测验的。" });
}

/** Some games have fewer different starts than were asked for, and the quiz is then shorter. */
function dealtIn({ positions, seed }: DealReply, asked = 1): Pick<DealReply, "positions" | "seed"> | false {
  const isSound = positions.length > 0 && positions.length <= asked && seed >= 0;
  return isSound && { positions: positions.map(checkSent), seed };
}

function asText(values: object): Attributes {
  return tidy(Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value?.toString()])));
}
