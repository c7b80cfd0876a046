import type { Lang } from "../../../src/core/text.js";
import type { Controller } from "./controller.js";

/** What the views are given. */
export interface Page {
  controller: Controller;
  lang: Lang;
  /** This page's address, with no query. */
  url: string;
  /** Makes a handler that does something, and then draws the page again. */
  act(action: () => void): () => void;
  /** Shares or copies the line that is on show: the day's result, or the stars' link. */
  share(): void;
}
