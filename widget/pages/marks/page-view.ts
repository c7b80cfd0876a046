/** The page around the sheets: the box to paste into, and what could not be marked. */
import { type Lang, paragraph, type Text } from "../../../src/core/text.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { replaceAddress } from "../../lesson/address.js";
import { NO_PROOF } from "../../lesson/quiz/words.js";
import { LANGUAGE_NAMES } from "../home/options.js";
import type { Markbook, Unmarked } from "./markbook.js";
import { overviewView } from "./overview.js";
import type { MarksPage } from "./page.js";
import { sheetView } from "./sheet-view.js";
import { counted, TITLE } from "./words.js";

const WORDS = {
  homework: { en: "Set homework", zh: "布置作业" },
  paste: { en: "Paste your pupils' links here", zh: "把学生发来的链接粘贴到这里" },
  anyText: {
    en: "The whole class chat will do, or emails, or a form's CSV. You can drop text files here too.",
    zh: "整段的班级群聊天记录、邮件或问卷导出的 CSV 都可以，也可以把文本文件拖进来。",
  },
  files: { en: "Add files", zh: "添加文件" },
  private: {
    en: "Nothing leaves this browser, and nothing is stored.",
    zh: "所有内容只在这个浏览器里处理，不上传，也不保存。",
  },
  marking: { en: "Marking…", zh: "正在批改…" },
  noLink: {
    en: "There is no quiz link in this text. Paste the links that pupils copy at the end of a quiz. The quiz's own link gives its answer key.",
    zh: "这段文字里没有测验链接。请粘贴学生做完测验后复制的链接。粘贴测验本身的链接，可以看到答案。",
  },
  unmarked: { en: "Not marked", zh: "没能批改" },
  shortened: {
    en: "A shortened link cannot be read here. Open it, and paste the address that it leads to.",
    zh: "短链接在这里读不出来。请先打开它，再粘贴跳转后的网址。",
  },
  empty: { en: "Quiz links with no result", zh: "没有成绩的测验链接" },
  others: { en: "Other links", zh: "其他链接" },
  maybeYours: {
    en: "These lead to a quiz, as the link that you handed out does. A pupil who sent one should send the link from the end of the quiz.",
    zh: "这些链接只是测验本身，和您发出去的一样。如果是学生发来的，请让学生改发做完测验后得到的链接。",
  },
  close: { en: "Close", zh: "关闭" },
} satisfies Record<string, Text>;

export function pageView(page: MarksPage): Child[] {
  const main = h("main", { "data-printing-one": !!page.printing }, pasteView(page), ...bookView(page));
  return [headerView(page), main, exhibitView(page)];
}

function bookView(page: MarksPage): Child[] {
  const { lang, book } = page;
  if (!book) return [];
  return [
    book.unmarked.length > 0 && unmarkedView(book.unmarked, lang),
    book.marked.length > 1 && overviewView(book.marked, lang),
    h("div", {}, ...book.sheets.map((sheet) => sheetView(sheet, page))),
    book.marked.length > 0 && h("p.note", {}, NO_PROOF[lang]),
    linksView(book.emptyLinks, WORDS.empty, WORDS.maybeYours, lang),
    linksView([...book.otherLinks], WORDS.others, WORDS.shortened, lang),
  ];
}

function headerView({ lang, update }: MarksPage): Described {
  const other: Lang = lang === "en" ? "zh" : "en";
  const onclick = (): void => {
    replaceAddress(`?lang=${other}`);
    update({ lang: other });
  };
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "", width: 32, height: 32 }), TITLE[lang]),
    h("a", { href: `./?homework=1&lang=${lang}` }, WORDS.homework[lang]),
    h("button", { lang: other, onclick }, LANGUAGE_NAMES[other]),
  );
}

function pasteView(page: MarksPage): Described {
  const { lang, book, isMarking, refusals } = page;
  // Wrapping a megabyte of text is slow. A spelling checker may send the text away, and a form's memory stores it.
  const plain = { wrap: "off", spellcheck: "false", autocomplete: "off", autocapitalize: "off" };
  const box = h("textarea", { id: "text", ...plain, oninput: page.mark, onpaste: page.paste });
  const onchange = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    page.addFiles([...(picker.files ?? [])]);
    // So that the same file can be chosen again.
    picker.value = "";
  };
  const picker = h("input", { type: "file", multiple: true, onchange });
  return h(
    "section.paste",
    { "data-filled": !!book },
    h("h2", {}, h("label", { for: "text" }, WORDS.paste[lang])),
    h("p.note", {}, WORDS.anyText[lang]),
    box,
    h("div.bar", {}, h("label.picker", {}, WORDS.files[lang], picker), h("p.note", {}, WORDS.private[lang])),
    h("div", { role: "alert" }, ...refusals.map((refusal) => h("p.warning", {}, refusal[lang]))),
    h("p.found", { role: "status" }, isMarking ? WORDS.marking[lang] : book && summaryOf(book)[lang]),
  );
}

function summaryOf({ sheets, unmarked, emptyLinks, otherLinks }: Markbook): Text {
  const results = sheets.flatMap(({ rows }) => rows).length;
  const [failed, empty, others] = [unmarked.length, emptyLinks.length, otherLinks.size];
  const sentences = [
    results > 0 && { en: `Marked ${counted(results, "result")}.`, zh: `批改了 ${results} 份。` },
    sheets.length + failed === 0 && WORDS.noLink,
    failed > 0 && { en: `${counted(failed, "link")} could not be marked.`, zh: `${failed} 个链接没能批改。` },
    empty > 0 && {
      en: `${counted(empty, "quiz link")} had no result.`,
      zh: `${empty} 个测验链接里没有成绩。`,
    },
    others > 0 && { en: `${counted(others, "link")} led elsewhere.`, zh: `${others} 个链接指向别处。` },
  ];
  return paragraph(sentences.filter((sentence) => sentence !== false));
}

function unmarkedView(results: Unmarked[], lang: Lang): Described {
  const items = results.map(({ pupil, cause, excerpt }) =>
    h("li", {}, pupil && h("b", {}, h("bdi", {}, pupil), " "), cause[lang], h("span.link", {}, excerpt)),
  );
  return h("section.unmarked", {}, h("h2", {}, WORDS.unmarked[lang]), h("ul", {}, ...items));
}

function linksView(links: string[], summary: Text, advice: Text, lang: Lang): Child {
  if (links.length === 0) return undefined;
  const list = h("ul", {}, ...links.map((link) => h("li.link", {}, link)));
  return h("details.others", {}, h("summary", {}, summary[lang]), h("p.note", {}, advice[lang]), list);
}

/** It fills the window, and so a projector. */
function exhibitView({ lang, exhibit, show }: MarksPage): Described {
  const close = (): void => show(undefined);
  return h(
    "dialog",
    { "aria-label": exhibit?.attributes.heading, onclose: close },
    h("button", { onclick: close }, WORDS.close[lang]),
    exhibit && h(exhibit.tag, { ...exhibit.attributes, lang }),
  );
}
