import type { Lang, Text } from "../../../src/core/text.js";
import type { Props } from "../../common/dom.js";
import type { Markbook } from "./markbook.js";
import type { Column, Sheet } from "./sheet.js";

/** A teaching element, on show over the page. */
export interface Exhibit {
  tag: "beanstone-review" | "beanstone-why";
  attributes: Props;
}

/** What the mark sheet's views are given. */
export interface Page {
  lang: Lang;
  /** Absent until some text has been marked. */
  book?: Markbook;
  isMarking?: boolean;
  /** Why the last paste or files were not taken, or not all of them. */
  refusals: Text[];
  exhibit?: Exhibit;
  setLang(lang: Lang): void;
  /** Marks the text in the box afresh. */
  mark(): void;
  paste(event: ClipboardEvent): void;
  addFiles(files: File[]): void;
  sort(sheet: Sheet, column: Column): void;
  download(sheet: Sheet): void;
  show(exhibit: Exhibit | undefined): void;
}
