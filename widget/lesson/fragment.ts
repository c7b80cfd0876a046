/** With no service there is no `/embed`, so a link leads to the page that made it, and opens in a dialog there. */
import { chooseLang } from "../common/attributes.js";
import { readLink } from "../setup/link.js";
import { build } from "./install.js";
import { FRAGMENT } from "./link.js";

export function openLinks(): void {
  const open = (): void => {
    document.querySelector("dialog[data-beanstone]")?.remove();
    if (!location.hash.startsWith(FRAGMENT)) return;
    const { get } = readLink(location.hash.slice(FRAGMENT.length));
    const dialog = document.createElement("dialog");
    const close = document.createElement("button");
    close.append({ en: "Close", zh: "关闭" }[chooseLang([get("lang")])]);
    close.onclick = (): void => dialog.close();
    close.style.cssText = "min-height: 44px; padding: 0 1em; font: inherit";
    dialog.style.cssText =
      "width: 36em; padding: 0.5em; border: 0; border-radius: 1em; box-sizing: border-box";
    dialog.toggleAttribute("data-beanstone");
    dialog.append(close, ...build(get));
    document.body.append(dialog);
    dialog.showModal();
  };
  addEventListener("hashchange", open);
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", open);
  else open();
}
