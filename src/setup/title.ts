import { isPiece } from "../core/pieces.js";
import { plain } from "../core/plain.js";
import { clip } from "../core/quote.js";
import { gamePhrase } from "../games/phrases.js";
import { fieldsStatedBy, toPiece } from "../input/spelling.js";
import { teachingLang } from "../words/languages.js";
import type { Words } from "../words/words.js";
import type { Shown } from "./attribute-table.js";
import type { Attributes } from "./attributes.js";
import { ELEMENTS } from "./elements.js";
import { gameOf } from "./values.js";

/** What tells one tab or frame from another: "Nim 3,4,5 · Table". */
export function titleOf(shown: readonly Shown[], attributes: Attributes, words: Words): string {
  const size = clip(
    `${attributes.target ?? fieldsStatedBy(attributes.game)?.target ?? attributes.piles ?? ""}`,
  );
  const piece = toPiece(attributes.piece);
  const game = words.say(gamePhrase(gameOf(attributes), { piece: isPiece(piece) ? piece : undefined }));
  const { heading = "none" } = attributes;
  const usual = /\d/.test(size) ? `${game} ${size}` : game;
  const name = plain(heading) === "none" ? usual : heading;
  const lessons = shown
    .filter((each) => each !== "game")
    .map((each) => ELEMENTS[each].name[teachingLang(words.lang)]);
  return [name, ...lessons].join(" · ");
}
