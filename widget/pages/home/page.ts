import type { Lang, Text } from "../../../src/core/text.js";
import type { Words } from "../../../src/words/words.js";
import type { Findings } from "./check.js";
import type { Choices } from "./choices.js";

/** What the front page's views are given. */
export interface Page extends Findings {
  /** The service, with its last slash. */
  base: string;
  lang: Lang;
  /** Of the game in the code, which may speak another language than this page. */
  words: Words;
  choices: Choices;
  /** What could not be taken from the address, until something is changed. */
  notices: Text[];
  /** The game's last choices that had no fault. */
  previewed: Choices;
  /** Whether homework's answers or pictures failed to load. They are tried again. */
  isUnanswered: boolean;
  /** The game's in the code. Each copy has another, so that two lessons on one page keep to their own games. */
  id: string;
  change(changes: Choices): void;
  copy(): void;
}
