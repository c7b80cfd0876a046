import type { Properties } from "./schema.js";

export interface Outcome {
  reply: object;
  text: string;
}

export interface Tool {
  name: string;
  title: string;
  /** What is its own in its description. */
  about: string;
  /** Of its arguments, none of which is always required. */
  properties(): Properties;
  _meta?: object;
  /** It refuses by throwing a `BeanstoneError`. `base` is the service's address, with its last slash. */
  run(request: Record<string, unknown>, base: string): Outcome;
}
