/** The quiz with no browser: its controller, on the package's engine, and its views as they are described. */
import { describe, expect, test, vi } from "vitest";
import { GAME_NAMES, RULES } from "../../src/games/rules.js";
import * as engine from "../../src/index.js";
import { readLink } from "../../src/setup/link.js";
import { readQuiz } from "../../src/setup/quiz.js";
import { writeResults } from "../../src/setup/results.js";
import { writeSitting } from "../../src/setup/sitting.js";
import { lookOf } from "../../src/setup/start.js";
import { Failure } from "../../widget/common/failure.js";
import { FREE_ROOM } from "../../widget/common/fit.js";
import { labelOf } from "../../widget/lesson/quiz/label.js";
import { openQuiz } from "../../widget/lesson/quiz/open.js";
import { questionView } from "../../widget/lesson/quiz/question.js";
import { reportView } from "../../widget/lesson/quiz/report.js";
import { playAttempt } from "../support/pupils.js";
import { search } from "../support/search.js";
import { viewOf } from "../support/view.js";

const ANSWERS = { deal: engine.deal, move: engine.solve };
const typedIn = (query) => Object.fromEntries(new URLSearchParams(query));
const judged = () => new Promise((resolve) => setTimeout(resolve));

async function open(query, kept, isDaily = false) {
  const setup = readQuiz(typedIn(query));
  const ask = vi.fn(async (route, request, read) => read(ANSWERS[route](request)));
  const host = { ask, render() {}, done: vi.fn() };
  const quiz = await openQuiz({ ...setup, isDaily }, kept, host);
  await judged();
  const screen = {
    lang: "en",
    look: lookOf(setup.values),
    room: FREE_ROOM,
    isKept: true,
    ruleView: () => undefined,
    change: (change) => change(),
  };
  const view = viewOf(() =>
    quiz.isFinished ? reportView(quiz, screen, quiz.pupil, "LINK") : questionView(quiz, screen),
  );
  return { quiz, host, screen, view };
}

const history = (record, help = {}, winner = null) => ({
  record,
  winner,
  help: { hint: 0, why: 0, undo: 0, ...help },
});

test.each(GAME_NAMES)("%s is scored as the search scores it, and done is told once", async (game) => {
  const { quiz, host, view } = await open(`game=${game}&count=4&most=7&seed=3`);
  const plans = ["wins", "choosesWrongly", "givesUp", "wins"];
  const played = quiz.paper.starts.map((start, index) => playAttempt(start, plans[index]));
  for (const { choice, record, outcome } of played) {
    expect(host.done).not.toHaveBeenCalled();
    quiz.choose(choice);
    quiz.follow(history(record, {}, { won: "you", lost: "computer" }[outcome]));
    quiz.moveOn();
    await judged();
  }
  quiz.judging.retry();
  await judged();
  const results = played.map(({ choice, record }) => `${choice}:${record}:0-0-0`).join(" ");
  expect(host.done.mock.calls).toEqual([[{ count: 4, right: 3, won: 2, results }]]);
  expect(view.text).toMatch(/Right choices: 3 of 4\. Won 2 of 4\. With no help: 2\./);
});

test("a game with fewer starts than were asked for gives a shorter quiz, and its results open", async () => {
  const query = "game=count&count=12&seed=1";
  const { quiz, view } = await open(query);
  expect(view.text).toContain("1 / 11");
  const report = await open(`${query}&results=${"first::0-0-0+".repeat(11).slice(0, -1)}`);
  const right = quiz.paper.starts.filter((start) => search(start).verdict === "win").length;
  expect(report.view.text).toContain(`Right choices: ${right} of 11.`);
  expect(report.host.done).not.toHaveBeenCalled();
});

test("a verdict that did not come can be asked for again, and done waits for it", async () => {
  const { quiz, host, view } = await open("deals=6");
  host.ask.mockRejectedValueOnce(new Failure("bad_reply", "The answer is not valid."));
  quiz.choose("first");
  quiz.moveOn();
  await judged();
  expect(view.text).toContain("could not be checked");
  expect(host.done).not.toHaveBeenCalled();
  view.press("Try again");
  await judged();
  expect(host.done).toHaveBeenCalledWith({ count: 1, right: 1, won: 0, results: "first::0-0-0" });
});

test("after a loss, leaving has a name of its own and is not urged", async () => {
  const { quiz, view } = await open("deals=6/9");
  quiz.choose("first");
  quiz.follow(history("2-3-1", {}, "computer"));
  expect([view.texts("button"), view.has(".main")]).toEqual([["Next question"], false]);
});

test("Give up asks first, and No goes on with the same game", async () => {
  const { quiz, view } = await open("deals=9/6");
  view.press("First");
  const { opening } = quiz;
  view.press("Give up");
  view.press("No");
  expect(quiz.opening).toBe(opening);
  view.press("Give up");
  view.press("Yes");
  expect(view.text).toContain("2 / 2");
});

test("there is no link until there is a name, and a new name makes the work unsent again", async () => {
  const { quiz, view } = await open("deals=6", "results=first::0-0-0");
  const offered = () => [view.one("[readonly]").props.value, !view.one("button", "Copy link").isDisabled];
  view.one("label input").fill(" ");
  expect(offered()).toEqual(["", false]);
  view.one("label input").fill("Li");
  expect(offered()).toEqual(["LINK", true]);
  quiz.markSent();
  expect(quiz.hasUnsentWork).toBe(false);
  quiz.pupil = "Li Na";
  expect(quiz.hasUnsentWork).toBe(true);
});

