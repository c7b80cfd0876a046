import { Failure } from "./failure.js";

/** Work that waits for something, usually a request. It must pass `signal` on, so that it stops when cancelled. */
export type Job = (signal: AbortSignal) => Promise<void>;

/** The wait before the first automatic retry. Each later one is twice as long. */
const FIRST_RETRY_MS = 4000;

/**
 * Runs one job at a time. A new job cancels the one before, so a late reply can never land. A job that fails for
 * lack of a connection is run again by itself, when the browser is back online or after a wait.
 */
export class Runner {
  isWaiting = false;
  /** Why the last job failed, until another is run. */
  failure: Failure | undefined;
  readonly #changed: () => void;
  #job: Job | undefined;
  #cancelling: AbortController | undefined;
  #silencesInARow = 0;

  /** `changed` is called once a job has begun, and again when it has ended or failed. */
  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Anything but a `Failure` that the job throws is a bug, and is left unhandled. */
  async run(job: Job): Promise<void> {
    this.cancel();
    this.#job = job;
    this.#cancelling = new AbortController();
    const { signal } = this.#cancelling;
    this.isWaiting = true;
    try {
      const running = job(signal);
      this.#changed();
      await running;
    } catch (thrown) {
      if (signal.aborted) return;
      if (!(thrown instanceof Failure)) throw thrown;
      this.failure = thrown;
    }
    if (signal.aborted) return;
    this.isWaiting = false;
    if (this.failure?.isSilence) this.#retryLater(signal);
    else this.#silencesInARow = 0;
    this.#changed();
  }

  /** Runs the last job again. */
  readonly retry = (): void => {
    if (this.#job) this.run(this.#job);
  };

  /** Drops the job, its failure and any retry that is due. It does not call `changed`. */
  cancel(): void {
    this.#cancelling?.abort();
    this.#job = undefined;
    this.failure = undefined;
    this.isWaiting = false;
  }

  #retryLater(signal: AbortSignal): void {
    const timer = setTimeout(this.retry, FIRST_RETRY_MS * 2 ** this.#silencesInARow);
    this.#silencesInARow++;
    signal.addEventListener("abort", () => clearTimeout(timer));
    // Outside a browser there is no such event.
    globalThis.addEventListener?.("online", this.retry, { signal });
  }
}
