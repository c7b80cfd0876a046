/** "Set homework": a quiz alone, with its link, its code for a projector, its answers and its worksheet. */
import type { Lang, Text } from "../../../src/core/text.js";
import { toQuery } from "../../../src/setup/link.js";
import { titleOf } from "../../../src/setup/title.js";
import { BUILT_IN } from "../../../src/words/built-in.js";
import { type Described, h } from "../../common/dom.js";
import { toAttributes } from "./choices.js";
import { codesOf } from "./codes.js";
import { codeView, MEND_FIRST } from "./copy.js";
import type { Page } from "./page.js";
import { answersView, choosePaper } from "./papers.js";
import { qrView } from "./qr.js";

const WORDS = {
  handOut: { en: "Hand it out", zh: "发给学生" },
  same: {
    en: "Everyone gets the same questions. At the end, each pupil sends you a link with their results.",
    zh: "全班的题目都一样。做完以后，每个学生把带成绩的链接发给你。",
  },
  qr: { en: "QR code of the link", zh: "链接的二维码" },
  project: { en: "Show on the projector", zh: "投到大屏幕" },
  scan: { en: "Scan to begin", zh: "扫码开始" },
  close: { en: "Close", zh: "关闭" },
  print: { en: "Print the worksheet", zh: "打印练习纸" },
  mark: { en: "Mark it", zh: "批改" },
  paste: {
    en: "Paste the class chat or the emails into the mark sheet. It finds the links and marks them all.",
    zh: "把班级群的聊天记录或邮件整段粘贴到成绩单里，它会找出所有链接，一次批完。",
  },
  marks: { en: "Open the mark sheet", zh: "打开成绩单" },
  answers: { en: "The questions and their answers", zh: "题目和答案" },
  printKey: { en: "Print the answers", zh: "打印答案" },
  preparing: { en: "Preparing the worksheet and the answers…", zh: "正在准备练习纸和答案……" },
  unanswered: {
    en: "The worksheet and the answers could not be loaded. They will appear when the connection is back.",
    zh: "练习纸和答案没有加载出来，网络恢复后会自动显示。",
  },
} satisfies Record<string, Text>;

const projector = (): HTMLDialogElement | null => document.querySelector("dialog.projector");

export function handOutView(page: Page): Described {
  const { lang, choices, fault } = page;
  const { link } = codesOf(page);
  const qr = !fault && qrView(link, WORDS.qr[lang]);
  const title = titleOf(["quiz"], toAttributes(choices), BUILT_IN[lang]);
  const project = h("button", { onclick: () => projector()?.showModal() }, WORDS.project[lang]);
  const printing = printButton(page, "worksheet", WORDS.print);
  return h(
    "section.step",
    {},
    h("h2", {}, WORDS.handOut[lang]),
    h("p", {}, WORDS.same[lang]),
    ...codeView(page, link, link),
    !fault && h("div.handout", {}, qr, h("div", {}, qr && project, printing)),
    h("div", { role: "status" }, page.isUnanswered && h("p.warning", {}, WORDS.unanswered[lang])),
    qr && projectorView(title, qr, lang),
  );
}

function printButton({ lang, solved }: Page, paper: "worksheet" | "key", label: Text): Described {
  const onclick = (): void => {
    choosePaper(paper);
    print();
  };
  return h("button", { disabled: !solved, onclick }, label[lang]);
}

function projectorView(title: string, qr: Described, lang: Lang): Described {
  const close = h("button", { onclick: () => projector()?.close() }, WORDS.close[lang]);
  const caption = h("div", {}, h("b", {}, title), h("p", {}, WORDS.scan[lang]), close);
  return h("dialog.projector", { "aria-label": title }, qr, caption);
}

/** The answers are folded away, since this page may itself be on the projector. */
export function markView(page: Page): Described {
  const { lang } = page;
  return h(
    "section.step",
    {},
    h("h2", {}, WORDS.mark[lang]),
    h("p", {}, WORDS.paste[lang]),
    h("a.onward", { href: `marks?${toQuery({ lang })}`, target: "_blank" }, WORDS.marks[lang]),
    h(
      "details.answers",
      { ontoggle: () => choosePaper("worksheet") },
      h("summary", {}, WORDS.answers[lang]),
      answersView(page, lang),
      printButton(page, "key", WORDS.printKey),
    ),
  );
}

/** It stands where the worksheet will be, so that a blank sheet is never printed. */
export function noPaperView({ lang, fault, isUnanswered }: Page): Described {
  const why = isUnanswered ? WORDS.unanswered : WORDS.preparing;
  return h("p.paper", {}, (fault ? MEND_FIRST : why)[lang]);
}
