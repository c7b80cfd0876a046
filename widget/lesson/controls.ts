/** The controls that several elements have. */
import type { Lang } from "../../src/core/text.js";
import { button } from "../common/button.js";
import { copy } from "../common/copy.js";
import { type Described, h } from "../common/dom.js";
import { STEPPING } from "../common/words.js";

/** Back, a slider and Next, for the steps from 0 to `last`. */
export function stepperView(step: number, last: number, go: (step: number) => void, lang: Lang): Described {
  const slider = h("input", {
    type: "range",
    max: last + 1,
    min: 1,
    value: `${step + 1}`,
    "aria-label": { en: "Step", zh: "步骤" }[lang],
    oninput: ({ target }: Event) => go(+(target as HTMLInputElement).value - 1),
  });
  return h(
    "div.row.tools",
    {},
    button("", STEPPING.back[lang], step > 0 && ((): void => go(step - 1))),
    slider,
    button(".main", STEPPING.next[lang], step < last && ((): void => go(step + 1))),
  );
}

/** A link, and a button that copies it. `copied` is told when that is done, by the button or by hand. */
export function shareView(link: string, lang: Lang, copied?: (link: string) => void): Described {
  const label = { en: "Copy link", zh: "复制链接" }[lang];
  const oncopy = (): void => copied?.(link);
  const onclick = async (event?: Event): Promise<void> => {
    const [field, , status] = ((event as Event).currentTarget as Element).parentNode?.children ?? [];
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
