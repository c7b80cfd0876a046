/**
 * Keeping a pupil's work without storing it. A page of ours, which says so with `<html data-beanstone-address>`,
 * has it in its address, as `#quiz-1x2y=…`. Any other page's address is its own, and so is a frame's parent's.
 */
import { RULES } from "../../../src/games/rules.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import { toQuery } from "../../../src/setup/link.js";
import type { QuizSetup } from "../../../src/setup/quiz.js";

export function isOurPage(): boolean {
  return parent === window && document.documentElement.hasAttribute("data-beanstone-address");
}

/**
 * Work belongs to one set-up: a page may have two quizzes, and a link may be edited. Saved addresses hold this
 * label, so the text that is hashed must never change. It has the game's own fields as they were typed.
 */
export function labelOf(
  { sample: { game, last }, deal, deals, results = "" }: QuizSetup,
  typed: Attributes,
): string {
  const { pileCount, most, seed, count } = deal;
  const { fields, opening } = RULES[game];
  const { limit, takes = opening.takes } = typed;
  const target = fields.target && typed.target;
  const described = {
    deal: { game, last, limit, takes, target, pileCount, most, seed, count, verdict: "any" },
    deals,
    results,
  };
  const hash = [...JSON.stringify(described)].reduce(
    (sum, mark) => (31 * sum + mark.charCodeAt(0)) % 36 ** 5,
    0,
  );
  return `#quiz-${hash.toString(36)}=`;
}

export function readKept(label: string): URLSearchParams {
  return new URLSearchParams(isOurPage() ? location.hash.split(label)[1]?.split("#")[0] : "");
}

/** With no `work`, it is forgotten. */
export function keep(label: string, work?: object): void {
  if (isOurPage()) replaceFragment(label, work && toQuery(work));
}

/** Changes or removes the part of the address that starts with `label`, and leaves the rest as it is. */
export function replaceFragment(label: string, value?: string): void {
  const parts = location.href.split(/(?=#)/);
  const at = parts.findIndex((part) => part.startsWith(label));
  parts[at < 0 ? parts.length : at] = value ? label + value : "";
  if (parts.join("") !== location.href) history.replaceState(history.state, "", parts.join(""));
}
