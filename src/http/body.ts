/** Request bodies. What a body is comes from its first character, since `Content-Type` is so often wrong. */
import { BeanstoneError, fault } from "../error.js";
import { type Entry, entriesOf } from "../input/fields.js";
import { MAX_BODY_BYTES } from "../limits.js";
import { parseForm, queryOf } from "./query.js";

const DISCARD_BYTES = 16 * MAX_BODY_BYTES;
const DISCARD_MS = 200;
const LOOKS_LIKE_FORM = /^[^{["'=\n]*=/;

/** The fields of a POST: those of its query, then those of its JSON or form body. */
export async function postedFields(request: Request): Promise<Entry[]> {
  const text = await readText(request);
  const fields = text === "" || LOOKS_LIKE_FORM.test(text) ? parseForm(text) : entriesOf(parseJson(text));
  return [...queryOf(request), ...fields];
}

export async function postedJson(request: Request): Promise<unknown> {
  return parseJson(await readText(request));
}

function parseJson(text: string): unknown {
  if (text.startsWith("--")) throw fault("invalid_body", "body", "The body is multipart. Send JSON instead.");
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's message quotes at most a few characters of the input.
    throw fault("invalid_body", "body", `The body is not valid JSON: ${(error as Error).message}.`);
  }
}

async function readText(request: Request): Promise<string> {
  const bytes = await readBytes(request);
  // Windows PowerShell saves text as UTF-16 with this mark.
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes).trim();
  } catch {
    throw fault("invalid_body", "body", "The body is not valid text. Send it as UTF-8, uncompressed.");
  }
}

/** Stops at the limit, so that a long body is never held. */
async function readBytes(request: Request): Promise<Uint8Array> {
  const tooLarge = (): BeanstoneError =>
    new BeanstoneError("body_too_large", `The body may be at most ${MAX_BODY_BYTES} bytes.`);
  if (Number(request.headers.get("content-length")) > MAX_BODY_BYTES) throw tooLarge();

  const chunks: Uint8Array[] = [];
  let length = 0;
  const reader = request.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw fault("invalid_body", "body", "The upload broke off. Send the request again.");
    });
    if (done) break;
    length += value.length;
    if (length > MAX_BODY_BYTES) {
      await Promise.race([discard(reader), new Promise((resolve) => setTimeout(resolve, DISCARD_MS))]);
      throw tooLarge();
    }
    chunks.push(value);
  }

  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Reads on and drops a little, since an unread upload breaks the connection for the caller's next request. */
async function discard(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
  for (let left = DISCARD_BYTES; left > 0; ) {
    const chunk = await reader.read().catch(() => undefined);
    left -= chunk?.value?.length ?? left;
  }
}
