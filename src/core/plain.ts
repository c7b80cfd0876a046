/** ASCII with no space or capital. */
const PLAIN = /^[!-@[-~]*$/;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** What has no shape, and comes along with pasted text: zero-width spaces, marks of direction and the like. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Plain lower-case text. Unicode's own normalisation would go too far, and read 3² as 32. */
export function plain(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(INVISIBLE, "")
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .trim()
    .toLowerCase();
}
