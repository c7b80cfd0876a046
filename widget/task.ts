const TIMEOUT_MS = 10_000;

/** Work that can be called off. Once it is, every wait throws, so the code after it never runs. */
export class Task extends AbortController {
  async wait<T>(promise: Promise<T>): Promise<T> {
    const result = await new Promise<T>((resolve, reject) => {
      promise.then(resolve, reject);
      setTimeout(reject, TIMEOUT_MS, { code: "timeout", message: "The answer is too slow." });
    });
    this.signal.throwIfAborted();
    return result;
  }

  sleep(ms: number): Promise<unknown> {
    return this.wait(new Promise((resolve) => setTimeout(resolve, ms)));
  }
}
