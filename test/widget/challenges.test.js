/** The challenges' stars and stored progress, with no browser. */
import { afterEach, describe, expect, test, vi } from "vitest";
import { readAddress } from "../../widget/pages/challenges/address.ts";
import { Controller } from "../../widget/pages/challenges/controller.ts";
import { ProgressStore } from "../../widget/pages/challenges/progress.ts";
import { writeStars } from "../../widget/pages/challenges/stars-code.ts";
import { shareLine } from "../../widget/pages/challenges/week.ts";

const KEY = "beanstone-challenges";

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
function play(controller, winner, isHelped) {
  controller.hearMove({ by: "you" });
  if (isHelped) controller.hearHelp();
  controller.hearEnd({ winner });
  controller.playAgain();
}

test("the stars are for a win, a win with no help, and a fresh deal with no help", () => {
  const controller = openAt("twins");
  const own = controller.attributes.piles;
  const after = (winner, isHelped) => {
    play(controller, winner, isHelped);
    return [controller.totalStars, controller.attributes.piles === own ? "own" : "fresh"];
  };
  expect(after("computer")).toEqual([0, "own"]);
  expect(after("you", "helped")).toEqual([1, "own"]);
  expect(after("you")).toEqual([2, "fresh"]);
  expect(after("you", "helped")).toEqual([2, "fresh"]);
  expect(after("you")).toEqual([3, "fresh"]);
});

test.each([
  ["a restart", (controller) => controller.playAgain()],
  ["a loss", (controller) => play(controller, "computer")],
  ["a reload", (_, storage) => openAt("twins", storage)],
])("help still counts after %s", (_, beginAgain) => {
  const storage = storageWith();
  const first = openAt("twins", storage);
  first.hearHelp();
  const controller = beginAgain(first, storage) ?? first;
  play(controller, "you");
  expect(controller.totalStars).toBe(1);
});

test.each([
  ["you", true],
  ["computer", false],
])("at 12 beans, is letting %s start the mistake? %s", (first, isWrong) => {
  const controller = openAt("who-starts");
  controller.chooseFirst(first);
  expect(controller.hasChosenWrongly).toBe(isWrong);
});

test.each([
  ["?lang=zh。", "zh", ""],
  ["#twins.", undefined, "twins"],
  ["?from=chat&amp;lang=zh#Two-Rows）快来玩", "zh", "two-rows"],
  ["?lang=zh%23twins", "zh", "twins"],
  ["?lang=zh%23twins#map", "zh", "map"],
  ["#twins?from=chat", undefined, "twins"],
  ["#%", undefined, "%"],
])("/challenges%s is read as it was meant", (tail, lang, place) => {
  expect(readAddress(new URL(`https://example.com/challenges${tail}`))).toEqual({ lang, place });
});

describe("the stars' link", () => {
  const PLACE = "stars=OZWINSHZHVZZHQZKGHGGGGGGGGGGJGGGGGGGGGKKNRXGSWJ";
  const STARS = { "last-bean": 3, twins: 1, queen: 2, "merge-five": 3 };

  test("is a stored format, which never changes", () => {
    expect(writeStars(STARS)).toBe(PLACE);
    expect(openAt(`${PLACE}。`).dialog.reading.value).toEqual(STARS);
  });

  test("adds nothing until it is accepted, and never lowers a star", () => {
    const storage = storageWith('{"version":1,"stars":{"twins":3,"queen":1},"days":{}}');
    const controller = openAt(PLACE, storage);
    expect(controller.totalStars).toBe(4);
    controller.takeIn(controller.dialog.reading.value);
    expect(storedIn(storage).stars).toEqual({ ...STARS, twins: 3 });
  });

  test("says so when it is cut short", () => {
    expect(openAt(PLACE.slice(0, -1)).dialog.reading.trouble).toBe("damaged");
  });

  test("is offered by the win that finishes a stage, and by no other", () => {
    const controller = openAt("");
    const offers = ["merge", "twins", "last-bean", "more-beans", "merge"].map((id) => {
      controller.goTo(id);
      controller.hearEnd({ winner: "you" });
      return controller.game.finishesStage;
    });
    expect(offers).toEqual([false, false, false, true, false]);
  });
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
    expect(storedIn(storage)).toMatchObject({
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
    play(one, "you", "helped");
    expect(storedIn(storage).stars).toEqual({ merge: 1 });
  });
});

describe("the day's puzzle", () => {
  test("counts tries and help up to the first win, and its line names no pile or move", () => {
    vi.setSystemTime(new Date(2027, 2, 9, 8));
    const controller = openAt("");
    play(controller, "computer", "helped");
    play(controller, "you");
    play(controller, "computer");
    const { day, result } = controller.visit;
    expect(result).toEqual({ tries: 2, helped: true, won: true });
    expect(shareLine(day, result).en).toBe(
      "Beanstone 2027-03-09 🌱 Three bowls: won on try 2, with help ⬜✅",
    );
  });

  test("that nobody has touched changes at midnight", () => {
    vi.setSystemTime(new Date(2027, 2, 9, 23, 59));
    const controller = openAt("");
    vi.setSystemTime(new Date(2027, 2, 10, 0, 1));
    controller.catchUp();
    expect([controller.place, controller.attributes.game]).toEqual(["today", "kayles"]);
  });

  test("that is won after midnight keeps its line, even through a reload", () => {
    vi.setSystemTime(new Date(2027, 2, 9, 23, 59));
    const storage = storageWith();
    const controller = openAt("", storage);
    controller.hearMove({ by: "you" });
    vi.setSystemTime(new Date(2027, 2, 10, 0, 1));
    controller.hearEnd({ winner: "you" });
    for (const tab of [controller, openAt(controller.place, storage)]) {
      tab.catchUp();
      expect([tab.isWon, shareLine(tab.visit.day, tab.visit.result).en]).toEqual([
        true,
        expect.stringContaining("2027-03-09"),
      ]);
    }
  });

  test("of yesterday is not pushed out by days that lie in the future", () => {
    const storage = storageWith();
    for (const [year, day] of [...[1, 2, 3, 4, 5, 6, 7].map((day) => [2030, day]), [2027, 8], [2027, 9]]) {
      vi.setSystemTime(new Date(year, 2, day));
      play(openAt("", storage), "you");
    }
    expect(storedIn(storage).days["2027-03-08"].won).toBe(true);
  });
});
