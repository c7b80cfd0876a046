/** Asking before a step that cannot be taken back. */
import type { Lang, Text } from "../../src/core/text.js";
import { button } from "../common/button.js";
import { type Child, h } from "../common/dom.js";
import { keepEscape } from "../common/keys.js";

/** Makes a change and shows it. `focus` is a selector of what then takes the focus. */
export type Change = (change: () => void, focus?: string) => void;

export interface Irreversible {
  label: Text;
  question: Text;
  /** Absent while there is nothing to do. */
  action: (() => void) | undefined;
}

/** A button that asks first. The question covers it, with No in its place. */
export function confirmingView(
  state: { isConfirming: boolean },
  { lang, change }: { lang: Lang; change: Change },
  { label, question, action }: Irreversible,
): Child[] {
  const { isConfirming } = state;
  const setConfirming = (isOn: boolean): void => {
    state.isConfirming = isOn;
  };
  const ask = (): void => change(() => setConfirming(true), ".no");
  const cancel = (): void => change(() => setConfirming(false), ".leave");
  const confirm = (): void => {
    setConfirming(false);
    action?.();
  };
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    keepEscape(event);
    cancel();
  };
  return [
    button(".leave", label[lang], action && ask, { "data-once": true, "data-covered": isConfirming }),
    isConfirming &&
      h(
        "div.row.sure",
        { role: "alertdialog", "aria-label": question[lang], onkeydown },
        h("b", {}, question[lang]),
        button("", { en: "Yes", zh: "确定" }[lang], () => change(confirm, ".prompt"), { "data-once": true }),
        button(".main.no", { en: "No", zh: "取消" }[lang], cancel),
      ),
  ];
}
