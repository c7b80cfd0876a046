/** Queries and bodies. What a body is comes from its first character, since `Content-Type` is so often wrong. */
import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cloneRawRequest } from "hono/request";
import { BeanstoneError, fieldError } from "../core/error.js";
import { MAX_BODY_BYTES, MAX_KEYS, MAX_PARTS } from "../core/limits.js";
import { clip } from "../core/quote.js";
import { isTracking } from "../input/keys.js";
import { joinRepeats, type Pair, pairsOf, refuseManyKeys } from "../input/pairs.js";

/** An `=` comes before anything that JSON would have. */
const LOOKS_LIKE_FORM = /^[^{["'=\n]*=/;
const ENCODINGS_BY_FIRST_BYTE: Record<number, string | undefined> = { 255: "utf-16le", 254: "utf-16be" };
/** How much of a body that is too large is read and dropped, so as to keep its connection, and for how long. Chunks are slower to read. */
const DRAIN_BYTES = { declared: 32 * MAX_BODY_BYTES, chunked: 4 * MAX_BODY_BYTES };
const DRAIN_MS = 1000;

export function queryFields({ req: { url } }: Context): Pair[] {
  const mark = url.indexOf("?");
  return mark < 0 ? [] : formFields(url.slice(mark + 1), "query");
}

/** The fields of a POST: those of its query, then those of its body. */
export async function postedFields(c: Context): Promise<Pair[]> {
  const text = await readText(c);
  if (text.startsWith("--")) return [...queryFields(c), ...(await multipartFields(c, text))];
  const isForm = text === "" || LOOKS_LIKE_FORM.test(text);
  return [...queryFields(c), ...(isForm ? formFields(text, "body") : pairsOf(parseJson(text)))];
}

export async function postedJson(c: Context): Promise<unknown> {
  return parseJson(await readText(c));
}

/** For a reply that has no use for the body. See `readBytes` for why it must be read all the same. */
export async function discardBody(c: Context): Promise<void> {
  await readBytes(c).catch(() => {});
}

function formFields(text: string, where: string): Pair[] {
  // Counted first, since parsing is the costly part.
  if (text.length > MAX_KEYS) refuseManyKeys(text.split("&", MAX_KEYS + 1).length, where);
  const pairs: [string, string][] = [];
  // In workerd this is quicker than the iterator. Hono's parser is quicker still, but loses the keys' order.
  new URLSearchParams(text).forEach((value, key) => {
    pairs.push([key, value]);
  });
  // What cannot be decoded becomes the replacement character.
  const garbled = pairs.find(([key, value]) => value.includes("\ufffd") && !isTracking(key));
  if (!garbled) return joinRepeats(pairs);
  const key = clip(garbled[0]);
  throw fieldError("invalid_input", key, `${key} has a %-escape that is not valid UTF-8.`);
}

async function multipartFields(c: Context, text: string): Promise<Pair[]> {
  if (text.split("\n--", MAX_PARTS + 2).length > MAX_PARTS + 1) {
    throw fieldError(
      "limit_exceeded",
      "body",
      `A multipart body may have at most ${MAX_PARTS} parts. Send JSON instead.`,
    );
  }
  const form = await c.req.formData().catch(() => {
    throw fieldError(
      "invalid_body",
      "body",
      "The multipart body is damaged, or Content-Type lacks its boundary.",
    );
  });
  return joinRepeats(form);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message quotes at most a few characters of the input.
    throw fieldError("invalid_body", "body", `The body is not valid JSON: ${(error as Error).message}.`);
  }
}

async function readText(c: Context): Promise<string> {
  const bytes = await readBytes(c);
  // Windows PowerShell saves text as UTF-16, which begins with a byte-order mark.
  const encoding = ENCODINGS_BY_FIRST_BYTE[bytes[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes).trim();
  } catch {
    throw fieldError("invalid_body", "body", "The body is not valid text. Send it as UTF-8, uncompressed.");
  }
}

async function readBytes(c: Context): Promise<Uint8Array> {
  // Where the app is mounted, its host's middleware may have read the body. Hono has kept it.
  if (c.req.raw.bodyUsed) c.req.raw = (await cloneRawRequest(c.req)) as typeof c.req.raw;
  // To measure a body of unknown length Hono has to read it, so a second reading needs a copy.
  const length = c.req.header("content-length") ? "declared" : "chunked";
  const unread = length === "declared" ? c.req.raw : c.req.raw.clone();
  const bytes = await readUpTo(c, MAX_BODY_BYTES);
  if (bytes) return new Uint8Array(bytes);

  // workerd resets a connection whose upload was not read, and with it the caller's next request.
  c.req.raw = unread as typeof c.req.raw;
  await Promise.race([
    readUpTo(c, DRAIN_BYTES[length]),
    new Promise((resolve) => setTimeout(resolve, DRAIN_MS)),
  ]);
  throw new BeanstoneError("body_too_large", `The body may be at most ${MAX_BODY_BYTES} bytes.`);
}

/** The body, unless it is longer than this. */
async function readUpTo(c: Context, maxSize: number): Promise<ArrayBuffer | undefined> {
  try {
    const refusal = await bodyLimit({ maxSize, onError: () => c.body(null) })(c, async () => {});
    return refusal ? undefined : await c.req.arrayBuffer();
  } catch {
    throw fieldError("invalid_body", "body", "The upload broke off. Send the request again.");
  }
}
