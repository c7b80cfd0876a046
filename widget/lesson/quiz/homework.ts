/** A quiz as far as the pupil has come. It knows nothing of the DOM. */

import { type Attempt, type Choice, readResults, writeResults } from "../../../src/setup/results.js";
import type { Position, Verdict } from "../../../src/types.js";
import type { History } from "../../common/history.js";

export class Homework {
  readonly starts: Position[];
  /** Of dealt starts. */
  readonly seed: number | undefined;
  /** One for each deal that has been begun. */
  attempts: Attempt[] = [];
  /** Of each deal, for whoever goes first. One is missing until it is known. */
  readonly verdicts: Verdict[] = [];
  pupil = "";
  /** The last attempt as it stood when its game came on the screen, until the pupil leaves that game. */
  inHand: Attempt | undefined;
  /** The game in hand as it ended, until another move is made in it. */
  ended: History | undefined;

  constructor(starts: Position[], seed?: number) {
    this.starts = starts;
    this.seed = seed;
  }

  /** The index of the deal on show, or their number at the end. */
  get at(): number {
    return this.attempts.length - (this.inHand ? 1 : 0);
  }

  /** All that `restore` needs, besides the deals. */
  get progress(): Record<string, unknown> {
    const { seed, attempts, inHand, pupil } = this;
    return { seed, results: writeResults(attempts), playing: inHand && 1, pupil };
  }

  /** It throws the `Fault` of text that has been damaged. */
  restore(progress: URLSearchParams): void {
    const results = progress.get("results");
    if (!results) return;
    this.attempts = readResults(results, this.starts.slice(0, results.split(" ").length));
    this.pupil = progress.get("pupil") ?? "";
    if (progress.has("playing")) this.resume();
  }

  choose(choice: Choice): void {
    this.attempts.push({
      start: this.starts[this.at],
      choice,
      record: "",
      help: { hint: 0, why: 0, undo: 0 },
    });
    this.resume();
  }

  /** For a game that is set up afresh, with the moves so far but no help counted. */
  resume(): void {
    this.inHand = this.attempts.at(-1);
    this.ended = undefined;
  }

  /**
   * Takes note of the game in hand. Going back in a lost game takes it up again, and the loss is gone; but
   * "Why?" goes back only to explain it.
   */
  follow(history: History): void {
    const { inHand } = this;
    if (!inHand) return;
    if (history.winner) this.ended = history;
    const { ended } = this;
    const { hint, why, undo } = history.help;
    const { record } = ended && why > ended.help.why && hint === ended.help.hint ? ended : history;
    const before = inHand.help;
    const help = { hint: before.hint + hint, why: before.why + why, undo: before.undo + undo };
    this.attempts[this.at] = { ...inHand, record, help };
  }
}
