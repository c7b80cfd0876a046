/**
 * A code carries data through chats and mail. People keep codes for ever, so nothing here may change.
 *
 *   OZQUIZ   H         ZRKZ             …      RSTWPJXP
 *   mark     version   length of body   body   checksum
 *
 * A code has only the capitals G to Z. Nothing escapes a letter. And all that gets into a long line on its way is
 * made of other characters: spaces, `>`, `=`, `<wbr>`, `&gt;`, `\n`, and the hexadecimal of `%0A` or `&#x200B;`. So
 * there is one rule for reading: pass over everything but G to Z.
 *
 * - The digits are the 16 consonants from G to Y, and stand for 0 to 15. With no vowels, they spell no words.
 * - A number under 16 is one digit. A larger one is its digits between two Zs.
 * - A text is two digits for each byte of its UTF-8, and then Z.
 * - A list is the number of its items, and then the items.
 * - The checksum is the 32-bit FNV-1a of all the letters before it, in 8 digits. It finds accidents, not forgeries.
 */

/** What one kind of code holds. */
export interface CodeKind<Value> {
  /** `OZ` and four more letters from G to Z, without O. No body has an O, so a mark is always the start of a code. */
  mark: `OZ${string}`;
  /** The version that `write` writes, from 1. `read` is given the code's own, and must read every earlier one too. */
  version: number;
  /** The body, joined from `writeNumber`, `writeText` and `writeList`. */
  write(value: Value): string;
  read(body: CodeReader, version: number): Value;
}

/** `newer` is a sound code from a later release. */
export type CodeTrouble = "damaged" | "newer";

export type CodeReading<Value> = { value: Value; trouble?: never } | { value?: never; trouble: CodeTrouble };

const DIGITS = "GHJKLMNPQRSTVWXY";
const END = "Z";
const PASSED_OVER = "[^G-Z]";
const CHECKSUM_DIGITS = 8;
const UTF8 = new TextDecoder("utf-8", { fatal: false, ignoreBOM: true });

export function writeCode<Value>(kind: CodeKind<Value>, value: Value): string {
  const body = kind.write(value);
  const checked = kind.mark + writeNumber(kind.version) + writeNumber(body.length) + body;
  return checked + checksumOf(checked);
}

/** The first code of this kind in the text. If there is none, what was meant for one is damaged. */
export function readCode<Value>(kind: CodeKind<Value>, text: string): CodeReading<Value> {
  return findCodes(kind, text)[0] ?? { trouble: "damaged" };
}

/** Every code of this kind, with the index of its mark. Each ends before the next mark, so the time is linear. */
export function findCodes<Value>(
  kind: CodeKind<Value>,
  text: string,
): (CodeReading<Value> & { at: number })[] {
  const marks = [...text.matchAll(new RegExp([...kind.mark].join(`${PASSED_OVER}*`), "g"))];
  const passedOver = new RegExp(`${PASSED_OVER}+`, "g");
  return marks.map(({ index: at }, nth) => {
    const letters = text.slice(at, marks[nth + 1]?.index).replace(passedOver, "");
    return { ...readLetters(kind, letters), at };
  });
}

/** `letters` begin with the mark, and may go on past the end of the code. */
function readLetters<Value>(kind: CodeKind<Value>, letters: string): CodeReading<Value> {
  try {
    const code = new CodeReader(letters);
    code.letters(kind.mark.length);
    const version = code.number();
    const body = new CodeReader(code.letters(code.number()));
    const checksum = checksumOf(letters.slice(0, code.at));
    code.check(code.letters(CHECKSUM_DIGITS) === checksum);
    return version > kind.version ? { trouble: "newer" } : { value: kind.read(body, version) };
  } catch (thrown) {
    if (thrown instanceof Damage) return { trouble: "damaged" };
    throw thrown;
  }
}

/** It must be whole, and not negative. */
export function writeNumber(number: number | bigint): string {
  const digits = toDigits(number);
  return digits.length === 1 ? digits : END + digits + END;
}

export function writeText(text: string): string {
  return [...new TextEncoder().encode(text)].map((byte) => toDigits(byte, 2)).join("") + END;
}

export function writeList<Item>(items: readonly Item[], writeItem: (item: Item) => string): string {
  return writeNumber(items.length) + items.map(writeItem).join("");
}

class Damage extends Error {}

/** Reads what was written, in the same order. Anything that cannot be read makes the whole code count as damaged. */
export class CodeReader {
  /** How many letters have been read. */
  at = 0;
  readonly #letters: string;

  constructor(letters: string) {
    this.#letters = letters;
  }

  /** For a kind's own rules, since anyone can make a code with a right checksum. */
  check(isSound: unknown): void {
    if (!isSound) throw new Damage();
  }

  letters(count: number): string {
    this.at += count;
    this.check(this.at <= this.#letters.length);
    return this.#letters.slice(this.at - count, this.at);
  }

  number(): number {
    const number = Number(this.bigint());
    this.check(Number.isSafeInteger(number));
    return number;
  }

  bigint(): bigint {
    const first = this.letters(1);
    const digits = first === END ? this.#upToEnd() : first;
    this.check(digits.length <= 16);
    return BigInt(`0x0${this.#toHex(digits)}`);
  }

  text(): string {
    const pairs = this.#toHex(this.#upToEnd()).match(/../g) ?? [];
    return UTF8.decode(new Uint8Array(pairs.map((pair) => Number.parseInt(pair, 16))));
  }

  /** `readItem` must read at least one letter. */
  list<Item>(readItem: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.number(); left > 0; left--) items.push(readItem());
    return items;
  }

  #upToEnd(): string {
    const end = this.#letters.indexOf(END, this.at);
    this.check(end >= 0);
    return this.letters(end + 1 - this.at).slice(0, -1);
  }

  #toHex(digits: string): string {
    return digits.replace(/./g, (digit) => {
      this.check(DIGITS.includes(digit));
      return DIGITS.indexOf(digit).toString(16);
    });
  }
}

function toDigits(number: number | bigint, least = 1): string {
  const hex = number.toString(16).padStart(least, "0");
  return hex.replace(/./g, (digit) => DIGITS[Number.parseInt(digit, 16)]);
}

function checksumOf(letters: string): string {
  let hash = 0x811c9dc5;
  for (const letter of letters) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return toDigits(hash >>> 0, CHECKSUM_DIGITS);
}
