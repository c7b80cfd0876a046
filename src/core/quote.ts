/** Cuts a caller's text, so that an error stays short however long the input was. */
export function clip(text: string): string {
  // With the u flag, the range matches only half of a surrogate pair that the cut has split.
  return text.length > 40 ? `${text.slice(0, 40).replace(/[\ud800-\udfff]$/u, "")}…` : text;
}

/** Control and format characters, but for white space and the joiner that is part of many an emoji. */
const UNSEEN = /(?![\s\u200d])[\p{Cc}\p{Cf}]/gu;

function toCodePoint(character: string): string {
  return `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;
}

/** Names a caller's value in a message, so that the reader can see all of it. */
export function quote(value: unknown): string {
  if (typeof value === "string") return `"${clip(value).replace(UNSEEN, toCodePoint)}"`;
  if (Array.isArray(value)) return value.length === 1 ? "a list" : `${value.length} values`;
  if (typeof value === "bigint") return "a BigInt";
  return Object(value) === value ? "an object" : clip(String(value));
}
