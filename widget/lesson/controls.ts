/** The controls that several elements have. */

import type { Lang } from "../../src/core/text.js";
import { BUILT_IN } from "../../src/words/built-in.js";
import { button } from "../common/button.js";
import { copy } from "../common/copy.js";
import { type Described, h } from "../common/dom.js";
import { hasModifier, isInText } from "../common/keys.js";

/** A presenter's page keys, and the arrows that nothing else has used, press a card's Back and Next. */
export function stepByKey(event: KeyboardEvent, card: ParentNode): void {
  if (!/^(Arrow|Page)/.test(event.key) || event.defaultPrevented || hasModifier(event)) return;
  const target = event.composedPath()[0] as Element;
  if (target.matches("select, input:not([type=range])") || isInText(target)) return;
  const way = /Right|Down/.test(event.key) ? "next" : "back";
  const step = card.querySelector<HTMLElement>(`[data-${way}][aria-disabled=false]`);
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  step.click();
}

/** Back and Next, for the steps from 0 to `last`. Between them is a slider, unless something else is given. */
export function stepperView(
  step: number,
  last: number,
  go: (step: number) => void,
  lang: Lang,
  ...between: Described[]
): Described {
  const slider = h("input", {
    type: "range",
    max: last + 1,
    min: 1,
    value: `${step + 1}`,
    "aria-label": { en: "Step", zh: "步骤" }[lang],
    oninput: ({ target }: Event) => go((target as HTMLInputElement).valueAsNumber - 1),
  });
  return h(
    "div.row.tools",
    {},
    button("", BUILT_IN[lang].say("button.back"), step > 0 && ((): void => go(step - 1)), {
      "data-back": true,
    }),
    ...(between.length > 0 ? between : [slider]),
    button(".main", BUILT_IN[lang].say("button.next"), step < last && ((): void => go(step + 1)), {
      "data-next": true,
    }),
  );
}

/** A link, and a button that copies it. `copied` is told when that is done, by the button or by hand. */
export function shareView(link: string, lang: Lang, copied?: (link: string) => void): Described {
  const label = { en: "Copy link", zh: "复制链接" }[lang];
  const oncopy = (): void => copied?.(link);
  const onclick = async (event?: Event): Promise<void> => {
    const row = ((event as Event).currentTarget as Element).parentNode as Element;
    const field = row.querySelector("input") as Element;
    const status = row.querySelector(".copied") as Element;
    if (await copy(field, status, lang)) oncopy();
  };
  const name = { en: "Link", zh: "链接" }[lang];
  const field = h("input", { readonly: true, value: link, "aria-label": name, oncopy });
  return h(
    "div.row.tools",
    { part: "link" },
    field,
    button("", label, onclick),
    h("small.copied", { role: "status" }),
  );
}

/** A live region that is as tall as the longest of `texts`, so that nothing below it moves. */
export function statusView(text: string, texts: string[] = []): Described {
  const spacers = texts.map((other) => h("p.spacer", {}, other));
  return h("div.status", {}, h("p", { role: "status", part: "status" }, text), ...spacers);
}
