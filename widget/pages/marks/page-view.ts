/** The page around the sheets: the box to paste into, and what could not be marked. */
import { type Lang, paragraph, type Text } from "../../../src/core/text.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { NAMELESS, NO_PROOF } from "../../lesson/quiz/words.js";
import { LANGUAGE_NAMES } from "../home/options.js";
import type { Markbook } from "./markbook.js";
import type { Page } from "./page.js";
import type { Unmarked } from "./read.js";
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
    en: "There is no quiz link in this text. Paste the links that pupils copy at the end of a quiz, which have “show=quiz” in them. The quiz's own link gives its answer key.",
    zh: "这段文字里没有测验链接。请粘贴学生做完测验后复制的链接，里面带有“show=quiz”。粘贴测验本身的链接，可以看到答案。",
  },
  unmarked: { en: "Not marked", zh: "没能批改" },
  shortened: {
    en: "A shortened link cannot be read here. Open it, and paste the address that it leads to.",
    zh: "短链接在这里读不出来。请先打开它，再粘贴跳转后的网址。",
  },
  close: { en: "Close", zh: "关闭" },
} satisfies Record<string, Text>;

export function pageView(page: Page): Child[] {
  const { lang, book } = page;
  const sheets = book?.sheets ?? [];
  return [
    headerView(page),
    h(
      "main",
      {},
      pasteView(page),
      book && book.unmarked.length > 0 && unmarkedView(book.unmarked, lang),
      h("div", {}, ...sheets.map((sheet) => sheetView(sheet, page))),
      sheets.some(({ rows }) => rows.length > 0) && h("p.note", {}, NO_PROOF[lang]),
      book && book.otherLinks.size > 0 && otherLinksView([...book.otherLinks], lang),
    ),
    exhibitView(page),
  ];
}

function headerView({ lang, setLang }: Page): Described {
  const other: Lang = lang === "en" ? "zh" : "en";
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "", width: 32, height: 32 }), TITLE[lang]),
    h("a", { href: `./?homework=1&lang=${lang}` }, WORDS.homework[lang]),
    h("button", { lang: other, onclick: () => setLang(other) }, LANGUAGE_NAMES[other]),
  );
}

function pasteView(page: Page): Described {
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

function summaryOf({ sheets, unmarked }: Markbook): Text {
  if (sheets.length + unmarked.length === 0) return WORDS.noLink;
  const results = sheets.flatMap(({ rows }) => rows).length;
  const repeats = sheets.reduce((total, sheet) => total + sheet.repeats, 0);
  const sentences = [
    results > 0 && { en: `Marked ${counted(results, "result")}.`, zh: `批改了 ${results} 份。` },
    results === 0 && { en: "No results yet.", zh: "还没有成绩。" },
    sheets.length > 1 && { en: `There are ${sheets.length} quizzes.`, zh: `共有 ${sheets.length} 份测验。` },
    repeats > 0 && {
      en: `Left out ${counted(repeats, "repeated link")}.`,
      zh: `有 ${repeats} 个重复的链接，没有重复计算。`,
    },
    unmarked.length > 0 && {
      en: `${counted(unmarked.length, "link")} could not be marked.`,
      zh: `有 ${unmarked.length} 个链接没能批改。`,
    },
  ];
  return paragraph(sentences.filter((sentence) => sentence !== false));
}

function unmarkedView(entries: Unmarked[], lang: Lang): Described {
  const items = entries.map(({ pupil, cause, link }) =>
    h(
      "li",
      {},
      h("b", {}, h("bdi", {}, pupil || NAMELESS[lang])),
      " ",
      cause[lang],
      h("span.link", {}, link),
    ),
  );
  return h("section.unmarked", {}, h("h2", {}, WORDS.unmarked[lang]), h("ul", {}, ...items));
}

function otherLinksView(links: string[], lang: Lang): Described {
  const summary = {
    en: `${counted(links.length, "other link")}, not to a quiz`,
    zh: `另有 ${links.length} 个链接不是测验链接`,
  };
  const items = links.map((link) => h("li", {}, h("span.link", {}, link)));
  return h(
    "details.others",
    {},
    h("summary", {}, summary[lang]),
    h("p.note", {}, WORDS.shortened[lang]),
    h("ul", {}, ...items),
  );
}

/** It fills the window, and so a projector. */
function exhibitView({ lang, exhibit, show }: Page): Described {
  const close = (): void => show(undefined);
  return h(
    "dialog",
    { "aria-label": exhibit?.attributes.heading, onclose: close },
    h("button", { onclick: close }, WORDS.close[lang]),
    exhibit && h(exhibit.tag, { ...exhibit.attributes, lang }),
  );
}