test("where the work is not kept, the pupil is told before beginning", async () => {
  const { screen, view } = await open("deals=6");
  expect(view.text).not.toContain("loses your answers");
  screen.isKept = false;
  expect(view.text).toContain("loses your answers");
});

test("every part of a set-up gives a quiz another label", () => {
  const common = ["", "last=wins", "seed=1", "count=4", "most=30", "deals=5", "deals=6", "deals=5&last=wins"];
  const ownFields = GAME_NAMES.flatMap((game) =>
    Object.keys(RULES[game].fields).flatMap((field) =>
      [7, 8].map((value) => `game=${game}&${field}=${value}`),
    ),
  );
  const queries = [...common, "game=nim", "game=nim&pile-count=2", ...ownFields];
  const labels = queries.map((query) => labelOf(readQuiz(typedIn(query)), typedIn(query), false));
  expect(new Set(labels).size).toBe(queries.length);
});

describe("kept work", () => {
  const QUERY = "game=nim&count=2";
  const STEPS = [
    (quiz) => quiz.choose("first"),
    (quiz) => quiz.follow(history("p1t1", { hint: 2, why: 3, undo: 4 })),
    (quiz) => quiz.moveOn(),
    (quiz) => quiz.choose("second"),
    (quiz) => quiz.moveOn(),
    (quiz) => Object.assign(quiz, { pupil: "李 Li & #1" }),
  ];

  async function afterSteps(steps) {
    const opened = await open(QUERY);
    for (const step of STEPS.slice(0, steps)) step(opened.quiz);
    await judged();
    return { ...opened, code: writeSitting(opened.quiz.sitting) };
  }

  test.each([1, 2, 3, 4, 5, 6])("comes back whole after %d steps", async (steps) => {
    const before = await afterSteps(steps);
    const again = await open(QUERY, before.code);
    const all = ({ quiz, view }) => [quiz.sitting, quiz.paper, quiz.attempts, quiz.pupil, view.text];
    expect(all(again)).toEqual(all(before));
  });

  test("adds the help used after a reload to that used before", async () => {
    const { quiz } = await open(QUERY, (await afterSteps(2)).code);
    quiz.follow(history("p1t1", { hint: 1, why: 1, undo: 1 }));
    expect(writeResults(quiz.attempts)).toBe("first:p1t1:3-4-5");
  });

  test("has the time at which the last game was left", async () => {
    const began = Date.now();
    expect((await afterSteps(4)).quiz.sitting.finishedAt).toBeUndefined();
    expect((await afterSteps(5)).quiz.sitting.finishedAt).toBeGreaterThanOrEqual(began);
  });

  test("has a number of its own for each sitting", async () => {
    expect((await afterSteps(1)).quiz.sitting.id).not.toBe((await afterSteps(1)).quiz.sitting.id);
  });

  test("is no result until it is finished", async () => {
    const { shown, notices } = readLink(`?result=${(await afterSteps(4)).code}`);
    expect([shown, notices[0].en]).toEqual([[], expect.stringContaining("not finished")]);
  });

  test("says that it is damaged, wherever its code is cut", async () => {
    const { code } = await afterSteps(6);
    for (let length = 0; length < code.length; length++) {
      const cut = code.slice(0, length);
      expect((await open(QUERY, cut)).view.text).toContain("damaged or cut short");
      expect(readLink(`?result=${cut}`).notices[0].en).toContain("damaged or cut short");
    }
  });

  test("cannot send a teacher's requests to another host", async () => {
    const { sitting } = (await afterSteps(6)).quiz;
    const code = writeSitting({ ...sitting, quiz: { ...sitting.quiz, api: "https://example.org" } });
    expect(readLink(`?result=${code}`).attributes).not.toHaveProperty("api");
  });

  test("in an address with no code was played to 21, even in 抢三十", async () => {
    const { quiz } = await open("game=抢三十&deals=19/7", "results=first:2:0-0-0");
    const again = await open("game=抢三十&deals=19/7", writeSitting(quiz.sitting));
    expect([quiz.wins.length, again.quiz.paper.starts[1].target]).toEqual([1, 21]);
  });

  test("of a daily quiz has the same label and the same deals the next day", async () => {
    const [today, tomorrow] = ["2027010100", "2027010200"];
    const label = (seed) => labelOf(readQuiz({ seed }), {}, true);
    expect(label(tomorrow)).toBe(label(today));
    const { quiz } = await open(`seed=${today}`, undefined, true);
    quiz.choose("second");
    const { quiz: again } = await open(`seed=${tomorrow}`, writeSitting(quiz.sitting), true);
    expect([again.paper, again.attempts]).toEqual([quiz.paper, quiz.attempts]);
  });

  test.each([
    "seed=9999999999&results=first::0-0-0",
    "seed=x&results=first::0-0-0",
    "results=first::0-0-0",
    "seed=1&resul",
    "seed=1&results=first:1-",
    "seed=1&results=first:99:0-0-0",
    "seed=1&results=first::0-0-0+first::0-0-0+first::0-0-0",
    "%%%",
  ])("that is damaged, as %s is, says so and still gives a quiz", async (kept) => {
    expect((await open("count=2", kept)).view.text).toMatch(/1 \/ 2 Would you go .* is damaged/);
  });
});
