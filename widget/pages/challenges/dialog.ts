/** The dialog about the stars: it gives their link, asks before erasing them, or asks before taking in a link's. */
import type { Text } from "../../../src/core/text.js";
import type { CodeReading } from "../../../src/setup/code.js";
import { type Child, type Described, h } from "../../common/dom.js";
import { qrView } from "../home/qr.js";
import type { Dialog } from "./controller.js";
import { iconView } from "./icons.js";
import type { Page } from "./page.js";
import { type Stars, totalOf } from "./progress.js";
import { writeStars } from "./stars-code.js";
import { CODE_TROUBLES, WORDS } from "./words.js";

export function dialogView(page: Page, dialog: Dialog): Described {
  const onclose = page.act(() => page.controller.closeDialog());
  return h("dialog", { "aria-labelledby": "asking", onclose }, ...contentsOf(page, dialog));
}

/** A button that opens it. */
export function openerView({ controller, lang, act }: Page, about: "link" | "erasing"): Described {
  const onclick = act(() => {
    controller.dialog = { about };
  });
  return h("button", { onclick }, (about === "link" ? WORDS.keepStars : WORDS.erase)[lang]);
}

function contentsOf(page: Page, dialog: Dialog): Child[] {
  const { controller, lang } = page;
  switch (dialog.about) {
    case "link":
      return [
        titleView(WORDS.keepStars[lang]),
        h("p", {}, WORDS.mayForget[lang], WORDS.linkBringsBack[lang]),
        ...linkView(page),
        answersView(page, WORDS.close),
      ];
    case "erasing":
      return [
        titleView(WORDS.eraseQuestion[lang]),
        ...(controller.totalStars > 0
          ? [h("p", {}, WORDS.linkFirst[lang], WORDS.linkBringsBack[lang]), ...linkView(page)]
          : []),
        answersView(
          page,
          WORDS.keep,
          h("button.danger", { onclick: page.act(() => controller.erase()) }, WORDS.eraseAll[lang]),
        ),
      ];
    case "arrival":
      return arrivalView(page, dialog.reading);
  }
}

/** It takes the focus, so that a key which is still held answers nothing. */
function titleView(title: string): Described {
  return h("h2", { id: "asking", tabindex: -1, autofocus: true }, title);
}

function linkView({ controller, lang, url, share }: Page): Child[] {
  const link = `${url}#${writeStars(controller.store.progress.stars)}`;
  return [
    qrView(link, WORDS.qr[lang]),
    h("p.line", { translate: "no" }, link),
    h("button.main", { onclick: share }, iconView("share"), WORDS.sendLink[lang]),
    h("p.copied", { role: "status" }),
  ];
}

function answersView({ lang }: Page, no: Text, yes?: Described): Described {
  // Closed in the browser's own way, it gives the focus back to the button that opened it.
  const close = (): void => document.querySelector("dialog")?.close();
  return h("div.answers", {}, h("button", { onclick: close }, no[lang]), yes);
}

function arrivalView(page: Page, { value: stars, trouble }: CodeReading<Stars>): Child[] {
  const { controller, lang, act } = page;
  if (trouble) return [titleView(CODE_TROUBLES[trouble][lang]), answersView(page, WORDS.close)];
  const total = totalOf(stars);
  const gain = controller.gainFrom(stars);
  const title = {
    en: `This link has ${total} ${total === 1 ? "star" : "stars"}`,
    zh: `这个链接里有 ${total} 颗星`,
  };
  if (gain === 0)
    return [titleView(title[lang]), h("p", {}, WORDS.nothingNew[lang]), answersView(page, WORDS.close)];
  const [before, after] = [controller.totalStars, controller.totalStars + gain];
  const question = {
    en: `Add them to this browser? It has ${before}, and would have ${after}. Each challenge keeps its best.`,
    zh: `要加到这个浏览器里吗？现在有 ${before} 颗，加上后有 ${after} 颗。每一关都保留最好的成绩。`,
  };
  const add = h("button.main", { onclick: act(() => controller.takeIn(stars)) }, WORDS.addStars[lang]);
  return [titleView(title[lang]), h("p", {}, question[lang]), answersView(page, WORDS.notMine, add)];
}
