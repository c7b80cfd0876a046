/**
 * Undoing what mail, chats and exports do to the text around a link. One paste may mix them all, so each step
 * changes only what has its own signs, and passes over the text once.
 */

/** From the outermost wrapping inwards. */
const STEPS = [
  withPlainLineEnds,
  fromBase64,
  fromQuotedPrintable,
  fromBackslashes,
  withoutLinkLabels,
  fromHtml,
  withoutQuoteMarks,
  fromProofpoint,
];

export function unescapeText(text: string): string {
  return STEPS.reduce((soFar, step) => step(soFar), text);
}

/** One value of a query. Unlike `decodeURIComponent`, this reads text that is cut short in the middle of a character. */
export function fromPercents(value: string): string {
  return new URLSearchParams(`value=${value}`).get("value") ?? "";
}

/** Chats put invisible characters into a long link, so that it can wrap. */
function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[\u00ad\u200b\u2060\ufeff]/g, "");
}

/** A saved email may have its whole body so, in full lines and then a last one. */
const BASE64_BODY = /^(?:[A-Za-z\d+/]{60,76}\n){1,10000}(?:[A-Za-z\d+/]{0,76}={0,2}$)?/gm;

/** Only ASCII matters, since a link is written in it. An attachment is left as it is. */
function fromBase64(text: string): string {
  return text.replace(BASE64_BODY, (body) => {
    const decoded = decodeBase64(body);
    return decoded.includes("quiz") ? `${withPlainLineEnds(decoded)}\n` : body;
  });
}

/** Of text that has been cut short, as much as can be read. */
function decodeBase64(text: string): string {
  const digits = text.replace(/[\s=]/g, "");
  return atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}

/** Quoted-printable mail has short lines. One that ends in `=` goes on in the next, and a real `=` is `=3D`. */
const CONTINUED_LINE = /^(?:.{0,80}=\n)*.*/gm;
const UNESCAPED_EQUALS = /=(?![\dA-F]{2})../;

function fromQuotedPrintable(text: string): string {
  return text.replace(CONTINUED_LINE, (lines) => {
    const line = lines.replaceAll("=\n", "");
    // A plain link may have `=3D` too, as in `pupil=3D+Sam`, but its other `=` signs give it away.
    const isEncoded = line.includes("=3D") && !UNESCAPED_EQUALS.test(line);
    return isEncoded ? line.replace(/=([\dA-F]{2})/g, (_, hex) => characterOf(hex)) : lines;
  });
}

/** A byte beyond ASCII is part of a character, and is left for the reader of the link to put together. */
function characterOf(hex: string): string {
  const code = Number.parseInt(hex, 16);
  return code < 128 ? String.fromCharCode(code) : `%${hex}`;
}

/** JSON has `\u0026`, `\n` and `\/`, and Markdown has `\&`. */
function fromBackslashes(text: string): string {
  return text.replace(/\\(?:u([\dA-Fa-f]{4})|([nrt])|([!-/:-@[-`]))/g, (_, hex, space, mark) => {
    if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
    return space ? "\n" : mark;
  });
}

/** A link's label is often the link again, cut short. It is no second link, and no damaged one. */
function withoutLinkLabels(text: string): string {
  const html = /(<a\s[^<>]*>)\s*https?:(?:[^<]|<wbr\s*\/?>)*(?=<\/a>)/gi;
  const markdown = /\[https?:[^[\]\s]*\](?=\(<?https?:)/g;
  const slack = /(<https?:[^<>|\s]*)\|[^<>]*>/g;
  return text
    .replace(html, (anchor, tag) => (tag.includes("quiz") ? tag : anchor))
    .replace(markdown, " ")
    .replace(slack, "$1>");
}

const NAMED_CHARACTERS: Record<string, string> = { lt: "<", gt: ">", quot: '"', nbsp: " " };

/** Other tags stay, and end a link as any `<` does. */
function fromHtml(text: string): string {
  return text
    .replace(/<wbr\s*\/?>/gi, "")
    .replace(/<br\s*\/?>/gi, "\n")
    .replace(/&(?:amp;)+/gi, "&")
    .replace(/&#(x[\da-f]{1,4}|\d{1,5});/gi, (_, code) => String.fromCharCode(Number(`0${code}`)))
    .replace(/&(lt|gt|quot|nbsp);/g, (_, name) => NAMED_CHARACTERS[name]);
}

/** The `>` before each line of a quoted reply. */
function withoutQuoteMarks(text: string): string {
  return text.replace(/^[ \t]*>[> \t]*/gm, "");
}

/**
 * Many schools' mail goes through Proofpoint, which rewrites a link in one of two ways of its own. Version 2 writes
 * `%` as `-` and `/` as `_`. Version 3 writes `*` for some marks, and lists them in Base64 after the link.
 */
function fromProofpoint(text: string): string {
  const second = /https:\/\/urldefense\.[\w.]+\/v2\/url\?u=([\w.-]+)[^\s"<>]*/g;
  const third =
    /https:\/\/urldefense\.[\w.]+\/v3\/__((?:(?!\/v3\/__)[^\s;"<>]){1,20000})__;([\w-]*)![^\s"<>]*/g;
  return text
    .replace(second, (_, link: string) =>
      link.replaceAll("_", "/").replace(/-([\dA-F]{2})/g, (_, hex) => characterOf(hex)),
    )
    .replace(third, (_, link: string, listed: string) => {
      const marks = [...decodeBase64(listed.replaceAll("-", "+").replaceAll("_", "/"))];
      return link.replace(/\*/g, () => marks.shift() ?? "*");
    });
}
