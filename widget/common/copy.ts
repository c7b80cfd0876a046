import type { Lang } from "../../src/core/text.js";

/** What is said afterwards. */
interface Notes {
  copied: string;
  byHand: string;
}

const USUAL_NOTES: Record<Lang, Notes> = {
  en: {
    copied: "Copied",
    byHand: "Not copied. It is selected: press Ctrl+C or ⌘C, or hold it and choose Copy.",
  },
  zh: { copied: "已复制", byHand: "没能自动复制。内容已选中，请按 Ctrl+C 或 ⌘C，或长按后选“复制”。" },
};
const SHOWN_MS = 4000;

/**
 * Copies a field's value or an element's text, and says in `status` that it has, or else how to. `notes` may be
 * just the language of the usual ones.
 */
export async function copy(source: Element, status: Element, notes: Notes | Lang): Promise<boolean> {
  status.replaceChildren();
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(textOf(source));
  } catch {
    // A page without HTTPS has no clipboard, and a frame may be refused it. The old command works in both.
    if (source instanceof HTMLInputElement) source.select();
    else getSelection()?.selectAllChildren(source);
    isCopied = document.execCommand("copy");
  }
  const { copied, byHand } = typeof notes === "string" ? USUAL_NOTES[notes] : notes;
  const note = new Text(isCopied ? copied : byHand);
  status.replaceChildren(note);
  if (isCopied) setTimeout(() => note.remove(), SHOWN_MS);
  return isCopied;
}

/**
 * Hands the same text to the device's share sheet, and copies it where there is none or it is refused, as it is in
 * most frames. It gives false if the reader closed the sheet, or must copy by hand.
 */
export async function shareOrCopy(source: Element, status: Element, notes: Notes | Lang): Promise<boolean> {
  const text = textOf(source);
  try {
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
    return true;
  } catch (error) {
    return (error as Error).name !== "AbortError" && copy(source, status, notes);
  }
}

function textOf(source: Element): string {
  return source instanceof HTMLInputElement ? source.value : `${source.textContent}`;
}
