/**
 * Keeping a pupil's work without storing it. A page of ours, which says so with `<html data-beanstone-address>`,
 * has it in its address, as `#quiz-1x2y=…`. Any other page's address is its own, and so is a frame's parent's.
 */
import { toQuery } from "../../setup/link.js";

export function isOurPage(): boolean {
  return parent === window && document.documentElement.hasAttribute("data-beanstone-address");
}

/** Work belongs to one set-up: a page may have two quizzes, and a link may be edited. */
function labelOf(setup: object): string {
  const hash = [...JSON.stringify(setup)].reduce((sum, mark) => (31 * sum + mark.charCodeAt(0)) % 36 ** 5, 0);
  return `#quiz-${hash.toString(36)}=`;
}

export function readKept(setup: object): URLSearchParams {
  return new URLSearchParams(isOurPage() ? location.hash.split(labelOf(setup))[1]?.split("#")[0] : "");
}

/** With no `work`, it is forgotten. */
export function keep(setup: object, work?: object): void {
  if (isOurPage()) replaceFragment(labelOf(setup), work && toQuery(work));
}

/** Changes or removes the part of the address that starts with `label`, and leaves the rest as it is. */
export function replaceFragment(label: string, value?: string): void {
  const parts = location.href.split(/(?=#)/);
  const at = parts.findIndex((part) => part.startsWith(label));
  parts[at < 0 ? parts.length : at] = value ? label + value : "";
  if (parts.join("") !== location.href) history.replaceState(history.state, "", parts.join(""));
}
