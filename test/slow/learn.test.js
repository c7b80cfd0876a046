/**
 * What the lessons claim, held to exhaustive search. Each test reads a part of an English page, takes the game from
 * the element beside it, and works out what the words must say. The Chinese pages are held to the English ones.
 */
import { describe, expect, test } from "vitest";
import { analyse } from "../../src/index.js";
import { readLearner } from "../../src/setup/learner.js";
import { readTable } from "../../src/setup/table.js";
import { readWhy } from "../../src/setup/why.js";
import { Machine } from "../../widget/lesson/learner/machine.js";
import { apply, legalMoves } from "../support/games.js";
import { winningMoves } from "../support/lesson.js";
import { LESSON_NAMES, readLesson } from "../support/lesson-pages.js";
import { isLost, search, smallPositions } from "../support/search.js";

const PARTS = LESSON_NAMES.flatMap((name) => readLesson(name, "en").map((each) => ({ ...each, name })));
const NOTES = "Notes for the teacher";

const upTo = (n) => Array.from({ length: n + 1 }, (_, i) => i);
const withPiles = (position, ...piles) => ({ ...position, piles });
const lostSizes = (position, most = position.piles[0]) =>
  upTo(most).filter((n) => isLost(withPiles(position, n)));
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const commas = (numbers) => numbers.join(", ");
const and = (numbers) => `${commas(numbers.slice(0, -1))} and ${numbers.at(-1)}`;
const xorAll = (numbers) => numbers.reduce((a, b) => a ^ b, 0);
const highestBit = (n) => 2 ** (n.toString(2).length - 1);
const valuesOf = ({ piles }) => piles.filter(Boolean).map((size) => size - 1);

function onlyWin(position) {
  const moves = winningMoves(position);
  expect(moves).toHaveLength(1);
  return moves[0];
}

function positionIn({ tag, attributes }) {
  const read = { learner: readLearner, table: readTable }[tag] ?? readWhy;
  return read(attributes).start;
}

/** A part of a lesson. `numbers` gives those in a phrase of it, written with # for each number or list of numbers. */
function part(name, heading) {
  const found = PARTS.find((each) => each.name === name && each.heading === heading);
  const says = (...phrases) => {
    for (const phrase of phrases) expect(found.text).toContain(phrase);
  };
  const numbers = (phrase) => {
    const pattern = phrase.replace(/[.()+?]/g, "\\$&").replaceAll("#", "\\d+(?:(?:, | and )\\d+)*");
    expect(found.text).toMatch(new RegExp(pattern));
    return numbersIn(found.text.match(pattern)[0]);
  };
  return { says, numbers, position: found.tag && positionIn(found) };
}

describe.each(LESSON_NAMES)("the %s lesson", (name) => {
  const [english, chinese] = ["en", "zh"].map((lang) => readLesson(name, lang));

  test("has the same elements and, line by line, the same numbers in Chinese", () => {
    const facts = ({ tag, attributes, lines }) => ({
      tag,
      attributes,
      numbers: lines.map((line) => [...new Set(numbersIn(line))].sort((a, b) => a - b)),
    });
    expect(chinese.map(facts)).toEqual(english.map(facts));
  });

  test("opens each explanation at a stage that it has, with no move given away", () => {
    for (const each of english.filter(({ attributes }) => attributes.stage)) {
      const stages = analyse(positionIn(each)).explanation.steps.map(({ stage }) => stage);
      expect(stages).toContain(each.attributes.stage);
      expect(stages.slice(0, stages.indexOf(each.attributes.stage) + 1)).not.toContain("move");
    }
    expect(english.map(({ text }) => text).join()).not.toMatch(/“Next” (twice|\w+ times)/);
  });
});

test.each(["en", "zh"])("every sum that is written out in %s is right", (lang) => {
  const text = LESSON_NAMES.flatMap((name) => readLesson(name, lang).map((each) => each.text)).join("\n");
  const side = String.raw`\(?\d+(?:\)? (?:[⊕+−×]|mod) \(?\d+)*\)?`;
  const sums = text.match(new RegExp(`(?<!(?:[⊕+−×]|mod) |\\d)${side} = ${side}`, "g"));
  const inJavaScript = (sum) =>
    `(${sum.replace(" = ", ") === (").replace(/[⊕−×]|mod/g, (sign) => ({ "⊕": "^", "−": "-", "×": "*", mod: "%" })[sign])})`;
  expect(sums.length).toBeGreaterThan(15);
  expect(sums.filter((sum) => !new Function(`return ${inJavaScript(sum)}`)())).toEqual([]);
});

