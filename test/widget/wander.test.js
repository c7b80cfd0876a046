/**
 * Seeded wandering through every game, ending and board, with no browser. A visitor presses whatever the card
 * offers, to the end of a game and into the next, and everything that is drawn on the way is held to `SIGHTS`.
 */
import assert from "node:assert/strict";
import { expect, test, vi } from "vitest";
import { Budget } from "../../src/core/budget.js";
import { judge } from "../../src/engine/judge.js";
import { reason } from "../../src/engine/reason.js";
import * as engine from "../../src/index.js";
import { FREE_ROOM } from "../../widget/common/fit.js";
import { Controller } from "../../widget/game/controller.js";
import { frameView } from "../../widget/game/frame.js";
import { checkArgument } from "../support/claims.js";
import { all, nodesIn, textOf } from "../support/drawing.js";
import { apply, GAMES } from "../support/games.js";
import { settingsOf, useFakeClock } from "../support/playing.js";
import { IS_SWEEP } from "../support/search.js";
import { SIGHTS } from "../support/sights.js";
import { chanceOf, EVERY_KIND, startOf } from "../support/wandering.js";

const SEEDS = Number(process.env.SEEDS ?? (IS_SWEEP ? 30 : 4));
/** A start of up to so many pieces is searched. A larger one is judged by the tests' own theory. */
const SEARCHED = 14;

const boxed = (width, height) => ({
  width,
  height,
  sure: height,
  least: 0.5,
  most: 4.5,
  smallestType: 10 / 13,
});
/** A page that gives no height, a phone upright and on its side, and a projector. */
const ROOMS = [
  FREE_ROOM,
  { ...FREE_ROOM, width: 16.4 },
  boxed(20.4, 11.3),
  boxed(25, 23.5),
  boxed(26.2, 26.7),
];

const LABELS = {
  why: /^(Why\?|为什么？)$/,
  next: /^(Next|下一步)$/,
  close: /^(Close|收起)$/,
  hint: /^(Hint|提示)$/,
  undo: /^(Undo|悔棋|Play on from there|从那一步重来)$/,
  again: /^(New game|新游戏)$/,
};

const isLost = (position) => GAMES[position.game].isLost(position);

useFakeClock();

class Visitor {
  /** By the name of what should have been true, the first time that it was not. */
  faults = new Map();
  stepsSeen = 0;
  /** The latest explanation's steps, and by slot what the row under the board has held in this game. */
  #steps;
  #slots;

