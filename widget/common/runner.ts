import { Failure } from "./failure.js";

/** Work that waits for something, usually a request. It must pass `signal` on, so that it stops when cancelled. */
export type Job = (signal: AbortSignal) => Promise<void>;

/** From the start of one try to the start of the next. It doubles from the first to the longest. */
const FIRST_GAP_MS = 2500;
const LONGEST_GAP_MS = 10_000;

/**
 * Runs one job at a time. A new job cancels the one before, so a late reply can never land. A job that fails is
 * tried until it succeeds, unless it was refused.
 */
export class Runner {
  isWaiting = false;
  /** Why the job failed. It stays through the automatic tries, so that its message is shown and read out once. */
  failure: Failure | undefined;
  readonly #changed: () => void;
  #job: Job | undefined;
  #cancelling: AbortController | undefined;

  /** `changed` is called once a job has begun, and again when it has ended or failed. */
  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Anything but a `Failure` that the job throws is a bug, and is left unhandled. */
  run(job: Job): Promise<void> {
    this.cancel();
    this.#job = job;
    return this.#try(job, FIRST_GAP_MS);
  }

  /** Runs the last job again. */
  readonly retry = (): void => {
    if (this.#job) this.run(this.#job);
  };

  /** Drops the job, its failure and any try that is due. It does not call `changed`. */
  cancel(): void {
    this.#cancelling?.abort();
    this.#job = undefined;
    this.failure = undefined;
    this.isWaiting = false;
  }

  async #try(job: Job, gap: number): Promise<void> {
    this.#cancelling?.abort();
    this.#cancelling = new AbortController();
    const { signal } = this.#cancelling;
    const nextAt = Date.now() + gap;
    let failure: Failure | undefined;
    this.isWaiting = true;
    try {
      const running = job(signal);
      this.#changed();
      await running;
    } catch (thrown) {
      if (signal.aborted) return;
      if (!(thrown instanceof Failure)) throw thrown;
      failure = thrown;
    }
    if (signal.aborted) return;
    this.isWaiting = false;
    this.failure = failure;
    if (failure && !failure.isRefusal)
      whenWorthTrying(nextAt, signal, () => this.#try(job, Math.min(2 * gap, LONGEST_GAP_MS)));
    this.#changed();
  }
}

/** That is at `time`, when the browser is back online, or when the tab is shown again; but never in a hidden tab. */
function whenWorthTrying(time: number, signal: AbortSignal, tryAgain: () => void): void {
  // Outside a browser there is no document, and there are no such events.
  const tryIfSeen = (): void => {
    if (!signal.aborted && !globalThis.document?.hidden) tryAgain();
  };
  setTimeout(tryIfSeen, time - Date.now());
  for (const event of ["online", "visibilitychange"])
    globalThis.addEventListener?.(event, tryIfSeen, { signal });
}