describe("the bean game", () => {
  test("the first game cannot be won, and its table shows why", () => {
    const { position, says } = part("beans", "Work back from the end");
    const lost = lostSizes(position);
    const gap = lost[1] - lost[0];
    says(`The lost numbers are ${and(lost)}, each ${gap} after the last`, `Set the row length to ${gap},`);
    expect(part("beans", "Lose a game or two").position).toEqual(position);
    expect(isLost(position)).toBe(true);
  });

  test("the rounds have one winning move to find", () => {
    const { position, says } = part("beans", "See the rounds");
    says(`Here are ${position.piles[0]} beans`);
    onlyWin(position);
  });

  test("the way to beat 100", () => {
    const { position, says } = part("beans", "Beat 100 beans");
    const { piles, limit } = position;
    const { take } = onlyWin(position);
    says(`Beat ${piles[0]} beans`, `take up to ${limit},`, `make it up to ${limit + 1}.`);
    says(`${piles[0] - 1} is ${(piles[0] - 1 - take) / (limit + 1)} rounds and ${take} over. Take ${take},`);
  });

  test("the numbers to stop at when counting", () => {
    const { position, says, numbers } = part("beans", "The same game in disguise");
    const [first, ...stops] = lostSizes(position, position.target);
    expect([first, stops.length]).toEqual([0, 5]);
    says(`${position.target} is the last one and 5 rounds of ${stops[0]}.`, `stop at ${and(stops)}.`);

    const [target] = numbers("whoever says # wins");
    const [second, ...keys] = lostSizes({ ...position, target, limit: 2, last: "wins" }, target);
    expect([second, keys.length]).toEqual([0, 10]);
    says(`${target} is 10 rounds of ${keys[0]}.`, `stop at ${commas(keys.slice(0, 3))}, …, ${keys.at(-1)}.`);
  });

  test.each([
    ["The table is a recurrence", "loses"],
    ["If the last bean wins", "wins"],
  ])("the theorem in “%s”", (heading, last) => {
    const { position, numbers } = part("beans", heading);
    const formula = last === "loses" ? "# + k(n + #)" : "k(n + #)";
    const written = numbers(`If the last bean ${last}, the lost sizes are exactly ${formula}, for k = #`);
    const [least, extra, firstK] = last === "loses" ? written : [0, ...written];
    expect(position.last).toBe(last);
    for (const limit of [1, 2, 3, 4, 7]) {
      const listed = upTo(100).map((k) => least + (firstK + k) * (limit + extra));
      expect(lostSizes({ ...position, limit }, 100)).toEqual(listed.filter((size) => size <= 100));
    }
  });

  test("the proof's examples", () => {
    const lost = part("beans", "Nothing left over: m is lost");
    const [before, size] = lostSizes(lost.position).slice(-2);
    expect(lost.position.piles).toEqual([size]);
    lost.says(`n = ${lost.position.limit} and m = ${size}. The next lost size down is ${before},`);
    lost.says(`(${size} − 1) mod ${size - before} = 0`);

    for (const heading of ["Some left over: m is won", "If the last bean wins"]) {
      const { position, says } = part("beans", heading);
      const { piles, limit, last } = position;
      const { take } = onlyWin(position);
      says(`With n = ${limit} and m = ${piles[0]}, take ${take} and leave ${piles[0] - take}.`);
      says(`${last === "loses" ? `(${piles[0]} − 1)` : piles[0]} mod ${limit + 1} = ${take}`);
    }
  });

  test("the teacher's notes", () => {
    const { numbers, says } = part("beans", NOTES);
    const { position } = part("beans", "Lose a game or two");
    const verdicts = (phrase) => numbers(phrase).map((size) => search(withPiles(position, size)).verdict);
    says(`Give each pair ${position.piles[0]} counters`, `write 0 to ${position.piles[0]} on the board`);
    expect(verdicts("says #, ask about #")).toEqual(["loss", "loss"]);
    expect(verdicts("From # the starter loses, and from # the starter wins")).toEqual(["loss", "win"]);
    expect(verdicts("But # are won")).toEqual(["win", "win", "win"]);
    expect(numbers("But # are won").map((size) => size % 2)).toEqual([1, 1, 1]);
    const [limit, round, ...lost] = numbers("up to #? (Rounds are of #, so the lost numbers are #");
    expect([round, lost]).toEqual([limit + 1, lostSizes({ ...position, limit })]);
    const [size, take] = numbers("From #, only taking # wins");
    expect(onlyWin(withPiles(position, size)).take).toBe(take);
    const [total, ...minutes] = numbers("About # minutes: # to play, # for the table, and # for");
    expect(minutes.reduce((a, b) => a + b)).toBe(total);
  });
});