  constructor(attributes, room, chance, isSearched) {
    Object.assign(this, { attributes, room, chance, isSearched });
    const settings = settingsOf(attributes);
    const ask = async (route, request, read) => read(this.#answer(route, request));
    this.controller = new Controller(settings, { ask, emit() {}, render: () => this.#glance() });
  }

  async wander() {
    this.controller.configure(this.controller.settings);
    await this.#settle();
    await this.#readWhy();
    while (!this.controller.match.history.winner) assert.ok(await this.#takeTurn(), "There is no way on.");
    if (this.chance.oneIn(2)) await this.#readWhy();
    else if (await this.#press(LABELS.undo)) await this.#takeTurn();
    this.#slots = undefined;
    assert.ok(await this.#press(LABELS.again));
    await this.#takeTurn();
  }

  /** Says whether a move was made. */
  async #takeTurn() {
    const { oneIn } = this.chance;
    if (oneIn(this.isSearched ? 2 : 6)) await this.#readWhy();
    if (oneIn(6)) await this.#press(LABELS.hint);
    if (oneIn(12)) await this.#press(LABELS.undo);
    if (await this.#tap("amount")) return true;
    if (!this.controller.now.draft && !(await this.#tap("choice"))) await this.#tap("step");
    if (oneIn(2)) await this.#tap("pair");
    return this.#tap("main");
  }

  async #readWhy() {
    if (!(await this.#press(LABELS.why))) return;
    do if (this.chance.oneIn(4)) await this.#tap("choice");
    while (await this.#press(LABELS.next));
    assert.ok(await this.#press(LABELS.close));
  }

  #press(label) {
    return this.#click(all(this.card, "button").filter((button) => label.test(textOf(button))));
  }

  #tap(className) {
    return this.#click(all(this.card, className));
  }

  /** Clicks any one of the buttons that is enabled, and says whether there was one. */
  async #click(buttons) {
    const enabled = buttons.filter(({ props }) => props.onclick);
    if (enabled.length === 0) return false;
    this.chance.pick(enabled).props.onclick();
    await this.#settle();
    return true;
  }

  #answer(route, request) {
    if (route === "move") return engine.solve({ ...request, seed: this.chance.below(1e6) });
    if (route === "deal") return engine.deal(request);
    const reply = engine.analyse(request);
    this.#steps = reply.explanation.steps;
    if (this.isSearched) {
      const budget = new Budget(Infinity);
      const { facts } = reason(reply.position, judge(reply.position, budget), budget, request);
      this.#hold("what an explanation claims is true", () => checkArgument(reply.position, facts));
    }
    return reply;
  }

  async #settle() {
    await vi.runAllTimersAsync();
    this.#look();
  }

  /** The computer's marked move is the one sight that does not wait for the visitor. */
  #glance() {
    if (this.controller.now.draft && !this.controller.open) this.#look();
  }

  #look() {
    this.card = frameView(this.controller, { room: this.room });
    const sight = this.#sight();
    if (sight.step) this.stepsSeen++;
    for (const [name, check] of Object.entries(SIGHTS)) this.#hold(name, () => check(sight));
    this.#hold("no button changes under the finger", () => this.#checkSlots());
    this.#hold("hints and endings are true", () => this.#checkStatus());
  }

  #sight() {
    const { card, room, attributes } = this;
    const { match, now, open } = this.controller;
    const sight = {
      card,
      board: all(card, "board")[0],
      room,
      attributes,
      position: match.position,
      isOpen: !!open,
    };
    if (!now.why) return sight;
    const told = this.#steps.slice(0, now.why.at + 1);
    const picture = told.findLast((step) => step.picture)?.picture;
    const isTrying = !!now.draft;
    const isMade = !isTrying && told.some((step) => step.position);
    const position = isMade
      ? apply(match.position, now.why.slides.find(({ move }) => move).move)
      : match.position;
    const isPictured = all(card, "table").length === 0;
    return {
      ...sight,
      position,
      isTrying,
      step: { ...told.at(-1), picture: isPictured ? picture : undefined },
    };
  }

  /** A slot under the board may be disabled, but it never holds another button or another amount. */
  #checkSlots() {
    const buttons = all(this.card, "actions").flatMap((row) => all(row, "button"));
    if (buttons.length === 0) return;
    this.#slots ??= buttons.map(({ selector }) => ({ selector }));
    assert.equal(buttons.length, this.#slots.length);
    for (const [i, { selector, props }] of buttons.entries()) {
      const slot = this.#slots[i];
      slot.amount ??= props["data-amount"];
      assert.deepEqual({ selector, amount: props["data-amount"] ?? slot.amount }, slot);
    }
  }

  #checkStatus() {
    const { position, turns } = this.controller.match;
    const said = textOf(nodesIn(this.card).find(({ props }) => props.part === "status"));
    if (/To win, |必胜的走法：/.test(said)) assert.ok(isLost(apply(position, this.controller.now.hint.move)));
    if (/No move wins/.test(said)) assert.ok(isLost(position));
    const yours = turns.filter(({ by }) => by === "you");
    const lastChance = yours.findLast((turn) => !isLost(turn.position));
    const slip = said.match(/slipped away on move (\d+)/)?.[1];
    if (slip) assert.equal(turns[slip - 1], lastChance);
    if (/never had a winning move/.test(said)) assert.equal(lastChance, undefined);
    if (/You win!|你赢了！/.test(said)) assert.equal(turns.at(-1).by === "you", position.last === "wins");
  }

  #hold(name, check) {
    try {
      check();
    } catch (error) {
      const { match, now } = this.controller;
      const where = `"${match.history.record}"${now.why ? `, step ${now.why.at + 1}` : ""}`;
      if (!this.faults.has(name)) this.faults.set(name, `${where}: ${error.message}`);
    }
  }
}

function visitorFor(kind, seed) {
  const chance = chanceOf(100 * seed + EVERY_KIND.indexOf(kind));
  const { pick, oneIn } = chance;
  const pieces = seed % 8 === 3 ? pick([60, 140]) : pick([4, 9, SEARCHED, SEARCHED, 30]);
  const attributes = {
    ...startOf(kind, chance, pieces),
    board: kind.board,
    lang: pick(["en", "zh"]),
    level: pick(["random", "perfect"]),
    ...pick([{}, {}, { first: "computer" }, { opponent: "human" }]),
    ...(oneIn(4) && { piece: pick(["match", "coin", "🍎"]) }),
  };
  return new Visitor(attributes, pick(ROOMS), chance, pieces <= SEARCHED);
}

/** A fault is given with the query of a link that shows it. */
async function expectNoFaults(visitors) {
  const faults = [];
  for (const visitor of visitors) {
    await visitor.wander();
    const query = decodeURIComponent(new URLSearchParams(visitor.attributes));
    for (const [name, fault] of visitor.faults) faults.push(`${name}: ${query} after ${fault}`);
  }
  expect(faults).toEqual([]);
  expect(visitors.some(({ stepsSeen }) => stepsSeen > 0)).toBe(true);
}

test.each(EVERY_KIND)("$game on $board, where the last move $last", (kind) =>
  expectNoFaults(Array.from({ length: SEEDS }, (_, seed) => visitorFor(kind, seed))),
);

// Chance seldom comes to these.
test.each([
  "game=beans&board=piles&piles=0,11",
  "game=beans&board=piles&piles=1,1",
  "game=beans&board=piles&piles=130&limit=40",
  "game=subtraction&board=piles&piles=0,8",
  "game=merge&board=piles&piles=1,1,1",
  "game=wythoff&board=piles&piles=0,1&last=loses",
  "game=fibonacci&board=piles&piles=20&limit=2",
  "game=kayles&board=pins&piles=14&moves=t1a10-p1t1a2",
])("%s", async (query) => {
  const attributes = { ...Object.fromEntries(new URLSearchParams(query)), lang: "en" };
  await expectNoFaults([new Visitor(attributes, ROOMS[2], chanceOf(1), false)]);
});
