/** What the front page makes of its tabs and tiles. */
import { expect, test } from "vitest";
import * as engine from "../../src/index.js";
import { askAbout, faultOf } from "../../widget/pages/home/check.js";
import {
  contextOf,
  shownWith,
  toAttributes,
  withGame,
  withToggled,
} from "../../widget/pages/home/choices.js";
import { READY_MADE } from "../../widget/pages/home/ready-made.js";
import { GAMES } from "../support/games.js";

const ROUTES = { move: engine.solve, deal: engine.deal, table: engine.tabulate };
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