describe("take and merge", () => {
  const asNim = (position) => ({ ...position, game: "nim" });
  const isBalanced = (position) => valuesOf(position).length % 2 === 0 && xorAll(valuesOf(position)) === 0;

  test("the challenge and its answer", () => {
    const { position, says } = part("merge", "A challenge");
    says(
      `You have ${legalMoves(position).length} first moves, and just ${winningMoves(position).length} of them`,
    );
    const { pile, take, mergeInto } = onlyWin(position);
    const size = position.piles[pile];
    const answer = part("merge", "First or second?");
    expect(mergeInto).toBeUndefined();
    expect(xorAll(answer.numbers("the #s and the #s are odd"))).toBe(xorAll(valuesOf(position)));
    answer.says(`the piles are ${and(valuesOf(position))},`);
    answer.says(`Swap the ${size - 1} for a ${size - 1 - take}: take ${take} from the pile of ${size},`);
  });

  test("twins and columns", () => {
    const twins = part("merge", "Twins");
    const { pile, take } = onlyWin(twins.position);
    twins.says(`Take ${take} from the ${twins.position.piles[pile]}.`);
    const { position, says, numbers } = part("merge", "Columns");
    says(`write ${position.piles.join(" ⊕ ")} = ${xorAll(position.piles)}.`);
    const [whole, ...blocks] = numbers("# is # + #");
    expect([blocks[0] + blocks[1], blocks]).toEqual([whole, blocks.map(highestBit)]);
    expect(isLost(position)).toBe(false);
  });

  test("merging wins where Nim would lose, and Nim's move loses where it would win", () => {
    const three = part("merge", "Merging changes things");
    const { piles } = three.position;
    const move = onlyWin(three.position);
    expect(isLost(asNim(three.position))).toBe(true);
    three.says(`In ${commas(piles)} every`, `Take ${move.take} from the ${piles[move.pile]},`);
    three.says(
      `into the ${piles[move.mergeInto]}. That leaves ${and(apply(three.position, move).piles.filter(Boolean))}.`,
    );

    const { position, numbers } = part("merge", "The pinned stone");
    const [take, size] = numbers("would take # from the #");
    const byNim = { pile: position.piles.indexOf(size), take };
    expect(winningMoves(asNim(position))).toContainEqual(byNim);
    expect(onlyWin(position)).not.toEqual(byNim);
  });

  /** Every move that the proof's constructions allow, with the numbers that it names on the way. */
  function constructions(position) {
    const S = xorAll(valuesOf(position));
    const isEven = valuesOf(position).length % 2 === 0;
    const piles = position.piles.flatMap((size, pile) => (size > 0 ? [{ pile, value: size - 1 }] : []));
    const sources = piles.filter(({ value }) => (S === 0 ? !isEven : value & highestBit(S)));
    return sources.flatMap(({ pile, value: A }) => {
      const B = S ^ A;
      if (isEven) return { S, A, B, move: { pile, take: A - B } };
      if (B === 0) return { S, A, B, move: { pile, take: A + 1 } };
      const receivers = piles.filter((other) => other.pile !== pile && !(other.value & highestBit(B)));
      expect(receivers.length).toBeGreaterThan(0);
      return receivers.map(({ pile: mergeInto, value: C }) => {
        const d = (C ^ B) - C;
        expect(1 <= d && d <= B && B <= A).toBe(true);
        return { S, A, B, C, d, move: { pile, take: A + 1 - d, mergeInto } };
      });
    });
  }

  test("the theorem holds, and its constructions win whichever piles they choose", () => {
    const { position, says } = part("merge", "The theorem");
    says(
      "size less one",
      "the number of piles is even and S = 0",
      "loses exactly when the position is balanced",
    );
    let tried = 0;
    for (const each of smallPositions(position.game, position.last, 15)) {
      const moves = constructions(each).map(({ move }) => move);
      expect([isBalanced(each), moves.length === 0]).toEqual([isLost(each), isLost(each)]);
      expect(winningMoves(each)).toEqual(expect.arrayContaining(moves));
      tried += moves.length;
    }
    expect(tried).toBeGreaterThan(1000);
  });

  test("the example of a balanced position", () => {
    const { position, says } = part("merge", "No move keeps the balance");
    says(`The piles ${commas(position.piles)} are balanced`, `S = ${valuesOf(position).join(" ⊕ ")} = 0`);
    expect(isLost(position)).toBe(true);
  });

  /** The construction that a part works through, which must be written out in full and must win. */
  function worked(heading) {
    const { position, says, numbers } = part("merge", heading);
    const { piles } = position;
    const [chosen] = numbers("; A = #");
    const found = constructions(position).find((each) => each.A === chosen);
    const { S, A, B, C, d, move } = found;
    says(`S = ${valuesOf(position).join(" ⊕ ")} = ${S} ; A = ${A} ; B = ${S} ⊕ ${A} = ${B}`);
    if (d) says(`C = ${C} ; d = (${C} ⊕ ${B}) − ${C} = ${d}`);
    expect(winningMoves(position)).toContainEqual(move);
    const left = commas(apply(position, move).piles.filter(Boolean));
    const taking = `${move.take} from the ${piles[move.pile]}`;
    const merging = `${taking} and merge ${d} into the ${piles[move.mergeInto]}, leaving ${left}.`;
    return { ...found, position, says, from: commas(piles), taking, merging };
  }

  test("the example of each case", () => {
    const even = worked("An even number of piles");
    even.says(`From ${even.from}, take ${even.taking}.`);
    expect(even.position.piles.length % 2).toBe(0);

    const whole = worked("An odd number, and the others balance");
    whole.says(`From ${whole.from}, take all ${whole.move.take}.`);
    expect([whole.position.piles.length % 2, whole.B]).toEqual([1, 0]);

    const merged = worked("An odd number, and the others need stones");
    merged.says(`From ${merged.from}, take ${merged.merging}`);
  });

  test("the example in binary", () => {
    const { S, A, B, C, position, says, from, merging } = worked("The pile that goes has stones enough");
    const row = (value) => `= ${value} ; ${[...value.toString(2).padStart(3, "0")].join(" ; ")}`;
    says(`In ${from} every column of blocks is even`, `Let it be the ${A + 1}.`, `Take ${merging}`);
    says("4 ; 2 ; 1", `\nB ${row(B)}`, `\nC ${row(C)}`, `\nC ⊕ B ${row(B ^ C)}`);
    says(`gains a block of ${B & ~C} and loses a block of ${B & C}.`);
    expect(S).toBe(0);
    expect(new Set(winningMoves(position).map(({ pile }) => pile)).size).toBe(position.piles.length);
  });

  test("the teacher's notes", () => {
    const { numbers } = part("merge", NOTES);
    const at = (phrase) => withPiles(part("merge", "A challenge").position, ...numbers(phrase));
    expect(isLost(at("From #, would you go first or second? (Second"))).toBe(true);
    const [a, b] = numbers("But # is won");
    expect([(a + b) % 2, isLost(at("But # is won"))]).toEqual([0, false]);
    const unlit = at("even too: # is won");
    expect([xorAll(valuesOf(unlit)), isLost(unlit)]).toEqual([0, false]);
  });
});

