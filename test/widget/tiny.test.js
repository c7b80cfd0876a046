/** The tiny game with no browser: its service is the app itself, and the clock is the test's. */

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { describeGame } from "../../src/games/describe.js";
import { RULES } from "../../src/games/rules.js";
import * as engine from "../../src/index.js";
import { readGame } from "../../src/setup/game.js";
import { CATALOGUES } from "../../src/words/catalogues.js";
import app from "../../src/worker.js";
import { cardView } from "../../widget/tiny/card.js";
import { Controller } from "../../widget/tiny/controller.js";
import { GAMES } from "../../widget/tiny/scope.js";
import { readSettings } from "../../widget/tiny/settings.js";
import { apply, legalMoves } from "../support/games.js";
import { bestMove } from "../support/lesson.js";
import { viewOf } from "../support/view.js";

const serve = async (url) => app.request(url);
const refuse = () => Promise.reject(new TypeError("Failed to fetch"));
const wait = (ms = 1000) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", serve);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A service that has failed is left alone for a while, so each game has one of its own. */
let services = 0;

async function start(attributes = {}, loadEngine = async () => engine) {
  const events = [];
  const address = `http://service-${++services}.invalid`;
  const controller = new Controller({
    settings: () => readSettings((name) => attributes[name] ?? ""),
    source: { service: () => address, engine: loadEngine, catalogue: async (tag) => CATALOGUES[tag] },
    emit: (name, detail) => events.push({ name, ...detail }),
    render() {},
    focusOffer() {},
  });
  controller.loader.follow([attributes.lang ?? "", "en"], controller.settings.words);
  controller.goOn();
  await wait(1);
  const view = viewOf(() => cardView(controller));
  const tap = (pile, take) =>
    view
      .all(".pile")
      [pile].all(".place button")
      .find(({ text }) => text === `${take}`)
      .press();
  return { controller, view, tap, named: (name) => events.filter((event) => event.name === name) };
}

describe("its attributes", () => {
  const names = GAMES.flatMap(({ names: [game] }) => [
    game,
    describeGame(game).zh,
    ...Object.keys(RULES[game].aliases ?? {}),
  ]);

  test.for([
    {},
    ...names.map((game) => ({ game })),
    { game: "ＮＩＭ" },
    { game: " Merge\u200b", piles: "３，４" },
    { game: "减法博弈", takes: "２－５", last: "ＭＩＳＥＲＥ" },
    { piles: "3,4,5\u200b", limit: "２" },
  ])("give the start that the full game has: %j", async (attributes) => {
    const { controller } = await start(attributes);
    expect(controller.game.position).toEqual(readGame(attributes).beginning.start);
  });

  test.for([
    ["ＣＯＩＮ", "svg.coin"],
    [" Match", "svg.match"],
    ["", "svg.bean"],
  ])("piece=%j is drawn as %s", async ([piece, shape]) => {
    expect((await start({ piece })).view.all(shape)).toHaveLength(20);
  });

  test.for(["👩‍🚀", "Ⓜ️", "1️⃣"])("the emoji %s is kept whole", async (piece) => {
    expect((await start({ piece, piles: "1" })).view.one(".emoji").text).toBe(piece);
  });

  test("full-width letters choose the language and who starts", async () => {
    const { view } = await start({
      lang: "ＺＨ",
      first: "ＣＯＭＰＵＴＥＲ",
      theme: "ＤＡＲＫ",
      piece: "coin",
    });
    await wait();
    expect(view.one("[part=status]").text).toMatch(/电脑：拿走 3 枚.*轮到你了/);
  });

  describe.for([
    ["the service", serve],
    ["the engine", refuse],
  ])("are checked by %s", ([, service]) => {
    test.for([
      [{ piles: "3.5" }, "piles"],
      [{ piles: "0" }, "piles must leave a move"],
      [{ game: "chess" }, "game"],
      [{ game: "象棋", piles: "3,4" }, "game"],
      [{ level: "x" }, "level"],
      [{ first: "me" }, "first"],
      [{ theme: "pink", lang: "zh" }, "设置有误：theme 只能是"],
      [{ piece: "x" }, "piece"],
      [{ words: "{“card.newGame”: 1}" }, "words must be a JSON object"],
      [{ piles: "0", first: "computer" }, "piles must leave a move"],
      [{ piles: "121" }, "widget.js"],
      [{ piles: "ＲＡＮＤＯＭ" }, "widget.js"],
      [{ game: "merge", piles: "30,40,50" }, "widget.js"],
      [{ game: "count", takes: "1,3,5" }, "widget.js"],
      ...["count", "抢三十", "kayles", "staircase"].map((game) => [{ game }, "widget.js"]),
    ])("%j", async ([attributes, cause]) => {
      vi.stubGlobal("fetch", service);
      const { view, named } = await start(attributes);
      const message = view.one("[role=alert]").text;
      expect(message).toContain(cause);
      expect(named("error").filter(({ code }) => code !== "network")).toEqual([
        { name: "error", code: "invalid_attribute", message },
      ]);
    });
  });
});

