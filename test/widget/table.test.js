/** The table's logic and wording, on its described view, held to exhaustive search. */
import { describe, expect, test, vi } from "vitest";
import { analyse, tabulate } from "../../src/index.js";
import { lookOf } from "../../src/setup/start.js";
import { readTable } from "../../src/setup/table.js";
import { Failure } from "../../widget/common/failure.js";
import { FREE_ROOM } from "../../widget/common/fit.js";
import { loadChart } from "../../widget/lesson/table/chart.js";
import { Details } from "../../widget/lesson/table/details.js";
import { isFormulaShown, tableView } from "../../widget/lesson/table/view.js";
import { Worksheet } from "../../widget/lesson/table/worksheet.js";
import { apply, legalMoves, rowValue } from "../support/games.js";
import { SAMPLES, winningMoves } from "../support/lesson.js";
import { asText } from "../support/playing.js";
import { isLost } from "../support/search.js";
import { viewOf } from "../support/view.js";

const upTo = (n) => Array.from({ length: n + 1 }, (_, i) => i);

/** A table with these attributes, which asks the engine directly. `asked` lists its routes. */
async function openTable({ lang = "en", ...attributes }, { saved = "", engine = analyse } = {}) {
  const asked = [];
  const ask = async (route, request, read) => {
    asked.push(route);
    return read(await (route === "table" ? tabulate : engine)(request));
  };
  const setup = readTable(asText(attributes));
  const sheet = new Worksheet(await loadChart(setup.start, ask), setup.mode);
  if (saved) sheet.restore(saved);
  const fetchDetails = () => details.fetch(isFormulaShown(sheet, setup) ? lang : undefined);
  const details = new Details(sheet, ask, fetchDetails);
  const act =
    (change) =>
    (...args) => {
      change(...args);
      fetchDetails();
    };
  const change = (run) => act(run)();
  const look = lookOf(setup.values);
  const view = viewOf(() => tableView({ sheet, details, setup, look, room: FREE_ROOM, lang, act, change }));
  fetchDetails();
  const cellProps = (name) => view.all(".cell").map(({ props }) => props[name]);
  return {
    view,
    sheet,
    asked,
    /** Waits for every request, since each is answered within a few microtasks. */
    settle: () => new Promise(setImmediate),
    said: () => view.one("[part=status]").text,
    choose: (size) => view.press(new RegExp(`^${size}:`)),
    letters: () => cellProps("data-letter"),
    marks: () =>
      cellProps("data-mark")
        .map((mark) => mark ?? "-")
        .join(""),
  };
}

/** The position that a name in a table stands for: "5", "(2, 3)" or "4 (≤ 2)". */
function named(sample, name) {
  const [sizes, limit] = name.split("≤").map((part) => part.match(/\d+/g).map(Number));
  const opening = sample.game === "fibonacci" && { limit: limit?.[0] ?? Math.max(sizes[0] - 1, 1) };
  return { ...sample, piles: sizes, ...opening };
}

const FACED = SAMPLES.filter(({ game }) => game !== "count");
const COUNTS = [
  { game: "count", target: 10, limit: 2 },
  { game: "count", target: 24, takes: [1, 3, 5] },
  { game: "count", target: 17, takes: [2, 5] },
].flatMap((rules) => ["wins", "loses"].map((last) => ({ ...rules, last })));

