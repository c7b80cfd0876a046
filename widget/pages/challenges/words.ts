/** The page's own words. A challenge's are in the ladder. */
import type { Text } from "../../../src/core/text.js";
import type { CodeTrouble } from "../../../src/setup/code.js";
import type { Trouble } from "./progress.js";

export const WORDS = {
  map: { en: "Challenges", zh: "闯关" },
  today: { en: "Today's puzzle", zh: "今日一题" },
  whoStarts: { en: "Who goes first?", zh: "谁先走？" },
  shouldHaveWaited: {
    en: "Going first was the mistake. From this start, no move could save you.",
    zh: "错在选了先走。这个开局，先走怎么走都赢不了。",
  },
  shouldHaveStarted: {
    en: "Letting the computer go first was the mistake. After that, no move could save you.",
    zh: "错在让电脑先走。那之后，怎么走都赢不了。",
  },
  restart: { en: "Start again", zh: "重新开始" },
  tryAgain: { en: "Try again", zh: "再试一次" },
  playAgain: { en: "Play again", zh: "再玩一次" },
  withNoHelp: { en: "No help", zh: "不用帮助" },
  freshDeal: { en: "Fresh deal", zh: "换一题" },
  next: { en: "Next", zh: "下一关" },
  skip: { en: "Skip", zh: "先跳过" },
  easier: { en: "Easier", zh: "简单点" },
  share: { en: "Share", zh: "分享" },
  youWin: { en: "You win!", zh: "你赢了！" },
  solved: { en: "Solved!", zh: "解出来了！" },
  tomorrow: { en: "A new one comes tomorrow.", zh: "明天还有新的一题。" },
  newOneHere: { en: "There is a new one today.", zh: "今天有新的一题。" },
  sameForAll: { en: "Everyone has this puzzle today.", zh: "今天大家做的都是这一题。" },
  atTop: { en: "You reached the top! Can you win every star?", zh: "你登顶了！能把星星都拿到吗？" },
  everyStar: { en: "Every star! Now teach a friend.", zh: "星星全拿到了！去教教朋友吧。" },
  keptHere: {
    en: "Your stars are only in this browser, and nothing is sent. ",
    zh: "星星只保存在这个浏览器里，不会上传。",
  },
  stageFinished: { en: "Stage finished! ", zh: "这一组全过了！" },
  mayForget: {
    en: "A browser may forget your stars after a week away. ",
    zh: "一周不来，浏览器就可能忘掉你的星星。",
  },
  keepStars: { en: "Keep my stars", zh: "保存我的星星" },
  linkBringsBack: {
    en: "This link brings back the stars you have now, on any device.",
    zh: "打开这个链接，在任何设备上都能找回你现在的星星。",
  },
  qr: { en: "The link to your stars, as a QR code", zh: "星星链接的二维码" },
  sendLink: { en: "Share or copy the link", zh: "分享或复制链接" },
  close: { en: "Close", zh: "关闭" },
  addStars: { en: "Add the stars", zh: "加上这些星星" },
  notMine: { en: "No, thanks", zh: "不用了" },
  nothingNew: { en: "This browser has them all already.", zh: "这些星星，这个浏览器里都已经有了。" },
  eraseQuestion: { en: "Erase all progress?", zh: "要清除全部进度吗？" },
  linkFirst: { en: "Keep your stars first. ", zh: "先把星星保存好。" },
  erase: { en: "Erase progress", zh: "清除进度" },
  keep: { en: "No, keep it", zh: "不，留着" },
  eraseAll: { en: "Yes, erase it all", zh: "是的，全部清除" },
} satisfies Record<string, Text>;

export const TROUBLES: Record<Trouble, Text> = {
  refused: {
    en: "This browser cannot keep your stars. They last until you leave this page.",
    zh: "这个浏览器存不了你的星星，离开本页后就没有了。",
  },
  garbled: {
    en: "Some saved progress could not be read. New stars will be kept.",
    zh: "有些存下的进度读不出来了。新得的星星仍会保存。",
  },
  newer: {
    en: "A newer version of this page has your stars. Reload, or new ones will not be kept.",
    zh: "你的星星存在新版页面里。请刷新，否则新得的星星不会保存。",
  },
};

export const CODE_TROUBLES: Record<CodeTrouble, Text> = {
  damaged: {
    en: "This link to some stars is damaged. Copy the whole of it again.",
    zh: "这个星星链接不完整或已损坏，请重新复制完整的链接。",
  },
  newer: {
    en: "This link to some stars comes from a newer Beanstone. Open it where it was made.",
    zh: "这个星星链接来自新版的 Beanstone，请在生成它的网站上打开。",
  },
};
