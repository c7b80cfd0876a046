/** The challenges' stars and stored progress, with no browser. */
import { afterEach, describe, expect, test, vi } from "vitest";
import { Controller } from "../../widget/pages/challenges/controller.ts";
import { ProgressStore } from "../../widget/pages/challenges/progress.ts";
import { shareLine } from "../../widget/pages/challenges/week.ts";

const KEY = "beanstone-challenges";
const NO_HELP = { hint: 0, why: 0, undo: 0 };

afterEach(() => vi.useRealTimers());

function storageWith(text) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

const openAt = (place, storage = storageWith()) => new Controller(new ProgressStore(() => storage), place);
const storedIn = (storage) => JSON.parse(storage.getItem(KEY));

/** Plays a game as the element would report it, and starts the next. */
function play(controller, winner, help = {}) {
  controller.hearMove({ by: "you" });
  for (const _ of Object.keys(help)) controller.hearHelp();
  controller.hearEnd({ winner, help: { ...NO_HELP, ...help } });
  controller.playAgain();
}

test("the stars are for a win, a win with no help, and a fresh deal with no help", () => {
  const controller = openAt("twins");
  const own = controller.attributes.piles;
  const after = (winner, help) => {
    play(controller, winner, help);
    return [controller.totalStars, controller.attributes.piles === own ? "own" : "fresh"];
  };
  expect(after("computer")).toEqual([0, "own"]);
  expect(after("you", { undo: 1 })).toEqual([1, "own"]);
  expect(after("you")).toEqual([2, "fresh"]);
  expect(after("you", { why: 1 })).toEqual([2, "fresh"]);
  expect(after("you")).toEqual([3, "fresh"]);
});

test("a lost fresh deal does not come again until all the others have", () => {
  const controller = openAt("twins");
  play(controller, "you");
  const fresh = controller.visit.puzzle.starts.slice(1).map(({ piles }) => piles);
  const dealt = fresh.map(() => {
    const { piles } = controller.attributes;
    play(controller, "computer");
    return piles;
  });
  expect(dealt.sort()).toEqual(fresh.sort());
});

test("losses bring another try, then where it slipped, then Why?, and never a hint", () => {
  const controller = openAt("more-beans");
  const offered = [1, 2, 3, 4].map(() => {
    play(controller, "computer");
    return controller.attributes.controls;
  });
  expect(offered).toEqual(["none", "undo", "undo,why", "undo,why"]);
  controller.goTo("twins");
  expect(controller.attributes.controls).toBe("none");
});

describe("stored progress", () => {
  const FIRST_VERSION =
    '{"version":1,"stars":{"twins":3,"gone":2},"days":{"2026-03-09":{"tries":2,"helped":false,"won":true}}}';

  test("in its first version opens whole, and keeps what this release does not know", () => {
    const storage = storageWith(FIRST_VERSION);
    const controller = openAt("merge", storage);
    expect([controller.totalStars, controller.store.trouble]).toEqual([3, undefined]);
    play(controller, "you");
    expect(storedIn(storage)).toEqual({
      ...JSON.parse(FIRST_VERSION),
      stars: { twins: 3, gone: 2, merge: 2 },
    });
  });

  test.each([
    ["{", 0],
    ["null", 0],
    ["[]", 0],
    ['{"version":1,"stars":[3],"days":{}}', 0],
    ['{"version":1,"stars":{"twins":3,"nim":"3","rook":99},"days":{"x":null}}', 3],
  ])("that is garbled says so, keeps what is sound, and takes new stars: %s", (text, sound) => {
    const storage = storageWith(text);
    const controller = openAt("merge", storage);
    expect([controller.totalStars, controller.store.trouble]).toEqual([sound, "garbled"]);
    play(controller, "you");
    const reopened = openAt("merge", storage);
    expect([reopened.totalStars, reopened.store.trouble]).toEqual([sound + 2, undefined]);
  });

  test("of a later version is not written over", () => {
    const storage = storageWith('{"version":2}');
    const controller = openAt("merge", storage);
    play(controller, "you");
    expect([controller.totalStars, controller.store.trouble]).toEqual([2, "newer"]);
    expect(storedIn(storage)).toEqual({ version: 2 });
  });

  test("that cannot be written lasts for the visit, and says so", () => {
    const full = {
      ...storageWith(),
      setItem() {
        throw new DOMException("Full.", "QuotaExceededError");
      },
    };
    const controller = openAt("merge", full);
    play(controller, "you");
    controller.catchUp();
    expect([controller.totalStars, controller.store.trouble]).toEqual([2, "refused"]);
  });

  test("is shared by two tabs, and neither brings back what the other erased", () => {
    const storage = storageWith();
    const [one, other] = [openAt("merge", storage), openAt("twins", storage)];
    play(one, "you");
    play(other, "you");
    expect(storedIn(storage).stars).toEqual({ merge: 2, twins: 2 });
    other.erase();
    play(one, "you", { undo: 1 });
    expect(storedIn(storage).stars).toEqual({ merge: 1 });
  });
});

describe("the day's puzzle", () => {
  test("counts tries and help up to the first win, and its line names no pile or move", () => {
    vi.setSystemTime(new Date(2027, 2, 9, 8));
    const controller = openAt("");
    play(controller, "computer", { undo: 1 });
    play(controller, "you");
    play(controller, "computer");
    const { day, result } = controller.visit;
    expect(result).toEqual({ tries: 2, helped: true, won: true });
    expect(shareLine(day, result).en).toBe(
      "Beanstone 2027-03-09 🌱 Three bowls: won on try 2, with help ⬜✅",
    );
  });

  test("changes in a tab that was left open overnight, but not in the middle of a game", () => {
    vi.setSystemTime(new Date(2027, 2, 9, 23, 59));
    const controller = openAt("");
    controller.hearMove({ by: "you" });
    vi.setSystemTime(new Date(2027, 2, 10, 0, 1));
    controller.catchUp();
    expect(controller.attributes).toMatchObject({ game: "beans", seed: "2027030900" });
    controller.hearEnd({ winner: "you", help: NO_HELP });
    controller.catchUp();
    expect(controller.attributes).toMatchObject({ game: "kayles", seed: "2027031000" });
  });
});
