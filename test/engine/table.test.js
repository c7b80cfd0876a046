import { describe, expect, test } from "vitest";
import { tabulate } from "../../src/index.js";
import { apply, GAMES, grundyValue, legalMoves, variantsOf } from "../support/games.js";
import { GAMES_AND_ENDINGS, search } from "../support/search.js";

const range = (count) => Array.from({ length: count }, (_, i) => i);
const letter = (position) => (search(position).verdict === "win" ? "W" : "L");

/** The Sprague–Grundy value of a whole position, from the rules alone. */
function mex(position, known = new Map()) {
  const key = `${position.piles.toSorted()}`;
  if (!known.has(key)) {
    const reached = legalMoves(position).map((move) => mex(apply(position, move), known));
    known.set(
      key,
      range(99).find((value) => !reached.includes(value)),
    );
  }
  return known.get(key);
}

describe.each(GAMES_AND_ENDINGS)("%s, the last move %s", (game, last) => {
  const { pileCount } = GAMES[game];

  test("every cell agrees with exhaustive search", () => {
    for (const fields of variantsOf(game, last)) {
      const at = (...piles) => ({
        game,
        piles,
        ...fields,
        last,
        ...(game === "fibonacci" && { limit: Math.max(piles[0] - 1, 1) }),
      });
      if (pileCount !== 2) {
        const sizes = range((fields.target ?? 12) + 1);
        const { rows, values } = tabulate({ ...at(game === "count" ? 0 : 12), ...fields, values: true });
        expect(rows).toEqual([sizes.map((size) => letter(at(size))).join("")]);
        expect(values).toEqual(
          ["merge", "fibonacci"].includes(game) ? undefined : sizes.map((size) => mex(at(size))),
        );
      }
      if (pileCount !== 1) {
        const rows = range(5).map((a) =>
          range(8)
            .map((b) => letter(at(a, b)))
            .join(""),
        );
        expect(tabulate({ ...at(4, 7), values: true })).toEqual({ position: at(4, 7), rows });
      }
    }
  });
});

test("values come only when asked for", () => {
  expect(tabulate({ piles: 11 })).toEqual({
    position: { game: "beans", piles: [11], limit: 3, last: "loses" },
    rows: ["WLWWWLWWWLWW"],
  });
});

test("a million sizes with 100 amounts", () => {
  // With the amounts 1 to 99 the lost sizes are the hundreds; a last, huge amount hides the period.
  const [row] = tabulate({ game: "subtraction", piles: 1_000_000, takes: "1-99, 2000001" }).rows;
  expect(row).toBe(`${`L${"W".repeat(99)}`.repeat(10_000)}L`);
  const takes = [2, 5, 6, 21];
  expect(tabulate({ game: "subtraction", piles: 50_000, takes, values: true }).values.at(-1)).toBe(
    grundyValue(takes, 50_000),
  );
});

test.each([
  [{ piles: "1,2,3" }, "invalid_input", "one or two numbers"],
  [{ piles: "9999,9999" }, "limit_exceeded", "10000 × 10000 cells"],
  [{ game: "count", target: 1e12 }, "limit_exceeded", "target gives a table"],
  [{ piles: 5, values: "maybe" }, "invalid_input", "true or false"],
])("%j is refused", (request, code, cause) => {
  expect(() => tabulate(request)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(cause) }),
  );
});
