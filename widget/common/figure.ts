/** A board with what shares its space. In a wide box, that is the card's left side. */
import { type Child, type Described, h } from "./dom.js";

/** Beside the board there is room for four lines of 20 em. */
const MOST_EM_BESIDE = 80;
/** The usual width of a letter. */
const LETTER_EM = 0.55;
/** Chinese, Japanese, Korean and emoji, which take a whole em each. */
const WIDE = /[\u2e80-\u{10ffff}]/gu;

/** About how wide a text is, with no need to draw it. */
export function widthInEm(text: string): number {
  const letters = text.replace(WIDE, "").length;
  return letters * LETTER_EM + ([...text].length - letters);
}

/** An author's rule may have 200 characters. */
export function isLong(rule: string): boolean {
  return widthInEm(rule) > MOST_EM_BESIDE;
}

/**
 * The rule and the figure. A rule marked `data-long-rule` goes inside the figure, where the board can give way to
 * it. In a box, an open formula has the rule's space too.
 */
export function figureViews(rule: Described | undefined, board: Described, formula?: Described): Child[] {
  const isInside = !!rule?.props["data-long-rule"];
  const marked = rule && { ...rule, props: { ...rule.props, "data-crowded": !!formula } };
  return [!isInside && marked, h("div.figure", {}, isInside && marked, board, formula)];
}
