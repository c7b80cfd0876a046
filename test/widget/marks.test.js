/** The mark sheet with no browser: from text to marks, and from marks to a file. */
import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { FIELDS, GAME_NAMES, RULES } from "../../src/games/rules.js";
import { deal } from "../../src/index.js";
import { fileOf, tableText } from "../../widget/pages/marks/csv.js";
import { hiddenLinks } from "../../widget/pages/marks/find.js";
import { MOST_CHARACTERS, MOST_LINKS, markText } from "../../widget/pages/marks/markbook.js";
import { pageView } from "../../widget/pages/marks/page-view.js";
import { apart } from "../../widget/pages/marks/sheet.js";
import { classOf, resultLink } from "../support/pupils.js";
import { search, searchMove } from "../support/search.js";
import { viewOf } from "../support/view.js";
import { codeLink, JOINTS, WRAPPINGS, wrap } from "../support/wrappings.js";

const quiz = { game: "nim", last: "wins", most: "5", count: "3", seed: "7" };
const HOMEWORK = `https://games.example.com/embed?show=quiz&${new URLSearchParams(quiz)}`;
const STARTS = deal({ ...quiz, verdict: "any" }).positions;
const CLASS = classOf(9, STARTS, quiz);
const [ANN, BO] = ["Ann", "Bo"].map((pupil, index) => ({ ...CLASS[index], pupil }));
const DAY = 86_400_000;
/** Bo's games, a day later, under another name. */
const later = (pupil) => ({ ...BO, pupil, id: 5, finishedAt: BO.finishedAt + DAY });

const addressOf = (sitting) => codeLink(sitting).replace(/.*=/, `${HOMEWORK}#quiz-1a2b=`);
const oldLink = ({ pupil, attempts }) => resultLink(HOMEWORK, pupil, attempts);
const oldAddress = (sitting) => oldLink(sitting).replace(/(&pupil=\w+)(.*)/, "#quiz-1a2b=seed=7$2$1");

const bookOf = (...items) =>
  markText(items.map((item) => (item.attempts ? codeLink(item) : item)).join("\n"));
const sheetOf = async (...items) => (await bookOf(...items)).sheets[0];
const pageOf = (book) => viewOf(() => pageView({ lang: "en", book, refusals: [], update() {} }));
const namesIn = (sheet) => sheet.pupils.map((rows) => rows.map(({ pupil }) => pupil));
const csvOf = (sheet) => tableText(sheet, "en", "https://b.example/embed", ",");
const marksIn = (rows) =>
  rows.map(({ pupil, right, won, marks, attempts }) => [
    pupil,
    right,
    won,
    (marks ?? attempts).map(({ isRight, outcome }) => [isRight, outcome]),
  ]);

async function expectWholeClass(text) {
  const book = await markText(text);
  expect([book.sheets.map(({ rows }) => marksIn(rows)), book.unmarked]).toEqual([[marksIn(CLASS)], []]);
  return book;
}

afterEach(() => apart.clear());

