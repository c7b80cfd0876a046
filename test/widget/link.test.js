import { expect, test } from "vitest";
import { readLink, toQuery } from "../../src/setup/link.js";

function read(query) {
  const { attributes, notices } = readLink(`?${query}`);
  return { ...attributes, notices };
}

const QUIZ = "show=quiz&game=nim&seed=7";

test.each([
  ...[
    "。",
    "。明天交",
    "，明天交。",
    "）",
    "）。",
    ")",
    ").",
    "!",
    "”",
    "**",
    "；谢谢",
    "#",
    "明天交",
    "明天8点交。",
  ].flatMap((tail) => [
    [`${QUIZ}&lang=zh${tail}`, `${QUIZ}&lang=zh`],
    [`${QUIZ}${tail}`, QUIZ],
  ]),
  ...["&amp;", "&amp;amp;", "&AMP;", "&#38;", "&#038;", "&#x26;", "&amp%3B"].map((and) => [
    QUIZ.replaceAll("&", and),
    QUIZ,
  ]),
  [`${QUIZ}。&from=timeline`, QUIZ],
  ["piles=3，4，5。", "piles=3，4，5"],
  ["piles=3，4，5，试试看", "piles=3，4，5"],
  ["level=50%25.", "level=50%25"],
  ["piece=🍬。", "piece=🍬"],
  ["piece=🍬明天交", "piece=🍬"],
  ["controls=hint,undo试试看", "controls=hint,undo"],
  ["lang=zh-CN大家好", "lang=zh-CN"],
  ["takes=1到3试试看", "takes=1到3"],
  ["takes=1…3", "takes=1…3"],
  ["takes=1,3……试试看", "takes=1,3"],
  ["game=抢30试试看", "game=抢30"],
  ["game=威佐夫博弈", "game=威佐夫博弈"],
  ["piles=[3,4,5]).", "piles=[3,4,5]"],
  ["deals=(3,4)/(1,2)。", "deals=(3,4)/(1,2)"],
  // What may be part of the number is left for the reader of values to refuse.
  ["piles=3万", "piles=3万"],
  ["limit=3或4", "limit=3或4"],
])("%s is read as %s", (left, meant) => {
  expect(read(encodeURI(left).replaceAll("%25", "%"))).toEqual({
    ...Object.fromEntries(new URLSearchParams(meant)),
    notices: [],
  });
});

test("what is written is read back, an author's punctuation included", () => {
  for (const values of [
    { piles: "3,4", heading: "谁会赢？想一想。" },
    { show: "quiz", deals: "3,4/1,2", rule: "Take 1 &amp; 2 (or #3)!" },
    { words: '{"card.newGame": "再来，１局！ &amp; #2"}' },
    { show: "table", labels: "W!,L?" },
    { seed: "5", results: "first:p1t2-p2t1:0-0-0 second::0-0-0", pupil: "Li, Jr." },
  ])
    expect(read(toQuery(values))).toEqual({ ...values, notices: [] });
});

test("a link cannot name a file of words", () => {
  const notices = [expect.objectContaining({ en: expect.stringContaining('"words" is ignored') })];
  expect(read("words=/nl.json")).toEqual({ notices });
});
