import { plain } from "../../src/core/plain.js";
import { type Described, h, type Props } from "./dom.js";

/** The card's name, and its title. With `heading="none"` it shows none, and keeps the usual name for screen readers. */
export function headingOf(
  given: string | undefined,
  usual: string,
  authorsVoice?: Props,
): { name: string; title?: Described } {
  if (given && plain(given) === "none") return { name: usual };
  const name = given || usual;
  return { name, title: h("b.title", { part: "title", ...(given && authorsVoice) }, name) };
}
