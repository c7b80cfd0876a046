import type { Lang } from "../../../src/core/text.js";
import type { Findings } from "./check.js";
import type { Choices } from "./choices.js";

/** What the front page's views are given. */
export interface Page extends Findings {
  /** The service, with its last slash. */
  base: string;
  lang: Lang;
  choices: Choices;
  /** How the last press of Copy went, until the code changes. */
  copied?: "copied" | "selected";
  change(changes: Choices): void;
  copy(code: string): void;
}
