/** The mark sheet with no browser: from text to marks, and from marks to a CSV. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.js";
import { deal } from "../../src/index.js";
import { csvOf } from "../../widget/pages/marks/csv.js";
import { MOST_CHARACTERS, MOST_LINKS, markText } from "../../widget/pages/marks/markbook.js";
import { pageView } from "../../widget/pages/marks/page-view.js";
import { classOf, resultLink } from "../support/pupils.js";
import { search, searchMove } from "../support/search.js";
import { viewOf } from "../support/view.js";
import { WRAPPINGS } from "../support/wrappings.js";

const QUERY = "lang=zh&show=quiz&game=nim&last=wins&most=5&count=3&seed=7";
const QUIZ = `https://games.example.com/embed?${QUERY}`;
const STARTS = deal({ game: "nim", most: 5, count: 3, seed: 7, verdict: "any" }).positions;
const CLASS = classOf(9, STARTS);
const linkOf = ({ pupil, attempts }, page = QUIZ) => resultLink(page, pupil, attempts);
const [ANN, BO] = CLASS.slice(1).map(({ attempts }, i) => ({ pupil: ["Ann", "Bo"][i], attempts }));

const marksIn = (rows) =>
  rows.map(({ pupil, right, won, marks, attempts }) => [
    pupil,
    right,
    won,
    (marks ?? attempts).map(({ isRight, outcome }) => [isRight, outcome]),
  ]);
const pupilsIn = (book) => book.sheets.map(({ rows }) => rows.map(({ pupil }) => pupil));
const pageText = (book, lang = "en") => viewOf(pageView({ lang, book, refusals: [] })).text;

async function expectWholeClass(text) {
  const book = await markText(text);
  expect(book.sheets.map(({ rows }) => marksIn(rows))).toEqual([marksIn(CLASS)]);
  expect([book.unmarked, [...book.otherLinks]]).toEqual([[], []]);
}

/** The quiz writes the name straight after `show`. Earlier releases wrote it before the results. */
const nameFirst = (link) => link.replace(/(show=quiz)(.*)(&pupil=[^&]*)/, "$1$3$2");

describe.each([
  ["/embed", QUIZ],
  ["a teacher's own page", `https://blog.example.org/?p=12#beanstone?${QUERY}`],
])("links to %s are found in", (_, page) => {
  test.each(Object.entries(WRAPPINGS))("%s", async (_, wrapped) => {
    const links = CLASS.map((each) => linkOf(each, page));
    for (const written of [links, links.map(nameFirst)])
      await expectWholeClass(written.map(wrapped).join("\n"));
  });
});

