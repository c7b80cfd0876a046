import type { Lang, Text } from "../../../src/core/text.js";
import type { Props } from "../../common/dom.js";
import type { Markbook } from "./markbook.js";
import type { MarkSheet } from "./sheet.js";

/** A teaching element, on show over the page. */
export interface Exhibit {
  tag: "beanstone-review" | "beanstone-why";
  attributes: Props;
}

/** What the mark sheet's views are given. */
export interface MarksPage {
  lang: Lang;
  /** Whether this is the browser inside an app, which may neither save nor print, and does not say so. */
  isInApp: boolean;
  /** Absent until some text has been marked. */
  book?: Markbook;
  isMarking?: boolean;
  /** Why the last paste or files were not taken, or not all of them. */
  refusals: Text[];
  exhibit?: Exhibit;
  /** The sheet that is being printed alone. */
  printing?: MarkSheet;
  /** The table that was last copied. It is on show, since a browser may leave the copying to the teacher. */
  copied?: { sheet: MarkSheet; text: string };
  /** Draws the page again, with these changes. */
  update(changes?: Partial<MarksPage>): void;
  /** Marks the text in the box afresh. */
  mark(): void;
  paste(event: ClipboardEvent): void;
  addFiles(files: File[]): void;
  download(sheet: MarkSheet): void;
  copyTable(sheet: MarkSheet): void;
  show(exhibit: Exhibit | undefined): void;
}
