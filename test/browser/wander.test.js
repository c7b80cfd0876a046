/**
 * A sample of seeded wandering through every element, for what only layout can tell: nothing that is needed is cut
 * off or under 10 px, and no button moves. What is drawn and said is tested widely in test/widget/wander.test.js.
 */
import { expect, test } from "vitest";
import { review } from "../../src/index.js";
import { CATALOGUES } from "../../src/words/catalogues.js";
import { PHONE, useBrowser } from "../support/browser.js";
import { apply, legalMoves } from "../support/games.js";
import { element, openLesson } from "../support/lesson.js";
import { onlookerOf, wanderIn } from "../support/onlooker.js";
import { IS_SWEEP } from "../support/search.js";
import { chanceOf, EVERY_KIND, startOf } from "../support/wandering.js";

const site = useBrowser();

/** Each seed is one wander on each screen. */
const SEEDS = Number(process.env.SEEDS ?? (IS_SWEEP ? 18 : 3));
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);

const SCREENS = [
  { name: "a phone", options: PHONE },
  { name: "a phone on its side", options: { ...PHONE, viewport: { width: 667, height: 340 } } },
  { name: "a projector", options: { viewport: { width: 1920, height: 1080 } } },
  { name: "a page that gives no height", options: PHONE, isHosted: true },
];

/** The game is every other one. An odd length makes each screen meet each element. */
const SHOWN = ["game", "table", "game", "why", "game", "quiz", "game", "learner", "review"];

const LONG_RULE = "两个人轮流从桌上拿棋子，每次都必须按照老师在课上讲过的规则来拿，不能不拿。"
  .repeat(3)
  .slice(0, 106);

function recordOf(start, { pick }) {
  const moves = [];
  for (let position = start; legalMoves(position).length > 0; position = apply(position, moves.at(-1)))
    moves.push(pick(legalMoves(position)));
  return review({ ...start, moves }).record;
}

function attributesFor(show, kind, chance) {
  const { pick, oneIn } = chance;
  const lang = pick(["en", "zh"]);
  if (show === "learner") return { lang, piles: pick([7, 11, 15]), last: kind.last };
  const start = startOf(kind, chance, pick([9, 14, 30]));
  const shared = { ...start, board: kind.board, lang, ...(lang === "zh" && oneIn(5) && { rule: LONG_RULE }) };
  if (show === "review") return { ...shared, moves: recordOf(start, chance) };
  if (show === "quiz")
    return { game: kind.game, last: kind.last, board: kind.board, lang, count: 2, seed: 1 };
  if (show !== "table") return shared;
  const piles = start.piles.slice(0, kind.game === "kayles" ? 1 : 2).map((size) => Math.max(size, 2));
  return { ...shared, ...(kind.game !== "count" && { piles }), mode: pick(["show", "steps", "fill"]) };
}

const WANDERS = SCREENS.flatMap((screen, i) =>
  Array.from({ length: SEEDS }, (_, n) => {
    const seed = FIRST_SEED + n;
    const turn = seed * SCREENS.length + i;
    const show = SHOWN[turn % SHOWN.length];
    const kind = EVERY_KIND[(7 * seed + 11 * i) % EVERY_KIND.length];
    const attributes = attributesFor(show, kind, chanceOf(turn));
    const query = decodeURIComponent(new URLSearchParams({ show, ...attributes }));
    return { screen, seed, show, attributes, query };
  }),
);

/** On the narrowest screens, the game is also played in the longest words, and from right to left. */
const ABROAD = ["de", "ru", "ar"].flatMap((lang, i) =>
  Array.from({ length: Math.ceil(SEEDS / 3) }, (_, n) => {
    const seed = FIRST_SEED + 3 * n + i;
    const screen = SCREENS.filter(({ options }) => options === PHONE)[n % 2];
    const kind = EVERY_KIND[(5 * seed + 4) % EVERY_KIND.length];
    const attributes = { ...startOf(kind, chanceOf(seed), 14), board: kind.board, lang };
    return {
      screen,
      seed,
      show: "game",
      attributes,
      query: decodeURIComponent(new URLSearchParams(attributes)),
    };
  }),
);

test.each([...WANDERS, ...ABROAD].map((wander) => [wander.screen.name, wander.query, wander]))(
  "on %s: %s",
  async (_, query, { screen, seed, show, attributes }) => {
    const options = { ...screen.options, reducedMotion: "reduce" };
    const page = screen.isHosted
      ? await openLesson(site, element(show, attributes), options)
      : await site.visit(`${site.service.url}/embed?${query}`, options);
    await page.locator(`beanstone-${show} [part=board]`).first().waitFor();
    const faults = await page.evaluate(`(async () => {
    const host = document.querySelector("beanstone-${show}");
    const onlooker = (${onlookerOf})(host, ${!screen.isHosted});
    await (${wanderIn})(host, onlooker, (${chanceOf})(${seed}), ${JSON.stringify(CATALOGUES[attributes.lang])});
    return [...onlooker.faults.values()];
  })()`);
    expect(faults).toEqual([]);
  },
);