test("links are found with nothing between them, and in any mixture of wrappings", async () => {
  await expectWholeClass(CLASS.map((each) => linkOf(each)).join(""));
  const wrappings = fc.array(fc.constantFrom(...Object.values(WRAPPINGS)), { minLength: 9, maxLength: 9 });
  const property = fc.asyncProperty(wrappings, (wrapped) =>
    expectWholeClass(CLASS.map((each, i) => wrapped[i](linkOf(each))).join("\n")),
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a line may be broken anywhere after the link's path", async () => {
  const link = nameFirst(linkOf(ANN));
  for (let at = link.indexOf("?") + 1; at < link.length; at++) {
    const book = await markText(`${link.slice(0, at)}\n${link.slice(at)}\n1 more`);
    const rows = book.sheets[0]?.rows.map(({ pupil, marks }) => [pupil, marks[2].attempt.help.undo]);
    expect([at, rows]).toEqual([at, [["Ann", 0]]]);
  }
});

test("a link that is cut short anywhere gives no marks, and is not dropped", async () => {
  const link = linkOf(ANN);
  for (let at = "https://g".length; at < link.length; at++) {
    const { sheets, unmarked, otherLinks } = await markText(link.slice(0, at));
    expect([at, sheets.length + unmarked.length + otherLinks.size, sheets[0]?.rows ?? []]).toEqual([
      at,
      1,
      [],
    ]);
    if (at >= link.indexOf("&results")) expect(unmarked[0].pupil).toBe("Ann");
  }
});

test.each(GAME_NAMES)("%s is marked, and its answer key is given, as the search has it", async (game) => {
  const request = {
    game,
    last: "loses",
    most: 6,
    count: 4,
    seed: 2,
    ...(game === "subtraction" && { takes: "1,3,4" }),
  };
  const starts = deal({ ...request, verdict: "any" }).positions;
  const quiz = `http://localhost/embed?show=quiz&${new URLSearchParams(request)}`;
  const pupils = classOf(6, starts);
  const [sheet] = (await markText(pupils.map((each) => linkOf(each, quiz)).join(" "))).sheets;
  expect(marksIn(sheet.rows)).toEqual(marksIn(pupils));
  const [key] = (await markText(`Homework: ${quiz}.`)).sheets;
  const answers = key.questions.map(({ start, winning }) => winning && searchMove(start, winning).verdict);
  expect(answers).toEqual(starts.map((start) => (search(start).verdict === "win" ? "win" : undefined)));
});

test("links as each release wrote them share a sheet, named or not, and a short quiz is marked", async () => {
  const results =
    "results=second:p1t2-p2t2-p2t1-p3t1:2-0-1+first:p1t1-p3t3-p1t1-p2t1:0-0-0+first:p2t2-p3t1:0-0-0";
  const book = await markText(`
    https://a.example/embed?show=quiz&game=nim&last=wins&most=4&seed=5&count=3&${results}
    file:///C:/class.html#beanstone?piece=coin&lang=en&show=quiz&game=nim&most=4&count=3&seed=5&pupil=Li&${results}
    https://a.example/embed?show=quiz&game=nim&deals=2,3,1/2,1,3/1,4,3&pupil=Own&${results}
    https://a.example/embed?show=quiz&game=count&seed=1&count=12&pupil=Short&results=${"first::0-0-0+".repeat(10)}first::0-0-0`);
  expect(pupilsIn(book)).toEqual([["", "Li", "Own"], ["Short"]]);
  expect(pageText(book)).toContain("No name given 2 1 ✓ Second Won Hint × 2 Undo × 1 ✗ First Lost");
});

test("the same link counts once, two attempts both show, and the page says once that a link is no proof", async () => {
  const again = { pupil: "Ann", attempts: BO.attempts };
  const other = "https://a.example/embed?show=quiz&deals=5&pupil=Cy&results=first::0-0-0";
  const book = await markText([QUIZ, linkOf(ANN), linkOf(again), linkOf(ANN), other].join("\n"));
  const text = pageText(book);
  expect(text).toContain("Marked 3 results. There are 2 quizzes. Left out 1 repeated link.");
  expect(text).toMatch(/Ann attempt 1 .* Ann attempt 2 /);
  expect(text.match(/not a proof/g)).toHaveLength(1);
});

test("a pupil may send the quiz's own address, once it is finished", async () => {
  const work = (pupil) => linkOf(pupil, "seed=7").replace(/(&pupil=\w+)(.*)/, "$2$1");
  const begun = { pupil: "Bo", attempts: BO.attempts.slice(0, 2) };
  const book = await markText(`${QUIZ}#quiz-1a2b=${work(ANN)}。\n${QUIZ}#quiz-1a2b=${work(begun)}`);
  expect(pupilsIn(book)).toEqual([["Ann"]]);
  expect(pageText(book)).toContain("Bo The quiz is not finished: this address has 2 of its 3 questions.");
});

test.each([
  [linkOf(ANN).slice(0, -3), /Ann .*cut short at game 3 \/ 3/],
  [`${QUIZ}&pupil=Ann&results=first:p9t1:0-0-0`, /Ann .*for game 1 goes wrong at move 1, "p9t1"/],
  [`${QUIZ}…`, /The link is cut short before its results/],
  ["https://a.example/embed?show=quiz&pupil=Ann&game=nim&seed=7", /Ann The link is cut short/],
  [`${QUIZ}&pupil=Ann&resu`, /Ann The link is cut short before its results/],
  [linkOf(ANN).replace("game=nim", "game=chess"), /Ann The link's "game" must be one of/],
  [linkOf(ANN).replace("&seed=7", ""), /Ann The link's "seed" is required/],
  [linkOf(ANN).slice(70), /Ann The start of the link is missing/],
  ["https://a.example/embed?show=quiz&takes=5&game=subtraction&most=2&seed=1", /no playable position/],
  [
    "https://a.example/learn/merge#quiz-1a=seed=17&results=first::0-0-0&pupil=Ann",
    /Ann This is a page's address/,
  ],
  ["https://a.example/embed?show=quiz&game=nim", /has no answer key/],
  ["https://t.example/Ab3", /1 other link, not to a quiz .* https:\/\/t.example\/Ab3/],
])("%s is listed with its cause, and spoils no other", async (link, said) => {
  const book = await markText(`${linkOf(BO)}\n${link}`);
  expect(pupilsIn(book)).toEqual([["Bo"]]);
  expect(pageText(book)).toMatch(said);
});

test("text with no link says what to paste, and too much is refused", async () => {
  const book = await markText("Good morning, class!");
  expect(pageText(book)).toContain("Paste the links that pupils copy");
  expect(pageText(book, "zh")).toContain("请粘贴学生");
  expect(await markText("x".repeat(MOST_CHARACTERS + 1))).toBeUndefined();
  expect(await markText("https://a.example/ ".repeat(MOST_LINKS + 1))).toBeUndefined();
});

test("totals, the hardest question and sorting agree with the pupils' own marks", async () => {
  const pupils = classOf(7, STARTS);
  const [sheet] = (await markText(pupils.map((each) => linkOf(each)).join("\n"))).sheets;
  const totals = STARTS.map((_, index) => ({
    right: pupils.filter(({ attempts }) => attempts[index].isRight).length,
    won: pupils.filter(({ attempts }) => attempts[index].outcome === "won").length,
  }));
  expect(STARTS.map((_, index) => sheet.totalsAt(index))).toEqual(totals);
  expect(totals[sheet.hardest].right).toBe(Math.min(...totals.map(({ right }) => right)));
  const rising = pupils.map(({ won }) => won).sort();
  for (const order of [rising.toReversed(), rising]) {
    sheet.sortBy("won");
    expect(sheet.sortedRows("en").map(({ won }) => won)).toEqual(order);
  }
});

test("the CSV is for Excel, keeps every name as text, and can be marked again", async () => {
  const cells = {
    "=1+1": "'=1+1",
    "@Al": "'@Al",
    "007": "'007",
    "3-12": "'3-12",
    12: "12",
    'Li, "Jr"': '"Li, ""Jr"""',
    "<img>": "<img>",
    王小明: "王小明",
  };
  const quiz = "https://a.example/embed?show=quiz&deals=6";
  const attempts = [{ choice: "first", record: "1-1-3-1", help: "2-0-0" }];
  const links = Object.keys(cells).map((pupil) => resultLink(quiz, pupil, attempts));
  const [sheet] = (await markText(links.join("\n"))).sheets;
  const csv = csvOf(sheet, "en", "https://b.example/embed");
  expect(csv).toMatch(
    /^\ufeffPupil,Right choices,Games won,Questions,Q1 choice,Q1 right,Q1 game,Q1 help,Link\r\n/,
  );
  for (const cell of Object.values(cells)) expect(csv).toContain(`\r\n${cell},1,1,1,First,1,Won,Hint × 2,`);
  expect(csvOf((await markText(csv)).sheets[0], "en", "https://b.example/embed")).toBe(csv);
});