describe("the reasons", () => {
  test.each(FACED)("in $game each step is true, and rests only on earlier ones", async (sample) => {
    const { view, said, settle } = await openTable({ ...sample, mode: "steps" });
    const names = (selector) => view.all(selector).map(({ name }) => name);
    const inTable = names(".cell").map((name) => named(sample, name));
    for (let step = 0; step < inTable.length; step++) {
      if (step > 0) view.press("Next");
      await settle();
      const [chosen] = names(".cell[aria-pressed=true]");
      const here = named(sample, chosen);
      const verdict = isLost(here) ? "lost" : "won";
      const nexts = legalMoves(here).map((move) => ({ ...here, ...apply(here, move) }));
      expect(names(".cell[data-mark]")).toHaveLength(step + 1);
      expect(chosen).toMatch(new RegExp(`: ${verdict}$`));
      expect(said()).toMatch(new RegExp(`is ${verdict}\\.$`));

      const ringed = names("[data-reached]");
      expect(ringed.join()).not.toContain("blank");
      if (sample.game !== "fibonacci") {
        const reachable = inTable.filter((cell) => nexts.some(({ piles }) => `${piles}` === `${cell.piles}`));
        expect(ringed.map((name) => named(sample, name))).toEqual(reachable);
      }

      const way = said().match(
        /(?:Of those, |leave )([\d(),≤\s]+?)(?:, which)? is lost(?: \(.*\))?, so/,
      )?.[1];
      expect(way !== undefined).toBe(verdict === "won" && nexts.length > 0);
      if (!way) continue;
      expect(isLost(named(sample, way))).toBe(true);
      expect(nexts.map(({ piles }) => piles)).toContainEqual(named(sample, way).piles);
    }
    expect(view.one(".main").isDisabled).toBe(true);
  });

  test.each(COUNTS)("in %j a total is judged for whoever reaches it", async (rules) => {
    const { view, said, choose, letters } = await openTable(rules);
    expect(view.text).toContain("For whoever reaches it");
    const keys = upTo(rules.target).map((total) => isLost({ ...rules, piles: [total] }));
    expect(letters()).toEqual(keys.map((isKey) => (isKey ? "W" : "L")));
    for (let total = 1; total <= rules.target; total++) {
      choose(total);
      expect(view.one(".cell[aria-pressed=true]").name).toBe(`${total}: ${keys[total] ? "won" : "lost"}`);
      expect(said()).toMatch(new RegExp(`so reaching ${total} ${keys[total] ? "wins" : "loses"}\\.$`));
      const position = { ...rules, piles: [total] };
      const listed =
        said()
          .match(/can reach (.*?)\./)?.[1]
          .match(/\d+/g) ?? [];
      expect(listed.map(Number)).toEqual(legalMoves(position).map(({ take }) => total + take));
    }
  });

  test("a Kayles table has the values that its reasons rest on", async () => {
    const { view, said, choose, settle } = await openTable({ game: "kayles", piles: 7 });
    choose(6);
    await settle();
    expect(said()).toMatch(/is lost \(the values (\d) and \1 cancel\), so 6 is won/);
    const values = view.all(".cell sup").map(({ props }) => props["data-letter"]);
    expect(values).toEqual(upTo(7).map((size) => rowValue([1, 2], size)));
  });
});

describe("filling it in", () => {
  const FILL = { piles: 6, mode: "fill" };
  const SLIPS = ["Lost", "Won", "Lost", "Won", "Won"];

  test("a pupil is told nothing until the check, and is then shown the first slip", async () => {
    const { view, said, marks } = await openTable(FILL);
    for (const mark of SLIPS) view.press(mark);
    expect([marks(), said()]).toEqual(["WLWLWW-", "From 6 you can leave 5, 4 or 3."]);
    view.press("Check");
    expect(said()).toBe(
      "2 wrong, 1 blank. From 3 you can leave 2, 1 or 0. Of those, 1 is lost, so 3 is won.",
    );
    expect(view.all(".cell", /wrong$/)).toHaveLength(2);
  });

  test("each correction goes on to the next slip, and the answers are offered only at the end", async () => {
    const { view, said, marks, choose } = await openTable({ ...FILL, lang: "zh" }, { saved: "-LWLWW" });
    const offers = () => view.all("button", /必胜走法|公式/).map(({ isDisabled }) => !isDisabled);
    for (const mark of ["胜", "败", "胜"]) view.press(mark);
    choose(5);
    expect([marks(), offers()]).toEqual(["WLWWWLW", [false, false]]);
    view.press("检查");
    expect(said()).toBe("全对！从 5 可以留给对方 4、3 或 2，它们全都必胜，所以 5 必败。");
    expect(offers()).toEqual([true, true]);
  });

  test.each(["7", "3,2"])("Kayles of %s has no values or formula until it is solved", async (piles) => {
    const { view, sheet } = await openTable({ game: "kayles", piles, mode: "fill", notation: "math" });
    const helps = () => [view.has("sup"), view.has(".pane")];
    expect(helps()).toEqual([false, false]);
    sheet.restore(sheet.chart.marks.join(""));
    expect(helps()).toEqual([true, true]);
  });

  test("Clear gives the next pupil a blank table", async () => {
    const { view } = await openTable(FILL, { saved: "-LWWWLW" });
    for (const label of ["Formula", "Winning moves", "Clear", "Yes"]) view.press(label);
    expect(view.text).toBe((await openTable(FILL)).view.text);
  });

  test("what is saved comes back, checked or not", async () => {
    const first = await openTable(FILL);
    expect(first.sheet.save()).toBe("");
    for (const label of ["Lost", "Lost", "Check", "Won", "Won"]) first.view.press(label);
    expect(first.sheet.save()).toBe("-Lww");
    const second = await openTable(FILL, { saved: "-Lww" });
    expect([second.marks(), second.said()]).toEqual([first.marks(), first.said()]);
    expect(second.sheet.save()).toBe("-Lww");
  });

  test.each(["-LX", "-LWWWLWW", "<b>"])(
    "the damaged marks %s leave a blank table that says so",
    async (saved) => {
      const { said, marks } = await openTable(FILL, { saved });
      expect([marks(), said()]).toEqual([
        "W------",
        "The marks in this address are damaged or cut short. From 1 you can leave 0.",
      ]);
    },
  );

  test("an author's labels are used in the cells, the key and the buttons", async () => {
    const { view, letters } = await openTable({ piles: 2, mode: "fill", labels: "<i>,P" });
    for (const label of ["P", "<i>"]) view.press(label);
    expect([letters(), view.texts(".key b")]).toEqual([
      ["<i>", "P", "<i>"],
      ["<i>", "P"],
    ]);
  });
});

