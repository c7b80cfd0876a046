/** What the piles are made of. */
export const PIECE_NAMES = ["bean", "stone", "match", "coin"] as const;

export type PieceName = (typeof PIECE_NAMES)[number];

/** One of the names, or any one emoji. */
export type Piece = PieceName | (string & {});

/**
 * A flag, a keycap, or pictures joined into one, each with its style, skin tone or tags. It is spelt out
 * because older browsers have neither `\p{RGI_Emoji}` nor `Intl.Segmenter`.
 */
const EMOJI =
  /^(\p{RI}{2}|[#*\d]\ufe0f?\u20e3|((^|(?!^)\u200d)\p{Extended_Pictographic}[\ufe0e\ufe0f\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}]{0,8}){1,5})$/u;

export function isEmoji(text: string): boolean {
  return EMOJI.test(text);
}

export function isPieceName(value: unknown): value is PieceName {
  return PIECE_NAMES.includes(value as PieceName);
}

export function isPiece(value: unknown): value is Piece {
  return isPieceName(value) || (typeof value === "string" && isEmoji(value));
}
