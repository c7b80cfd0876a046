/** Why a question to the service or the engine got no answer. */
export class Failure extends Error {
  /** One of the service's codes, or `network`, `timeout` or `bad_reply`. */
  readonly code: string;
  /** The question arrived, and was turned down. It is the one failure after which asking again is no use. */
  readonly isRefusal: boolean;

  constructor(code: string, message: string, isRefusal = false) {
    super(message);
    this.code = code;
    this.isRefusal = isRefusal;
  }

  /** Nothing came back at all. */
  get isSilence(): boolean {
    return this.code === "network" || this.code === "timeout";
  }
}
