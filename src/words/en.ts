import type { Pairing } from "../games/game.js";
import type { Position } from "../types.js";
import type { Terms } from "./index.js";

const pile = (index: number): string => `Pile ${index + 1}`;
const join = (sentences: string[]): string => sentences.join(" ");
const upTo = (limit?: number): string => (limit === 1 ? "1" : `1 to ${limit}`);
const either = (amounts?: number[]): string | undefined => amounts?.join(", ").replace(/, (\d+)$/, " or $1");
const fromOne = ({ piles }: Position): string => (piles.length > 1 ? " from one pile" : "");

/** The rules and the moves. A move's phrase follows "take" or "took". */
export const terms: Terms = {
  games: {
    beans: {
      name: "Bean game",
      rule: (position) =>
        `Take ${upTo(position.limit)} bean${position.limit === 1 ? "" : "s"}${fromOne(position)} each turn.`,
    },
    nim: {
      name: "Nim",
      rule: (position) => `Take any number${fromOne(position)} each turn.`,
    },
    merge: {
      name: "Take and merge",
      rule: () => "Take any number from one pile. You may merge the rest into another non-empty pile.",
      pairing: {
        offer: "Merge here",
        move: ({ mergeInto = 0 }, plain) => `${plain}, merging the rest into pile ${mergeInto + 1}`,
      },
    },
    subtraction: {
      name: "Subtraction",
      rule: (position) => `Take ${either(position.takes)}${fromOne(position)} each turn.`,
    },
    wythoff: {
      name: "Wythoff's game",
      rule: () => "Take any number from one pile, or the same number from both.",
      pairing: { offer: "From both", move: ({ take }) => `${take} from both piles` },
    },
    fibonacci: {
      name: "Fibonacci Nim",
      rule: ({ limit }) => `Take ${upTo(limit)} this turn. The next player may take up to twice as many.`,
    },
  },
  // With set amounts, a game can end with stones left.
  ending: ({ takes, last }) => `Whoever ${takes ? "moves last" : "takes the last one"} ${last}.`,
  pile,
  move: ({ piles }, { pile, take }) => (piles.length > 1 ? `${take} from pile ${pile + 1}` : `${take}`),
  join,
};

/** Why a move with a second pile was refused. Errors are in English only. */
export const PAIRING_NEEDS: Record<Pairing["key"], (position: Position) => string> = {
  mergeInto: ({ piles }) =>
    `must be the index of another non-empty pile, from 0 to ${piles.length - 1}, and needs a take that leaves a stone to merge`,
  both: ({ piles }) => `needs a take of at most the smaller pile, ${Math.min(...piles)}`,
};

/** The explanations. */
export const reasons = {
  pile,
  join,
  verdict: { win: "The player to move can win.", loss: "The player to move loses against perfect play." },
  over: {
    wins: "No move is left, so the player who moved last has won.",
    loses: "No move is left, so the player who moved last has lost.",
  },
  tooFew: (least: number): string => `Every pile is smaller than the least that a move takes, ${least}.`,
  winBy: (move: string): string => `To win, take ${move}.`,
  holdOut: (move: string, plies: number): string =>
    `Taking ${move} holds out longest: ${plies} more moves in all.`,

  balanced:
    "Written in binary, the values have an even number of 1s in every column: their nim-sum is 0. Changing any one value upsets that balance and hands over the win.",
  unbalanced: (sum: number): string =>
    `Written in binary, the values have an odd number of 1s in some column: their nim-sum is ${sum}. Making every column even wins.`,
  endgame: (ones: number): string =>
    `No value is above 1 and the last move loses, so whoever faces an odd number of 1s loses. Here that number is ${ones}.`,
  enterEndgame:
    "The last move loses and only one value is above 1, so one way to win is to leave no value above 1, and an odd number of 1s.",
  binaryCaption: "The values in binary",
  pileColumn: "Pile",
  sizeColumn: "Size",
  valueColumn: "Value",
  otherPiles: (count: number): string => `${count} more`,
  nimSum: "Nim-sum",

  beans: {
    rounds: (group: number): string =>
      `Whatever one player takes from a group of ${group}, the other can take the rest of it, so full groups change nothing.`,
    onePile: (size: number, group: number, left: number, lost: number): string =>
      `Dividing ${size} by ${group} leaves ${left}, and whoever faces a remainder of ${lost} loses.`,
    values: (group: number): string => `A pile’s value is its remainder on dividing by ${group}.`,
    caption: (group: number): string => `In groups of ${group}`,
    groupsColumn: "Groups",
    remainderColumn: "Remainder",
  },
  nim: {
    values: "A pile’s value is its size.",
  },
  merge: {
    values: "A non-empty pile’s value is its size less 1.",
    even: (count: number): string =>
      `There are ${count} non-empty piles, an even number, and a move that left an odd number would lose.`,
    odd: (count: number): string =>
      `The number of non-empty piles,  ${count}, is odd. One pile can then always be emptied or merged away so that the values left have a nim-sum of 0: an even number of 1s in every binary column.`,
    onlyOnes: (count: number): string =>
      `Every pile left is a single stone and the last move loses, so whoever faces an odd number of piles loses. Here that number is ${count}.`,
    leaveOnes:
      "The last move loses and only one pile has more than one stone, so the aim is to leave an odd number of single stones.",
    afterCaption: "After the winning move",
  },
  subtraction: {
    values: "A pile’s value is the least number, counting from 0, that no move from it has as its value.",
    period: (start: number, length: number): string =>
      `From size ${start} on, the values repeat every ${length}.`,
    onePile: (size: number, value: number, lost: number): string =>
      `A pile of ${size} has the value ${value}, and whoever faces the value ${lost} loses.`,
    caption: "The values of the first sizes",
  },
  wythoff: {
    pairs:
      "For each gap between the piles one pair is lost: its smaller pile is the gap times the golden ratio, 1.618…, rounded down.",
    lastLoses: "As the last move loses, (2, 2) and (0, 1) stand in for (0, 0) and (1, 2).",
    reaches: ([a, b]: number[], [c, d]: number[]): string =>
      `(${a}, ${b}) is not such a pair, but one move reaches (${c}, ${d}), which is.`,
    isPair: ([a, b]: number[], gap: number): string =>
      `(${a}, ${b}) is the lost pair for a gap of ${gap}, and no move leads from it to another.`,
    caption: "Lost pairs",
    columns: ["Gap", "Smaller pile", "Larger pile"],
  },
  fibonacci: {
    setAside: "The last stone loses, so set it aside and play for the one before it.",
    onlySpare: "Only the last stone is left, and it must be taken.",
    sum: (stones: number, sizes: number[]): string =>
      sizes.length === 1
        ? `${stones} is a Fibonacci number, so it is its own only term.`
        : `As a sum of Fibonacci numbers, no two of them neighbours, ${stones} = ${sizes.join(" + ")}.`,
    within: (smallest: number, limit: number): string =>
      `The smallest term, ${smallest}, is within the limit of ${limit}. A winning move takes whole terms from the small end, and leaves none that the opponent can take.`,
    beyond: (smallest: number, limit: number): string =>
      `The smallest term, ${smallest}, is above the limit of ${limit}, and whatever is taken now, the opponent can in the end be the one to finish it.`,
    caption: "The Fibonacci terms",
    columns: ["Term", "With all smaller terms"],
  },
};
