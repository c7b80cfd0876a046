/** With no service there is no `/embed`, so a link leads to the page that made it, and opens in a dialog there. */
import { chooseLang } from "../../src/setup/attributes.js";
import { readLink } from "../../src/setup/link.js";
import { replaceFragment } from "./address.js";
import { build } from "./install.js";
import { FRAGMENT } from "./link.js";

/** While the dialog is open, it is all that prints. */
const PRINT = `@media print {
  body > :not([data-beanstone]), [data-beanstone] > button, ::backdrop { display: none !important }
  dialog[data-beanstone] { position: static; max-height: none }
}`;

function open(): void {
  document.querySelector("dialog[data-beanstone]")?.remove();
  if (!location.hash.startsWith(FRAGMENT)) return;
  const { shown, attributes, notices } = readLink(location.hash.slice(FRAGMENT.length));
  const lang = chooseLang([attributes.lang, document.documentElement.lang]);
  const dialog = document.createElement("dialog");
  const close = document.createElement("button");
  const style = document.createElement("style");
  style.append(PRINT);
  close.append({ en: "Close", zh: "关闭" }[lang]);
  close.style.cssText = "min-height: 44px; padding: 0 1em; font: inherit";
  close.onclick = (): void => dialog.close();
  // A browser does not follow a link to the address that it already has.
  dialog.onclose = (): void => {
    dialog.remove();
    replaceFragment(FRAGMENT);
  };
  dialog.style.cssText = "width: 36em; padding: 0.5em; border: 0; border-radius: 1em; box-sizing: border-box";
  dialog.toggleAttribute("data-beanstone");
  const problem = document.createElement("p");
  problem.append(...notices.map((notice) => notice[lang]));
  dialog.append(style, close, ...(shown.length > 0 ? build(attributes) : [problem]));
  document.body.append(dialog);
  dialog.showModal();
}

export function openLinks(): void {
  addEventListener("hashchange", open);
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", open);
  else open();
}
