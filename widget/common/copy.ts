import type { Lang } from "../../src/core/text.js";

const COPIED = { en: "Copied", zh: "已复制" };
const BY_HAND = {
  en: "Not copied. It is selected: press Ctrl+C or ⌘C, or hold it and choose Copy.",
  zh: "没能自动复制。内容已选中，请按 Ctrl+C 或 ⌘C，或长按后选“复制”。",
};
const SHOWN_MS = 4000;

/** Copies a field's value or an element's text, and says in `status` that it has, or else how to. */
export async function copy(source: Element, status: Element, lang: Lang): Promise<boolean> {
  const isField = source instanceof HTMLInputElement;
  const text = isField ? source.value : `${source.textContent}`;
  status.replaceChildren();
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page without HTTPS has no clipboard, and a frame may be refused it. The old command works in both.
    if (isField) source.select();
    else getSelection()?.selectAllChildren(source);
    isCopied = document.execCommand("copy");
  }
  const note = new Text((isCopied ? COPIED : BY_HAND)[lang]);
  status.replaceChildren(note);
  if (isCopied) setTimeout(() => note.remove(), SHOWN_MS);
  return isCopied;
}
