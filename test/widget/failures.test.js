/** The game when its attributes are wrong, or its service fails or is late. The test has the clock and the network. */
import { afterEach, describe, expect, test, vi } from "vitest";
import { orFault } from "../../src/core/fault.js";
import * as engine from "../../src/index.js";
import { faultText } from "../../src/setup/attributes.js";
import { readGame } from "../../src/setup/game.js";
import app from "../../src/worker.js";
import { asText, settle, startGame, useFakeClock } from "../support/playing.js";

useFakeClock();
afterEach(() => vi.unstubAllGlobals());

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
const reply = (status, body) => async () => new Response(body, { status });

/** A service that has failed is left alone for a while, so each game has one of its own. */
let services = 0;

async function start(attributes, fetch) {
  vi.stubGlobal("fetch", fetch);
  const game = await startGame({ ...attributes, api: `http://service-${++services}.invalid` });
  return { ...game, named: (name) => game.events.filter((event) => event.name === name) };
}

test.for([
  [{ game: "chess" }, 'game="chess"', "beans, nim, merge"],
  [{ piles: "3.5" }, 'piles="3.5"', "whole number"],
  [{ piles: "1,000" }, 'piles="1,000"', "leading zero"],
  [{ piles: Array(25).fill(1) }, "piles=", "at most 24"],
  [{ piles: "0" }, 'piles="0"', "a move"],
  [{ piles: "9007199254740991,1" }, "piles=", "9007199254740991"],
  [{ game: "wythoff", piles: "3" }, 'piles="3"', "exactly 2"],
  [{ game: "nim", limit: 3 }, 'limit="3"', "beans, fibonacci"],
  [{ limit: 0 }, 'limit="0"', "from 1"],
  [{ level: 2 }, 'level="2"', "easy"],
  [{ controls: "undo,hnit" }, "controls=", "hint"],
  [{ first: "me" }, 'first="me"', "you, computer"],
  [{ rule: "x".repeat(201) }, "rule=", "200"],
  [{ api: "javascript:1" }, "api=", "https://"],
  [{ lang: "zh", last: "<b>x</b>" }, '不能用 last="<b>x</b>"', "wins, loses"],
  [{ board: "grid" }, 'board="grid"', "piles"],
  [{ game: "nim", piles: "1,2,3", board: "grid" }, 'piles="1,2,3"', "2 numbers"],
  [{ piece: "pebble" }, 'piece="pebble"', "match"],
  [{ moves: "1-4" }, 'moves="1-4"', "move 2"],
  [{ moves: "1", piles: "random" }, 'moves="1"', "not random"],
  [{ piles: "random", "pile-count": 25 }, 'pile-count="25"', "24"],
  [{ game: "kayles", takes: 2, last: "loses" }, 'last="loses"', "1,2"],
])("a wrong attribute is named, with its cause: %j", ([typed, name, cause]) => {
  const attributes = asText(typed);
  const message = faultText(
    orFault(() => readGame(attributes)),
    attributes,
  )[typed.lang ?? "en"];
  expect(message).toContain(name);
  expect(message.replace(name, "")).toContain(cause);
});

describe("a service", () => {
  test.for([
    ["is down", "network", () => Promise.reject(new TypeError("Failed to fetch"))],
    ["is slow", "timeout", () => new Promise(() => {})],
    ["sends an HTML page", "bad_reply", reply(200, "<h1>Welcome</h1>")],
    ["sends a 429", "bad_reply", reply(429, "Slow down")],
    ["sends other JSON", "bad_reply", reply(200, '{"ok":true}')],
    ["sends an illegal move", "bad_reply", reply(200, '{"move":{"pile":0,"take":9}}')],
    ["sends a problem", "internal_error", reply(500, '{"code":"internal_error","detail":"Sorry."}')],
  ])("that %s is reported, and the engine plays on", async ([, code, fetch]) => {
    const { controller, view, named } = await start({}, fetch);
    controller.play({ take: 1 });
    await wait(12_000);
    expect(view.text).toContain("The computer took 2.");
    expect(named("error")).toEqual([{ name: "error", code, message: expect.any(String) }]);
  });

  test.for([
    { text: "x", tables: [null], groups: [] },
    { text: "x" },
    { text: "x", tables: [{ columns: ["a", "b"], rows: [{ cells: [1, 2] }] }], groups: [] },
    {
      text: "x",
      tables: [],
      steps: [{ text: "x", piles: [], cells: [], picture: { round: 0, parts: [0.5] } }],
    },
  ])("spoils neither a deal nor an explanation: %j", async (explanation) => {
    const garbled = reply(200, JSON.stringify({ positions: [{ piles: [-1] }], explanation }));
    const { controller, view, named } = await start({ piles: "random" }, garbled);
    await wait(60_000);
    view.press("Why?");
    await settle();
    expect(view.text).toContain(engine.analyse(controller.match.position).explanation.steps[0].text);
    expect(named("error").map(({ code }) => code)).toEqual(["bad_reply", "bad_reply"]);
  });
});

describe("a late reply", () => {
  /** It takes no notice of a signal, so a reply that has been cancelled really does come back. */
  const late = async (url) => {
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return app.request(url);
  };

  test("to Hint shows that it is coming, and leaves a newer choice alone", async () => {
    const { view } = await start({ game: "nim" }, late);
    view.press("Hint");
    expect(view.text).toMatch(/Your turn\. …/);
    view.one('[data-pile="2"] [data-take="5"]').press();
    await wait(4000);
    expect(view.text).toContain("To win, take 2 from pile 1.");
    expect(view.one(".main").text).toBe("Take 5 from pile 3");
  });

  test.for(["Undo", "New game"])("is dropped after %s", async (name) => {
    const { controller, view, named } = await start({}, late);
    controller.play({ take: 1 });
    await settle();
    view.press(name);
    await wait(5000);
    expect(controller.match.position.piles).toEqual([20]);
    expect(named("move")).toHaveLength(1);
  });
});
