/** The formula in "Why?". `<beanstone-why>` has the same pane. */
import { expect, test } from "vitest";
import * as engine from "../../src/index.js";
import { formulaView } from "../../widget/common/formula.js";
import { apply, GAMES, legalMoves } from "../support/games.js";
import { SAMPLES } from "../support/lesson.js";
import { settle, startGame, useFakeClock } from "../support/playing.js";
import { viewOf } from "../support/view.js";

useFakeClock();

const formulaOf = (position, lang) => engine.analyse({ ...position, lang }).explanation.formula;
/** What the eye sees of each line. */
const seen = (view, selector) => view.all(selector).map((line) => line.all("span")[0].text);
const withFormula = (formula) => async () => ({
  ...engine,
  analyse(request) {
    const reply = engine.analyse(request);
    return { ...reply, explanation: { ...reply.explanation, formula } };
  },
});

test.each(SAMPLES)("in $game it is one press away, and follows each move that is tried", async (start) => {
  const { controller, view, press } = await startGame(start);
  await press("Why?");
  expect(view.has("[part=formula]")).toBe(false);
  await press("Formula");
  const { rule, lines } = formulaOf(start);
  expect([seen(view, ".theorem"), seen(view, ".worked")]).toEqual([[rule], lines]);

  // A split row is asked about in the order in which its pins stand, so Kayles is left to take from an end.
  for (const move of legalMoves(start).filter(({ at }) => !at)) {
    controller.choose(move);
    await settle();
    expect(seen(view, ".tried .worked")).toEqual(formulaOf(apply(start, move)).lines);
    const [verdict] = seen(view, ".tried .theorem");
    expect(verdict).toMatch(GAMES[start.game].isLost(apply(start, move)) ? /^✓.*wins/ : /^✗.*loses/);
  }
  controller.choose(undefined);
  expect(seen(view, ".worked")).toEqual(lines);
});

test("the reply to a tried move is said to be the opponent's", async () => {
  const { controller, view, press } = await startGame({ notation: "math" });
  await press("Why?");
  controller.choose({ pile: 0, take: 1 });
  await settle();
  expect(seen(view, ".tried p").join(" ").replaceAll("\u00a0", " ")).toBe(
    "✗ Take 1: that loses. Your opponent is then the player to move: (19 − 1) mod 4 = 2, so the player to move should take 2.",
  );
});

test("notation=math opens with it, and the reader's choice lasts into the next turn", async () => {
  const { view, take, press } = await startGame({ notation: "math", lang: "zh" });
  await press("为什么？");
  expect(seen(view, ".theorem")).toEqual([formulaOf({ piles: 20 }, "zh").rule]);
  await press("公式");
  await take(1);
  await press("为什么？");
  expect(view.has("[part=formula]")).toBe(false);
});

test("a tried move asks nothing while it is closed, and never shows another move's lines", async () => {
  const { controller, view, asked, press } = await startGame();
  await press("Why?");
  controller.choose({ pile: 0, take: 1 });
  await settle();
  expect(asked).toHaveLength(1);
  await press("Formula");
  controller.choose({ pile: 0, take: 2 });
  expect(view.one(".tried").text).toBe("Take 2 …");
  controller.choose({ pile: 0, take: 3 });
  await settle();
  expect(seen(view, ".tried .worked")).toEqual(formulaOf({ piles: 17 }).lines);
  expect(controller.match.help.why).toBe(1);
});

test.each([undefined, { rule: 1, lines: [] }, { rule: "x", lines: [null] }, "x"])(
  "%j is a garbled reply",
  async (formula) => {
    const { events, press } = await startGame({}, withFormula(formula));
    await press("Why?");
    expect(events.at(-1)).toEqual({ name: "error", code: "bad_reply", message: "The answer is not valid." });
  },
);

test.each([
  ["en", "3 ⊕ 4 = 7", "3 XOR 4 = 7"],
  ["en", "(100 − 1) mod 4 = 3", "(100 minus 1) modulo 4 = 3"],
  ["en", "⌊3φ⌋ = 4", "the floor of ( 3 phi ) = 4"],
  ["zh", "3 ⊕ 4 = 7", "3 异或 4 = 7"],
])("in %s, a screen reader says %s as %s", (lang, line, spoken) => {
  const view = viewOf(formulaView({ rule: "", lines: [line] }, lang));
  expect([view.one("[aria-hidden=true]").text, view.one(".unseen").text]).toEqual([line, spoken]);
});
