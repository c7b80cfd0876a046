import { isPiece } from "../core/pieces.js";
import { clip } from "../core/quote.js";
import type { Lang } from "../core/text.js";
import { describeGame } from "../games/describe.js";
import { toPiece } from "../input/spelling.js";
import type { Shown } from "./attribute-table.js";
import type { Attributes } from "./attributes.js";
import { ELEMENTS } from "./elements.js";
import { gameOf } from "./values.js";

/** What tells one tab or frame from another: "Nim 3,4,5 · Table". */
export function titleOf(shown: readonly Shown[], attributes: Attributes, lang: Lang): string {
  const size = clip(attributes.target ?? attributes.piles ?? "");
  const piece = toPiece(attributes.piece);
  const game = describeGame(gameOf(attributes), { piece: isPiece(piece) ? piece : undefined })[lang];
  const name = attributes.heading ?? (/\d/.test(size) ? `${game} ${size}` : game);
  const lessons = shown.filter((each) => each !== "game").map((each) => ELEMENTS[each].name[lang]);
  return [name, ...lessons].join(" · ");
}
