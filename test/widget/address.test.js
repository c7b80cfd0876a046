import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readFragment, replaceFragment } from "../../widget/lesson/address.js";

const PAGE = "https://example.org/lesson#rules";
let changedAt;

beforeEach(() => {
  vi.useFakeTimers();
  changedAt = [];
  vi.stubGlobal("location", { href: PAGE });
  vi.stubGlobal("history", {
    replaceState(_state, _title, href) {
      changedAt.push(performance.now());
      location.href = href;
    },
  });
});
afterEach(() => vi.useRealTimers());

test("a held key stays within Safari's 100 changes in 30 seconds, and the last change is made", () => {
  for (let press = 1; press <= 2000; press++) {
    replaceFragment(press % 2 ? "#a=" : "#b=", `${press}`);
    vi.advanceTimersByTime(30);
  }
  expect([changedAt[0], readFragment("#b=")]).toEqual([0, "2000"]);
  vi.advanceTimersByTime(500);
  expect(location.href).toBe(`${PAGE}#a=1999#b=2000`);
  const gaps = changedAt.slice(100).map((time, index) => time - changedAt[index]);
  expect(Math.min(...gaps)).toBeGreaterThan(30_000);
});

test("a change that is still waiting does not follow the reader to another address", () => {
  for (let press = 1; press <= 50; press++) replaceFragment("#a=", `${press}`);
  location.href = "https://example.org/other";
  vi.runAllTimers();
  expect(location.href).toBe("https://example.org/other");
});
