import type { Budget } from "../core/budget.js";
import type { Keys } from "../input/keys.js";
import type { Arguments } from "./arguments.js";
import type { Properties } from "./schema.js";

/** For the description of every other tool. */
export const RULES_ARE_IN_MOVE = "The tool move has the rules of the games, such as Nim.";

/** What a request brings to the tool that it calls. */
export interface Caller {
  /** The address at which it reached the service, with its last slash. */
  base: string;
  /** Without them there is nothing for `show` to link to, so neither it nor its App is offered. */
  hasPages: boolean;
  /** All the calls of a batch share one. */
  budget: Budget;
}

/** A host may give its model either half alone, so each must say all that matters. */
export interface ToolResult {
  reply: object;
  text: string;
  /** Sentences that `reply` has no field for. They go into both halves. */
  notes?: string[];
}

export interface Tool {
  name: string;
  title: string;
  description: string;
  /** Of its arguments, none of which is always required. */
  properties: Properties;
  keys: Keys;
  /** Whether one call can do much work that its budget does not count. A batch allows few such calls. */
  isHeavy: boolean;
  _meta?: object;
  /** It refuses by throwing a `BeanstoneError`. */
  run(given: Arguments, caller: Caller): ToolResult;
}
