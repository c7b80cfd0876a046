import fc from "fast-check";
import { expect, test } from "vitest";
import { GAME_NAMES } from "../../src/games/rules.js";
import { deal } from "../../src/index.js";
import { readCode, writeCode } from "../../src/setup/code.js";
import { toQuery } from "../../src/setup/link.js";
import { readQuiz } from "../../src/setup/quiz.js";
import { paperAttributes, writeResults } from "../../src/setup/results.js";
import { attemptsIn, readSitting, SITTING, writeSitting } from "../../src/setup/sitting.js";
import { MAX } from "../support/arbitraries.js";
import { PLANS, playAttempt } from "../support/pupils.js";

const SAMPLE = {
  id: 0xdeadbeef,
  stage: "finished",
  finishedAt: Date.UTC(2027, 0, 5, 10),
  pupil: "王小明 7",
  quiz: { game: "merge", deals: "1,5,4/2,20", "new-field": "x" },
  attempts: [
    { choice: "first", record: "p3t1m1-p2t5", help: { hint: 1, why: 0, undo: 17 } },
    { choice: "second", record: "p2t20-p1t2b", help: { hint: 0, why: 2, undo: 0 } },
  ],
};
/** People keep such codes. Add samples, and never change one. */
const SAMPLE_CODE =
  "OZQUIZHZRKZZWXSWTXXYZJZHSJXMLSRMGGZXPQXQTXMTGQYXNRQQXJGKPZKHNWNMPJNPNMZSKHJVKMJVKLJYKJJVKJKGZGNXNMPPJWNNNRNMNVNLZPQZPGPLNWNJZJGHGZHHZJMKKGLPGGHGJGJLZHNZGGKLGHRSTWPJXP";

const size = fc.oneof(fc.nat(20), fc.nat(), fc.constant(MAX));
const text = fc.string({ unit: "binary", minLength: 1 });
const move = fc
  .tuple(fc.option(fc.nat(23)), size, fc.constantFrom("", "b", "m2", "a17"))
  .map(([pile, take, more]) =>
    `${pile === null ? "" : `p${pile + 1}`}t${take}${more}`.replace(/^t(\d+)$/, "$1"),
  );
const sitting = fc.record({
  id: fc.nat(2 ** 32 - 1),
  stage: fc.constantFrom("choosing", "playing", "finished"),
  finishedAt: fc.option(fc.integer({ min: 1, max: 4e12 }), { nil: undefined }),
  pupil: fc.oneof(text, fc.constantFrom("", "\ufeffAnn")),
  quiz: fc.dictionary(fc.oneof(fc.constantFrom("game", "seed", "lang"), text), text),
  attempts: fc.array(
    fc.record({
      choice: fc.constantFrom("first", "second"),
      record: fc.array(move).map((moves) => moves.join("-")),
      help: fc.record({ hint: size, why: size, undo: size }),
    }),
  ),
});

test("a stored code is read as it was written", () => {
  expect(readSitting(SAMPLE_CODE)).toEqual(SAMPLE);
});

test("a sitting is written as it always was", () => {
  expect(writeSitting(SAMPLE)).toBe(SAMPLE_CODE);
});

test("any sitting survives a round trip through letters alone", () => {
  fc.assert(
    fc.property(sitting, (written) => {
      expect(readSitting(writeSitting(written).match(/^[G-Z]+$/)[0])).toEqual(written);
    }),
    { numRuns: 300 },
  );
});

test("any one changed, dropped or added character gives the same sitting or none", () => {
  const character = fc.oneof(fc.constantFrom("", ..."GHJYZOAz3 班"), fc.stringMatching(/^[G-Z]$/));
  fc.assert(
    fc.property(sitting, fc.nat(), fc.nat(1), character, (written, place, dropped, added) => {
      const code = writeSitting(written);
      const at = place % code.length;
      const { value, trouble } = readCode(SITTING, code.slice(0, at) + added + code.slice(at + dropped));
      expect(value ?? trouble).toEqual(value ? written : "damaged");
    }),
    { numRuns: 1000 },
  );
});

test("a code that is cut anywhere is damaged, whatever follows it", () => {
  for (let length = 0; length < SAMPLE_CODE.length; length++)
    expect(() => readSitting(`${SAMPLE_CODE.slice(0, length)} THANKS 3班`)).toThrow(/damaged/);
});

test("a code of a later version is told from a damaged one", () => {
  expect(() => readSitting(writeCode({ ...SITTING, version: 2 }, SAMPLE))).toThrow(/newer/);
});

test("any body under a right checksum is read or is damaged, and never throws", () => {
  const forged = { ...SITTING, write: (body) => body };
  fc.assert(
    fc.property(fc.stringMatching(/^[GGHJZZY]{0,80}$/), (body) => {
      const { value, trouble } = readCode(SITTING, writeCode(forged, body));
      expect(value?.stage ?? trouble).toMatch(/choosing|playing|finished|damaged/);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ["an illegal move", "finished", ["9"]],
  ["too few games", "finished", []],
  ["too many games", "playing", ["1", "1"]],
  ["no game on the screen", "playing", []],
  ["no question left to choose", "choosing", ["1"]],
])("a sitting with %s does not fit its quiz", (_, stage, records) => {
  const attempts = records.map((record) => ({ ...SAMPLE.attempts[0], record }));
  expect(() => attemptsIn({ stage, attempts }, readQuiz({ deals: "7" }).deals)).toThrow(/do not fit/);
});

test.each(GAME_NAMES)("a usual result of %s is no longer as a code than as a query", (game) => {
  const setup = readQuiz({ game, seed: "483920" });
  const starts = deal(setup.deal).positions;
  const paper = { lang: "en", ...paperAttributes(setup, setup.deal.seed), heading: "Week 3" };
  const quiz = Object.fromEntries(new URLSearchParams(toQuery(paper)));
  for (const plan of PLANS) {
    const attempts = starts.map((start) => {
      const { choice, record } = playAttempt(start, plan);
      const written = start.piles.length > 1 || game === "kayles" ? record : record.replaceAll("p1t", "");
      return { choice, record: written, help: { hint: 0, why: 1, undo: 0 } };
    });
    const query = toQuery({ show: "quiz", pupil: "Ann Lee", ...quiz, results: writeResults(attempts) });
    const code = writeSitting({ ...SAMPLE, pupil: "Ann Lee", quiz, attempts });
    expect(`result=${code}`.length).toBeLessThanOrEqual(query.length);
  }
});
