/** A quiz's questions and their answers, from the engine in the page. A link is never asked who was right. */
import { toMove } from "../../../src/games/referee.js";
import { deal, solve } from "../../../src/index.js";
import { toQuery } from "../../../src/setup/link.js";
import type { QuizSetup } from "../../../src/setup/quiz.js";
import { type Choice, paperAttributes, rightChoice } from "../../../src/setup/results.js";
import type { Move, Position } from "../../../src/types.js";
import { isEqual } from "../../common/equal.js";

export interface Question {
  start: Position;
  answer: Choice;
  /** A winning first move, where the answer is to go first. */
  winning: Move | undefined;
}

/** Deals and solves each quiz once, however many pupils did it. */
export class QuestionSets {
  /** By the query that deals them. */
  readonly #known = new Map<string, Question[]>();

  /** Links that have the same questions get the very same list, however they are written. It may throw a `BeanstoneError`. */
  of(setup: QuizSetup): Question[] {
    const query = toQuery(paperAttributes(setup, setup.deal.seed));
    const questions = this.#known.get(query) ?? this.#workOut(setup);
    this.#known.set(query, questions);
    return questions;
  }

  #workOut(setup: QuizSetup): Question[] {
    const starts = setup.deals ?? deal(setup.deal).positions;
    const hasTheseStarts = (known: Question[]): boolean =>
      known.length === starts.length && known.every(({ start }, index) => isEqual(start, starts[index]));
    return [...this.#known.values()].find(hasTheseStarts) ?? starts.map(questionAt);
  }
}

function questionAt(start: Position): Question {
  const { verdict, best } = solve(start);
  const winning = verdict === "win" && best ? toMove(start, best) : undefined;
  return { start, answer: rightChoice(verdict), winning };
}
