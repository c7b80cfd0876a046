/** Why a question to the service or the engine got no answer. */
export class Failure extends Error {
  /** One of the service's codes, or `network`, `timeout` or `bad_reply`. */
  readonly code: string;
  /** The HTTP status, if there was one. The engine's refusals have 400, as the service's do. */
  readonly status: number | undefined;

  constructor(code: string, message: string, status?: number) {
    super(message);
    this.code = code;
    this.status = status;
  }

  /** The question arrived, and was turned down. */
  get isRefusal(): boolean {
    return this.status === 400;
  }

  /** Nothing came back at all. */
  get isSilence(): boolean {
    return this.code === "network" || this.code === "timeout";
  }

  /** Asking again is no use after a refusal, or at an address that has no service. */
  get canRetry(): boolean {
    return !this.isRefusal && this.status !== 404;
  }
}
