/** A theorem, and the lines that work it out. */
import type { Formula } from "../../src/core/explanation.js";
import type { Lang, Text } from "../../src/core/text.js";
import { type Described, h } from "./dom.js";

/** The signs that a screen reader skips, or calls by their shape: ⊕ is "circled plus". */
const SPOKEN: Record<string, Text> = {
  "⊕": { en: "XOR", zh: "异或" },
  "⌊": { en: "the floor of (", zh: "向下取整（" },
  "⌋": { en: ")", zh: "）" },
  "−": { en: "minus", zh: "减" },
  φ: { en: "phi", zh: "phi" },
  mod: { en: "modulo", zh: "模" },
};
const SIGNS = /[⊕⌊⌋−φ]|\bmod\b/g;
/** A theorem gives the sign after its name, as in "(XOR, ⊕)". Aloud, that would be the name twice. */
const INTRODUCED_SIGN = /[,，] ?⊕(?=[)）])/;
/** Such as "(n + 1)". It stays on one line. */
const SHORT_BRACKET = /\([^()]{1,9}\)/g;

/** A reply's formula. It throws if that is missing or garbled. */
export function readFormula(formula: Formula | undefined): Formula {
  const { rule, lines } = formula as Formula;
  return { rule: rule.trim(), lines: lines.map((line) => line.trim()) };
}

export function formulaView({ rule, lines }: Formula, lang: Lang): Described {
  return h(
    "div.formula",
    { lang, dir: "ltr" },
    h("p.theorem", {}, ...mathViews(rule, lang)),
    ...lines.map((line) => h("p.worked", {}, ...mathViews(line, lang))),
  );
}

/** The text for the eye, and the same with its signs in words for a screen reader. */
function mathViews(text: string, lang: Lang): Described[] {
  const spoken = text.replace(INTRODUCED_SIGN, "").replace(SIGNS, (sign) => ` ${SPOKEN[sign][lang]} `);
  const unbroken = text.replace(SHORT_BRACKET, (bracket) => bracket.replaceAll(" ", "\u00a0"));
  if (spoken === text) return [h("span", {}, unbroken)];
  return [h("span", { "aria-hidden": true }, unbroken), h("span.unseen", {}, spoken)];
}