describe("the machine that learns", () => {
  const MACHINES = 2000;
  const goodTakes = (position, size) => winningMoves(withPiles(position, size)).map(({ take }) => take);
  const emptyCups = (position) => lostSizes(position).filter((size) => size > 0);

  /** The share of machines that still hold a bad counter after so many games. */
  function shareUnfinished(position, games) {
    const good = upTo(position.piles[0]).flatMap((size) => goodTakes(position, size)).length;
    let unfinished = 0;
    for (let seed = 0; seed < MACHINES; seed++) {
      const machine = new Machine(position, seed);
      for (let game = 0; game < games; game++) machine.practise();
      if (machine.cups.flat().length > good) unfinished++;
    }
    return unfinished / MACHINES;
  }

  test("how often it can be beaten", () => {
    const { position, says } = part("machine", "Beat it while you can");
    const [size] = position.piles;
    const badIn = (cup) => legalMoves(withPiles(position, cup)).length - goodTakes(position, cup).length;
    const bad = upTo(size - 1).reduce((total, cup) => total + badIn(cup), 0);
    says(`At most ${bad}.`, `cups 1 to ${size - 1} have only ${bad}. The rest are in cup ${size},`);
    expect(isLost(position)).toBe(true);
  });

  test("which cups run empty", () => {
    const beans = part("machine", "Let it practise");
    beans.says(`with ${beans.position.piles[0]} beans`, `Cups ${and(emptyCups(beans.position))}.`);
    part("machine", NOTES).says(`Some start at ${emptyCups(beans.position).join(" or ")},`);
    const unsolved = part("machine", "A game that you have not solved");
    unsolved.says(`\n${and(emptyCups(unsolved.position))}.`);
    const reversed = part("machine", "It loses every bad one");
    reversed.says(
      `the last bean ${reversed.position.last}, and cups ${and(emptyCups(reversed.position))} run`,
    );
    const { position, says } = part("machine", "It keeps every good counter");
    says(`from ${position.piles[0]}, where only the counter ${onlyWin(position).take} is good`);
  });

  test("the games that the lesson allows are enough for nearly every machine", () => {
    const beans = part("machine", "Let it practise");
    const [finished, all, games] = beans.numbers("at least # machines in #, # games are enough");
    const allowed = 1 - finished / all;
    expect(allowed).toBeCloseTo(0.01);
    expect(shareUnfinished(beans.position, games)).toBeLessThan(allowed);
    const unsolved = part("machine", "A game that you have not solved");
    expect(shareUnfinished(unsolved.position, ...unsolved.numbers("Allow it # games"))).toBeLessThan(allowed);
  });
});