describe("finding results", () => {
  test.each(Object.entries(WRAPPINGS))(
    "links and addresses are read in %s, with none left over",
    async (_, wrapped) => {
      for (const write of [codeLink, addressOf]) {
        const book = await expectWholeClass(CLASS.map(write).map(wrapped).join("\n"));
        expect([...book.emptyLinks, ...book.otherLinks]).toEqual([]);
      }
    },
  );

  test("any wrapping and quoting gives the same sheet", async () => {
    const message = fc.tuple(
      fc.constantFrom(...Object.values(WRAPPINGS)),
      fc.integer({ min: 1, max: 90 }),
      fc.constantFrom(...JOINTS),
    );
    const property = fc.asyncProperty(fc.array(message, { minLength: 9, maxLength: 9 }), async (messages) => {
      const texts = messages.map(([wrapped, width, joint], i) =>
        wrap(wrapped(codeLink(CLASS[i])), width, joint),
      );
      await expectWholeClass(texts.join(""));
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test.each([codeLink, addressOf, oldLink, oldAddress])(
    "%o, cut anywhere, is listed and not marked",
    async (write) => {
      const link = write({ ...ANN, pupil: "A" });
      for (let at = "https://g".length; at < link.length; at++) {
        const { sheets, unmarked, emptyLinks, otherLinks } = await markText(link.slice(0, at));
        const listed = unmarked.length + emptyLinks.length + otherLinks.size;
        expect([at, listed, sheets[0]?.rows ?? []]).toEqual([at, 1, []]);
      }
    },
  );

  test.each([
    [`Ann 19:05\n${codeLink(ANN).slice(0, -3)}`, /damaged or cut short.* Ann 19:05 https/],
    [addressOf({ ...ANN, stage: "playing" }), /Ann The quiz is not finished/],
    [`${HOMEWORK}%23quiz-1a2b%3DOZ`, /The link is cut short/],
    [codeLink({ ...ANN, quiz: { game: "chess" } }), /Ann The link's game must be one of/],
    [codeLink({ ...ANN, attempts: [] }), /Ann .*do not fit its quiz/],
    ["https://a.example/embed?show=quiz&takes=5&game=subtraction&most=2&seed=1", /no playable position/],
    [`${HOMEWORK}\n${HOMEWORK}`, /2 quiz links had no result/],
    ["GMT+8,https://short.example/abc", /1 link led elsewhere.* https:\/\/short.example\/abc/],
    ["见t.cn/Ab3", /1 link led elsewhere.* t.cn\/Ab3/],
    [`https://short.example/abc\n${codeLink(BO).split("=")[1]}`, /1 link led elsewhere/],
    [`https://short.example/abc,${codeLink(BO)}`, /1 link led elsewhere/],
    [`${oldLink(ANN)}3班`, /Ann This is an older kind of link/],
    [`${oldLink(ANN).slice(0, -1)}13班`, /Ann This is an older kind of link/],
    [`${oldAddress(ANN)}\n+Lee`, /older kind/],
    [oldAddress(ANN).replace("&pupil", "&playing=1&pupil"), /older kind/],
    [encodeURIComponent(oldLink(ANN)), /older kind/],
  ])("case %#, %s, is listed and spoils no other", async (text, said) => {
    const book = await bookOf(BO, text);
    expect(book.sheets.map(namesIn)).toEqual([[["Bo"]]]);
    expect(pageOf(book).text).toMatch(said);
  });

  test("an older link that is broken anywhere is listed and not marked", async () => {
    for (const link of [oldLink(ANN), oldAddress(ANN)])
      for (let at = 1; at < link.length; at++) {
        const { sheets, unmarked } = await markText(`${link.slice(0, at)}\n${link.slice(at)}`);
        const rows = sheets.flatMap(({ rows }) => marksIn(rows));
        // A break before its path leaves all that matters unbroken.
        expect([at, rows]).toEqual([at, unmarked.length > 0 ? [] : marksIn([ANN])]);
      }
  });

  test("older links and addresses that stand unbroken are read", async () => {
    await expectWholeClass(CLASS.map((each) => `老师：${oldLink(each)}。`).join("\n"));
    expect(namesIn(await sheetOf(oldAddress(ANN), oldLink(BO)))).toEqual([["Ann"], ["Bo"]]);
  });

  test("links as each release wrote them share a sheet, which a released CSV brings back", async () => {
    const results =
      "results=second:p1t2-p2t2-p2t1-p3t1:2-0-1+first:p1t1-p3t3-p1t1-p2t1:0-0-0+first:p2t2-p3t1:0-0-0";
    const book = await bookOf(
      `https://a.example/embed?show=quiz&game=nim&last=wins&most=4&seed=5&count=3&${results}`,
      `file:///C:/class.html#beanstone?piece=coin&lang=en&show=quiz&game=nim&most=4&count=3&seed=5&pupil=Li&${results}`,
      `Own,2,1,3,"https://a.example/embed?show=quiz&game=nim&deals=2,3,1/2,1,3/1,4,3&pupil=Own&${results}"\r`,
    );
    expect(book.sheets.map(namesIn)).toEqual([[[""], ["Li"], ["Own"]]]);
    expect(pageOf(book).text).toContain("No name given 2 1 ✓ Second Won Hint × 2 Undo × 1 ✗ First Lost");
  });

  test("a pasted page gives the links that its text lacks, and no other twice", () => {
    const html = [codeLink(ANN), codeLink(BO), HOMEWORK].map((link) => `<a href="${link}">here</a>`).join("");
    expect(hiddenLinks(html.replaceAll("&", "&amp;"), `${codeLink(ANN)}。`)).toEqual([
      codeLink(BO),
      HOMEWORK,
    ]);
  });

  test("too much is refused", async () => {
    expect(await markText("x".repeat(MOST_CHARACTERS + 1))).toBeUndefined();
    expect(await markText("OZQUIZ ".repeat(MOST_LINKS + 1))).toBeUndefined();
  });
});

describe("marking", () => {
  test.each(GAME_NAMES)("%s has the marks and the answer key that the search gives", async (game) => {
    const request = { game, last: "loses", most: "6", count: "4", seed: "2" };
    if (game === "subtraction") request.takes = "1,3,4";
    const starts = deal({ ...request, verdict: "any" }).positions;
    const pupils = classOf(6, starts, request);
    const book = await bookOf(...pupils);
    expect(marksIn(book.sheets[0].rows)).toEqual(marksIn(pupils));
    expect(pageOf(book).texts(".noticed li")).toEqual([]);
    const { winning } = await sheetOf(
      `Homework: http://localhost/embed?show=quiz&${new URLSearchParams(request)}.`,
    );
    const answers = winning.map((move, index) => (move ? searchMove(starts[index], move).verdict : "loss"));
    expect(answers).toEqual(starts.map((start) => search(start).verdict));
  });

  const ownFields = GAME_NAMES.flatMap((game) =>
    Object.keys(RULES[game].fields).map((field) => {
      const values = FIELDS[field].kind === "whole" ? ["8", "9"] : ["1,2", "1,3"];
      return [field, ...values, { game, deals: "5" }];
    }),
  );
  test.each([
    ...ownFields,
    ["last", "wins", "loses", { deals: "5" }],
    ["game", "nim", "kayles", { deals: "5" }],
    ["deals", "5", "6", {}],
    ["heading", "3A", "3B", quiz],
    ...["seed", "count", "most", "pile-count"].map((field) => [field, "3", "4", quiz]),
  ])("%s tells two quizzes apart: %s from %s, with %o", async (field, one, other, rest) => {
    const links = [one, other].map(
      (value) => `https://a.example/embed?show=quiz&${new URLSearchParams({ ...rest, [field]: value })}`,
    );
    expect((await bookOf(...links, ...links)).sheets).toHaveLength(2);
  });

  test("totals and the hardest question count each pupil once, by the sitting that was finished first", async () => {
    const sheet = await sheetOf(...CLASS.map(({ pupil }) => later(pupil)), ...CLASS);
    const totals = STARTS.map((_, index) => ({
      right: CLASS.filter(({ attempts }) => attempts[index].isRight).length,
      won: CLASS.filter(({ attempts }) => attempts[index].outcome === "won").length,
    }));
    expect(sheet.totals).toEqual(totals);
    expect(totals[sheet.hardest]).toEqual(totals.toSorted((a, b) => a.right - b.right || a.won - b.won)[0]);
  });

  test("sorting goes by the rows that count, and a later one stays under its first", async () => {
    const page = pageOf(await bookOf(later("Zoë"), ...CLASS));
    const rising = CLASS.map(({ won }) => `${won}`).sort();
    for (const order of [rising.toReversed(), rising]) {
      page.press("Games won");
      const counted = page.all("tbody tr").filter(({ props }) => !props["data-later"]);
      expect(counted.map((row) => row.texts(".total")[1])).toEqual(order);
      expect(page.texts("tbody th").join()).toContain("Zoë,Zoë later, not counted");
    }
  });

  test.each([
    ["Ann Lee", "ann lee", 1],
    ["Ann Lee", " Ａnn  Lee\u200b", 1],
    ["王小明", "王 小明", 1],
    ["Ann Lee", "Ann Lee 7", 2],
    ["3 12", "31 2", 2],
    ["", "", 2],
  ])("%j and %j are %i pupils", async (pupil, other, count) => {
    expect((await sheetOf({ ...ANN, pupil }, later(other))).pupils).toHaveLength(count);
  });

  test("one press counts a namesake apart, and the file remembers it", async () => {
    const book = await bookOf(ANN, later("Ann"));
    pageOf(book).press("Another pupil");
    expect(namesIn(book.sheets[0])).toEqual([["Ann"], ["Ann"]]);
    const csv = csvOf(book.sheets[0]);
    apart.clear();
    expect(namesIn(await sheetOf(csv))).toEqual([["Ann"], ["Ann"]]);
  });

  test("a sitting that was also sent half done, or with no name yet, is one row", async () => {
    const book = await bookOf({ ...ANN, stage: "playing" }, { ...ANN, pupil: "" }, ANN);
    expect([namesIn(book.sheets[0]), book.unmarked]).toEqual([[["Ann"]], []]);
  });

  const fromFive = (choice, record) => ({
    quiz: { deals: "5", last: "wins" },
    pupil: "Cy",
    attempts: [{ choice, record }],
  });
  test.each([
    [[ANN, { ...ANN, pupil: "Cy" }], "One sitting came under these names: “Ann”, “Cy”."],
    [[ANN, BO, addressOf(ANN)], "The same link came more than once, and counts once: “Ann”."],
    [[fromFive("second", "2-3")], "“Cy” won question 1 after a mistake by the computer."],
    [[fromFive("first", "2-1-2")], "“Cy” won question 1 after a mistake by the computer."],
  ])("the sheet says what it saw, case %#", async (items, note) => {
    expect(pageOf(await bookOf(...items)).texts(".noticed li")).toEqual([note]);
  });

  test("several homeworks stand oldest first, and one that is missing shows as a gap", async () => {
    const second = { ...later("ann"), quiz: { ...quiz, heading: "Week 2" } };
    const page = pageOf(await bookOf(second, ANN, BO));
    expect(page.texts(".sheet h2")).toEqual(["Nim", "Week 2"]);
    expect(page.texts(".overview tr")).toEqual([
      expect.stringMatching(/Nim Quiz number 7 3 questions Jan \d, 2027 Week 2 /),
      `Ann ${ANN.right} · ${ANN.won} ${BO.right} · ${BO.won}`,
      `Bo ${BO.right} · ${BO.won} missing`,
    ]);
  });

  test("a namesake's missing homework shows as a gap", async () => {
    const book = await bookOf(ANN, later("Ann"), { ...ANN, quiz: { ...quiz, heading: "Week 2" } });
    const first = book.sheets.find(({ rows }) => rows.length === 2);
    apart.set(first.rows[1].code, true);
    expect(pageOf(book).texts(".overview .gap")).toEqual([`${ANN.right} · ${ANN.won} missing`]);
  });

  test("a cut link is listed with its own sender's words", async () => {
    const book = await markText(
      ["Cy", "Di"].map((name) => `${name}: https://a.example/embed?result=OZ`).join("\n"),
    );
    expect(book.unmarked.map(({ excerpt }) => excerpt.trim().slice(0, 2))).toEqual(["Cy", "Di"]);
  });
});

describe("the file", () => {
  const attempts = [{ choice: "first", record: "1-1-3-1", help: { hint: 2, why: 0, undo: 0 } }];

  test.each([
    ...["=1+1", "@Al", "007", "3-12", "(5)", "May 5", "true", "\u200b=1"].map((name) => [name, `'${name}`]),
    ...["12", "王小明", "3班 李娜", "Mary 5", "7B Ann", "<img>"].map((name) => [name, name]),
    ["\t=1+3", "'=1+3"],
    ['Li, "Jr"', '"Li, ""Jr"""'],
  ])("the name %j is the cell %j", async (pupil, cell) => {
    const [head, row] = csvOf(await sheetOf({ quiz: { deals: "6" }, pupil, attempts })).split("\r\n");
    expect(head).toBe(
      "Pupil,Right choices,Games won,Questions,Q1 choice,Q1 right,Q1 game,Q1 help,Link,Counted,Finished",
    );
    expect(row.replace(/https:\S+=[G-Z]+/, "LINK")).toBe(`${cell},1,1,1,First,1,Won,Hint × 2,LINK,1,`);
  });

  test("its rows give the same sheet again, in any order", async () => {
    const csv = csvOf(await sheetOf(later("Zoë"), ...CLASS, oldLink(ANN)));
    expect(csv).toMatch(/\nZoë,.*,1,2027-01-0\d \d\d:\d\d\r\nZoë,.*,0,2027/);
    expect(csvOf(await sheetOf(...csv.split("\n").reverse()))).toBe(csv);
  });

  test.each([
    ["en-GB", "utf8", ","],
    ["zh-CN", "utf8", ","],
    ["de-DE", "utf16le", "\t"],
  ])("in %s it is %s with %j between its cells", async (locale, encoding, separator) => {
    const file = fileOf(await sheetOf({ ...ANN, pupil: "王🙂" }), "en", "", locale);
    const text = Buffer.from(await file.arrayBuffer()).toString(encoding);
    expect(text).toMatch(new RegExp(`^\ufeffPupil${separator}.*\r\n王🙂${separator}`));
  });
});