test.for([
  { game: "beans", piles: "7" },
  { game: "merge", piles: "2,3,4" },
  { game: "nim", piles: "2,3", last: "loses" },
  { game: "subtraction", piles: "8", takes: "1,3,4" },
  { game: "wythoff", piles: "3,4" },
  { game: "fibonacci", piles: "7" },
])("in $game the taps make just the legal moves, and the best ones win", async (attributes) => {
  const { controller, view, tap, named } = await start(attributes);
  const first = controller.game.position;

  /** Each button that completes a move, after a tap on each piece, with where that move leads. */
  function* ways() {
    const play = vi.spyOn(controller, "play").mockImplementation(() => {});
    for (const piece of view.all(".place button")) {
      controller.game.undecided = undefined;
      piece.press();
      for (const offer of view.all(".main")) offer.press();
    }
    yield* play.mock.calls.map(([move]) => move.next);
    play.mockRestore();
  }

  while (named("end").length === 0) {
    const { position } = controller.game;
    const legal = legalMoves(position).map((move) => apply(position, move));
    const reached = [...ways()];
    expect(reached).toEqual(expect.arrayContaining(legal));
    expect(legal).toEqual(expect.arrayContaining(reached));

    const best = bestMove(position);
    tap(best.pile, best.take);
    view.all(".pile")[best.mergeInto ?? (best.both ? 1 : best.pile)].all(".main")[0]?.press();
    expect(named("move").at(-1)).toMatchObject({ by: "you", move: { next: apply(position, best) } });
    await wait();
  }
  expect([named("end"), named("error")]).toEqual([[{ name: "end", winner: "you" }], []]);
  view.press("New game");
  await wait();
  expect(controller.game.position).toEqual(first);
  expect(view.one("[part=status]").text).toBe(`Left: ${first.piles.join(", ")}. Your turn.`);
});

test.for([0, 1])("in Wythoff a tap in the pile at %d offers both piles at the other", async (pile) => {
  const { controller, view, tap } = await start({ game: "wythoff", piles: "3,5" });
  tap(pile, 2);
  const piles = view.all(".pile");
  expect([piles[pile].one(".main").text, piles[pile].has("[data-chosen]")]).toEqual(["Just take", true]);
  expect(piles[1 - pile].has("[data-chosen]")).toBe(false);
  view.press("Both piles");
  expect(controller.game.position.piles).toEqual([1, 3]);
});

test("Fibonacci's rule is that of the player to move, and at the end that of the start", async () => {
  const { view, tap } = await start({ game: "fibonacci", piles: "13" });
  const rule = () => view.one("[part=rule]").text;
  const first = rule();
  tap(0, 2);
  await wait(1);
  expect(rule()).toMatch(/^Take 1 to 4 /);
  await wait();
  expect([view.text.includes("Computer: take 3"), rule()]).toEqual([
    true,
    expect.stringMatching(/^Take 1 to 6 /),
  ]);
  tap(0, 6);
  await wait();
  expect([view.text.includes("You lose"), rule()]).toEqual([true, first]);
});

test("only the stones that were taken leave a trail", async () => {
  const { view, tap } = await start({ game: "merge", piles: "5,4" });
  tap(0, 2);
  view.press("Merge here");
  const drawn = view
    .all(".pile")
    .map((pile) => pile.all(".place").map(({ props }) => props["data-by"] ?? "stone"));
  expect(drawn).toEqual([["you", "you"], Array(7).fill("stone")]);
});

test.for([
  [{}, ["/moves", "/move", "/move"]],
  [{ level: "perfect", lang: "es" }, ["/moves", "/move", "/move"]],
  [{ first: "computer", level: "100%" }, ["/move", "/move", "/move"]],
])("it asks once at the start, and then once a round: %j", async ([attributes, routes]) => {
  const fetch = vi.fn(serve);
  vi.stubGlobal("fetch", fetch);
  const { tap } = await start(attributes);
  for (const take of [1, 2]) {
    await wait();
    tap(0, take);
  }
  await wait();
  expect(fetch.mock.calls.map(([url]) => new URL(url).pathname)).toEqual(routes);
});

test.for([
  { moves: [{}] },
  { position: { piles: "5" }, over: true },
  {
    position: { piles: [4] },
    move: { next: { piles: [1] } },
    after: { position: { piles: [1] }, moves: [] },
  },
])("the engine plays on after a reply of the wrong shape: %j", async (reply) => {
  const { view, named } = await start({ piles: "5" });
  vi.stubGlobal("fetch", async () => Response.json(reply));
  view.press("take 1");
  await wait();
  expect(view.text).toContain("Computer: take 3");
  expect(named("error")).toMatchObject([{ code: "bad_reply" }]);
});

test.for(Object.keys(CATALOGUES))("in %s, every slot of its phrases is filled", async (lang) => {
  const { view, tap } = await start({ lang, game: "nim" });
  tap(0, 1);
  await wait();
  expect(view.text).toContain(CATALOGUES[lang]["card.yourTurn"]);
  expect(view.text).not.toMatch(/[{$]/);
});

test("the author's words are text, and the service's keep their own language among them", async () => {
  const words = JSON.stringify({ "tiny.yourMove": "<b>Jij</b>: {move}!", "card.newGame": "Opnieuw" });
  const { view } = await start({ words, heading: "Aardbeien", rule: "Eet 1 tot 3." });
  view.press("take 2");
  expect(view.text).toMatch(/^Aardbeien Eet 1 tot 3\..*<b>Jij<\/b>: take 2!.*Opnieuw$/);
  expect(view.one("[part=status]").all("span").at(1).props.lang).toBe("en");
});

test("none leaves out the heading or the rule, in any spelling", async () => {
  const { view } = await start({ heading: " None", rule: "ｎｏｎｅ" });
  expect([view.has("[part=title]"), view.has("[part=rule]")]).toEqual([false, false]);
});

test("a move that arrives after New game is dropped", async () => {
  const { controller, view, named } = await start();
  view.press("take 1");
  await wait(300);
  view.press("New game");
  await wait();
  expect([controller.game.position.piles, named("move").length]).toEqual([[20], 1]);
});
