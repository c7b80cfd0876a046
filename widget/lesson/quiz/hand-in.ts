/** Handing in: the pupil gives a name, and only then gets the link to copy or share. */
import type { Text } from "../../../src/core/text.js";
import { button } from "../../common/button.js";
import { copy, shareOrCopy } from "../../common/copy.js";
import { type Described, h } from "../../common/dom.js";
import { isComposing } from "../../common/keys.js";
import type { QuizController } from "./controller.js";
import type { Screen } from "./screen.js";

const LONGEST_NAME = 40;

const WORDS = {
  name: { en: "Your name", zh: "你的姓名" },
  send: {
    en: "Add your class number, in case two of you share a name. Then send this link to your teacher.",
    zh: "姓名后面加上学号，免得重名。然后把这个链接发给老师。",
  },
  link: { en: "Link", zh: "链接" },
  nameFirst: { en: "Give your name to get the link", zh: "先填姓名，才有链接" },
  copy: { en: "Copy link", zh: "复制链接" },
  share: { en: "Share", zh: "分享" },
} satisfies Record<string, Text>;

export function handInView(quiz: QuizController, screen: Screen, link: string): Described {
  const { lang } = screen;
  const isNamed = quiz.pupil.trim() !== "";
  const markSent = (): void => screen.change(() => quiz.markSent());

  const sendBy =
    (send: typeof copy) =>
    async (event?: Event): Promise<void> => {
      if (await send(partOf(event, "[readonly]"), partOf(event, ".copied"), lang)) markSent();
    };
  const canShare = globalThis.navigator?.canShare?.({ url: link });
  const linkField = h("input", {
    readonly: true,
    value: isNamed ? link : "",
    placeholder: WORDS.nameFirst[lang],
    "aria-label": WORDS.link[lang],
    oncopy: isNamed ? markSent : null,
  });
  return h(
    "div.sending",
    {},
    nameView(quiz, screen),
    h("p", {}, WORDS.send[lang]),
    h(
      "div.row.tools",
      { part: "link" },
      linkField,
      canShare && button(".main", WORDS.share[lang], isNamed && sendBy(shareOrCopy)),
      button(canShare ? "" : ".main", WORDS.copy[lang], isNamed && sendBy(copy)),
      h("small.copied", { role: "status" }),
    ),
  );
}

/** Enter goes on to the first button. */
function nameView(quiz: QuizController, screen: Screen): Described {
  const oninput = ({ target }: Event): void =>
    screen.change(() => {
      quiz.pupil = (target as HTMLInputElement).value;
    });
  const onkeydown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    partOf(event, "button").focus();
  };
  const props = { maxlength: LONGEST_NAME, autocomplete: "name", dir: "auto", "aria-required": true };
  const field = h("input", { ...props, value: quiz.pupil, oninput, onkeydown });
  return h("label.row.tools", {}, h("b", {}, WORDS.name[screen.lang]), field);
}

/** Another part of the box in which an event happened. */
function partOf(event: Event | undefined, selector: string): HTMLElement {
  const target = event?.target as Element;
  return target.closest(".sending")?.querySelector(selector) as HTMLElement;
}
