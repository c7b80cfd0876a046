/** What the quiz's views are given, and the buttons that they share. */
import type { Lang, Text } from "../../../src/core/text.js";
import type { Attributes } from "../../../src/setup/attributes.js";
import type { Attempt } from "../../../src/setup/results.js";
import type { Look } from "../../../src/setup/start.js";
import type { Position } from "../../../src/types.js";
import { button } from "../../common/button.js";
import { type Child, type Described, h, type Props } from "../../common/dom.js";
import type { Room } from "../../common/fit.js";
import { keepEscape } from "../../common/keys.js";
import type { QuizController } from "./controller.js";

export interface Screen {
  lang: Lang;
  look: Look;
  room: Room;
  /** What a game or a review inside the quiz takes from it: the look, the service and the help on offer. */
  inherited: Attributes;
  /** Whether the work outlasts a reload. */
  isKept: boolean;
  ruleView(start: Position, usual?: Text): Described | undefined;
  /** Makes a change and shows it. `focus` is a selector of what then takes the focus. */
  change(change: () => void, focus?: string): void;
}

/** The attributes that set up an attempt's game, or its review. */
export function attributesFor({ start, choice, record }: Attempt): Props {
  return { ...start, first: choice === "first" ? "you" : "computer", moves: record };
}

/** A button that leads to the next stage. `data-once` keeps a double click from answering that stage too. */
export function onwardButton(screen: Screen, classes: string, label: Text, action?: () => void): Described {
  const onclick = action && ((): void => screen.change(action, ".prompt"));
  return button(classes, label[screen.lang], onclick, { "data-once": true });
}

export interface Irreversible {
  label: Text;
  question: Text;
  action(): void;
}

/** A button that asks first. The question covers it, with No in its place. */
export function confirmingView(quiz: QuizController, screen: Screen, step: Irreversible): Child[] {
  const { lang } = screen;
  const { isConfirming } = quiz;
  const setConfirming = (isOn: boolean): void => {
    quiz.isConfirming = isOn;
  };
  const ask = (): void => screen.change(() => setConfirming(true), ".no");
  const cancel = (): void => screen.change(() => setConfirming(false), ".leave");
  const confirm = (): void => {
    setConfirming(false);
    step.action();
  };
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    keepEscape(event);
    cancel();
  };
  return [
    button(".leave", step.label[lang], ask, { "data-once": true, "data-covered": isConfirming }),
    isConfirming &&
      h(
        "div.row.sure",
        { role: "alertdialog", "aria-label": step.question[lang], onkeydown },
        h("b", {}, step.question[lang]),
        onwardButton(screen, "", { en: "Yes", zh: "确定" }, confirm),
        button(".main.no", { en: "No", zh: "取消" }[lang], cancel),
      ),
  ];
}