describe("the winning moves", () => {
  const STRIPS = [...FACED.filter(({ piles }) => piles.length === 1), ...COUNTS];

  test.each(STRIPS)("in %j each won size shows just those that win", async (sample) => {
    const { view, letters, settle } = await openTable(sample);
    const before = letters();
    view.press("Winning moves");
    await settle();
    const sign = sample.game === "count" ? "+" : "−";
    const wanted = before.map((letter, size) => {
      const takes = new Set(winningMoves(named(sample, `${size}`)).map(({ take }) => take));
      return takes.size > 0 ? sign + [...takes].sort((a, b) => a - b) : letter;
    });
    expect(letters()).toEqual(wanted);
    expect(wanted).not.toEqual(before);
  });

  test("they cost no request where every move stays in the table, and a long list is whole when read aloud", async () => {
    const { view, asked, letters } = await openTable({ game: "subtraction", piles: 9, takes: "1,3,5,7,9" });
    view.press("Winning moves");
    expect([letters()[9], asked]).toEqual(["−1,3,5,7…", ["table"]]);
    expect(view.all(".cell")[9].name).toBe("9: won, winning move 1, 3, 5, 7 or 9");
  });

  test("they do not run ahead of the steps", async () => {
    const { view, letters } = await openTable({ piles: 4, mode: "steps" });
    for (const label of ["Winning moves", "Next", "Next"]) view.press(label);
    expect(letters()).toEqual(["W", "L", "−1", undefined, undefined]);
  });
});

describe("the formula", () => {
  test.each(["wins", "loses"])("where the last bean %s, it gives just the lost sizes", async (last) => {
    for (const limit of [1, 3, 4, 9]) {
      for (const lang of ["en", "zh"]) {
        const { view, settle, marks } = await openTable({ piles: 40, limit, last, lang, notation: "math" });
        await settle();
        const [, least = 0, step] = view.one(".theorem span").text.match(/(?:(\d+) \+ )?(\d+)k/);
        const byFormula = upTo(40).map((size) => size % step === Number(least));
        expect(byFormula).toEqual(
          upTo(40).map((size) => isLost({ game: "beans", piles: [size], limit, last })),
        );
        expect(byFormula).toEqual([...marks()].map((mark) => mark === "L"));
      }
    }
  });

  test.each(SAMPLES)("in $game it is one press away, and is the explanation's theorem", async (sample) => {
    const { view, settle } = await openTable(sample);
    await settle();
    expect(view.has(".theorem")).toBe(false);
    view.press("Formula");
    await settle();
    expect(view.all(".theorem span")[0].text).toBe(analyse(sample).explanation.formula.rule);
  });

  test("if it cannot be had, the table says so, stays whole, and does not keep asking", async () => {
    const engine = vi.fn().mockRejectedValue(new Failure("bad_reply", "The answer is not valid."));
    const { view, settle, marks } = await openTable({ piles: 5, notation: "math" }, { engine });
    await settle();
    expect(view.one(".pane").text).toMatch(/computer/i);
    expect([marks(), engine.mock.calls.length]).toEqual(["WLWWWL", 1]);
  });
});

test("a strip wraps so that the pattern stands in columns, and the reader may change that", async () => {
  const { view, said, choose, asked } = await openTable({ piles: 29, limit: 4 });
  const columns = () => view.one(".cells").props["--columns"];
  choose(6);
  expect([said(), columns()]).toEqual(["From 6 you can leave 5, 4, 3 or 2, all won, so 6 is lost.", 5]);
  view.one("select").fill("6");
  expect([columns(), asked]).toEqual([6, ["table"]]);
});
