/** "Set homework": a quiz alone, with its link, its code for a projector, its answers and its worksheet. */
import type { Lang, Text } from "../../../src/core/text.js";
import { describeMove, describeRules } from "../../../src/games/describe.js";
import { toQuery } from "../../../src/setup/link.js";
import { type Look, lookOf } from "../../../src/setup/start.js";
import { titleOf } from "../../../src/setup/title.js";
import { readValues, writeLook } from "../../../src/setup/values.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { importer } from "../../common/script.js";
import type { SolvedStart } from "./check.js";
import { toAttributes } from "./choices.js";
import { codesOf } from "./codes.js";
import { codeView } from "./copy.js";
import type { Page } from "./page.js";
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
  worksheet: { en: "Worksheet", zh: "练习纸" },
  name: { en: "Name", zh: "姓名" },
  task: {
    en: "Would you go first or second? If first, write your move.",
    zh: "你想先走还是后走？如果先走，请写出你的第一步。",
  },
  first: { en: "First", zh: "先走" },
  second: { en: "Second", zh: "后走" },
  move: { en: "My move", zh: "我的第一步" },
} satisfies Record<string, Text>;

const MOST_MOVES_TOLD = 8;

const loadPictures = importer(new URL("worksheet.js", location.href).href);

const projector = (): HTMLDialogElement | null => document.querySelector("dialog.projector");

export function handOutView(page: Page): Described {
  const { base, lang, choices, fault, id } = page;
  const { link } = codesOf(choices, base, lang, id);
  const qr = !fault && qrView(link, WORDS.qr[lang]);
  const title = titleOf(["quiz"], toAttributes(choices), lang);
  const project = h("button", { onclick: () => projector()?.showModal() }, WORDS.project[lang]);
  const printing = h("button", { onclick: () => print() }, WORDS.print[lang]);
  return h(
    "section.step",
    {},
    h("h2", {}, WORDS.handOut[lang]),
    h("p", {}, WORDS.same[lang]),
    ...codeView(page, link, link),
    !fault && h("div.handout", {}, qr, h("div", {}, qr && project, printing)),
    qr && projectorView(title, qr, lang),
  );
}

function projectorView(title: string, qr: Described, lang: Lang): Described {
  const close = h("button", { onclick: () => projector()?.close() }, WORDS.close[lang]);
  const caption = h("div", {}, h("b", {}, title), h("p", {}, WORDS.scan[lang]), close);
  return h("dialog.projector", { "aria-label": title }, qr, caption);
}

/** The answers are folded away, since this page may itself be on the projector. */
export function markView({ lang, previewed, questions = [] }: Page): Described {
  const look = lookOf(readValues(toAttributes(previewed)));
  const answers = questions.map((question) =>
    h("li", {}, h("b", {}, question.start.piles.join(", ")), " ", answerTo(question, look)[lang]),
  );
  return h(
    "section.step",
    {},
    h("h2", {}, WORDS.mark[lang]),
    h("p", {}, WORDS.paste[lang]),
    h("a.onward", { href: `marks?${toQuery({ lang })}`, target: "_blank" }, WORDS.marks[lang]),
    h("details.answers", {}, h("summary", {}, WORDS.answers[lang]), h("ol", {}, ...answers)),
  );
}

/** The worksheet asks for a move, so the teacher must know of every one that is right. */
function answerTo({ start, winning, winningCount }: SolvedStart, look: Look): Text {
  if (winningCount === 0) return { en: "Go second.", zh: "后走。" };
  const moves = winning.slice(0, MOST_MOVES_TOLD).map((move) => describeMove(start, move, false, look));
  const others = winningCount - moves.length;
  const more = { en: ` Other winning moves: ${others}.`, zh: `另外还有 ${others} 种走法也能赢。` };
  return {
    en: `Go first, and ${moves.map(({ en }) => en).join("; or ")}.${others > 0 ? more.en : ""}`,
    zh: `先走，${moves.map(({ zh }) => zh).join("；或者")}。${others > 0 ? more.zh : ""}`,
  };
}

/** It is all of this page that prints. */
export function worksheetView({ lang, previewed, questions }: Page): Child {
  if (!questions) return undefined;
  // If that fails, the numbers still say what each question is, and the next change tries again.
  loadPictures().catch(() => {});
  const attributes = toAttributes(previewed);
  const values = readValues(attributes);
  const look = lookOf(values);
  const speaks = (attributes.lang ?? lang) as Lang;
  const rules = questions.map(({ start }) => look.rule ?? describeRules(start, look)[speaks]);
  // In some games the rule is worded with the start, and then each question has its own.
  const isOneRule = rules.every((rule) => rule === rules[0]);
  const box = (label: Text): Described => h("span.box", {}, label[speaks]);
  const items = questions.map(({ start }, index) =>
    h(
      "li",
      {},
      h("b", {}, start.piles.join(", ")),
      !isOneRule && h("p", {}, rules[index]),
      h("beanstone-start", { ...start, ...values.rules, ...writeLook(values.look), theme: "light" }),
      h("p.choice", {}, box(WORDS.first), box(WORDS.second)),
      h("p.blank", {}, WORDS.move[speaks]),
    ),
  );
  return h(
    "section.worksheet",
    { lang: speaks, "aria-label": WORDS.worksheet[lang] },
    h(
      "div.head",
      {},
      h("h2", {}, titleOf(["quiz"], attributes, speaks)),
      h("p.blank", {}, WORDS.name[speaks]),
    ),
    h("p", {}, isOneRule && rules[0] && `${rules[0]} `, WORDS.task[speaks]),
    h("ol", {}, ...items),
  );
}
