/** What the front page makes of its tabs and tiles, and homework's answer key. */
import { expect, test } from "vitest";
import { BOARD_NAMES } from "../../src/games/boards.js";
import * as engine from "../../src/index.js";
import { readGame } from "../../src/setup/game.js";
import { BUILT_IN } from "../../src/words/built-in.js";
import { sceneOf, tell } from "../../widget/boards/scene.js";
import { readAddress } from "../../widget/pages/home/address.js";
import { askAbout, faultOf } from "../../widget/pages/home/check.js";
import {
  contextOf,
  shownWith,
  toAttributes,
  withGame,
  withToggled,
} from "../../widget/pages/home/choices.js";
import { answerTo } from "../../widget/pages/home/papers.js";
import { READY_MADE } from "../../widget/pages/home/ready-made.js";
import { GAMES } from "../support/games.js";
import { winningMoves } from "../support/lesson.js";

const ROUTES = { move: engine.solve, deal: engine.deal, table: engine.tabulate, analysis: engine.analyse };
const ask = async (route, request, read) => read(ROUTES[route](request));

test.for(Object.keys(GAMES))("no tile of %s makes a set-up that the page warns against", async (game) => {
  for (const name of shownWith(game)) {
    const choices = withToggled({ game }, name);
    expect(contextOf(choices).shown).toContain(name);
    const { fault, warning } = await askAbout(choices, ask);
    expect([name, faultOf(choices), fault, warning]).toEqual([name, undefined, undefined, undefined]);
  }
});

test.for(READY_MADE)("$name.en stays with its own game, and is there on coming back", ({ name, choices }) => {
  const made = { ...choices, heading: name.zh };
  const { game } = contextOf(made);
  for (const other of Object.keys(GAMES).filter((each) => each !== game)) {
    const left = withGame(made, other);
    expect(toAttributes(left)).toEqual({ game: other });
    expect(toAttributes(withGame(left, game, made))).toEqual(toAttributes(made));
  }
});

test("a heading that was typed follows to another game, but a rule does not", () => {
  const choices = withGame({ heading: "Week 3", rule: "Take 1 to 3." }, "nim");
  expect(toAttributes(choices)).toEqual({ game: "nim", heading: "Week 3" });
});

test("a game whose name states its target keeps it in the codes", () => {
  expect(toAttributes(readAddress("?game=抢三十").choices)).toEqual({ game: "count", target: "30" });
});

/** The key's entries for this homework, each with its start and the look of its drawing. */
async function keyOf(choices) {
  const { solved } = await askAbout({ homework: "1", ...choices }, ask);
  const look = readGame({ game: choices.game, board: choices.board });
  return solved.map((each) => ({ start: each.start, look, text: answerTo(each, look).en }));
}

test.for([
  ...Object.entries(BOARD_NAMES).flatMap(([game, boards]) =>
    boards.map((board) => ({ game, board, seed: "8" })),
  ),
  { game: "wythoff", board: "grid", deals: "25,3/26,3" },
  { game: "kayles", board: "pins", deals: "2,200/2,201", takes: "1" },
])(
  "the key of $game on $board lists every winning move as the game's own board tells it",
  async (choices) => {
    for (const { start, look, text } of await keyOf(choices)) {
      const scene = sceneOf({ ...look, start, lang: "en" });
      const listed = text.match(/^Go first, and (.*?)\./)?.[1].split("; or ") ?? [];
      const winning = choices.deals ? engine.analyse(start).winning : winningMoves(start);
      expect(listed.sort()).toEqual(winning.map((move) => BUILT_IN.en.say(tell(scene, move))).sort());
    }
  },
);

test("winning moves that are too many to list come with the rule that checks one", async () => {
  const [{ text }] = await keyOf({ game: "kayles", takes: "1", deals: "101" });
  expect(text).toMatch(/Other winning moves: 1\. .*lost exactly when/);
});
