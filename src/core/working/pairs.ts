/** The argument for two piles by their lost pairs, which on a grid are the squares of a queen or a rook. */
import { indexes, largest } from "../piles.js";
import type { BaseMove, BasePosition } from "../rules.js";
import type { Found } from "../solver.js";
import { type Text, tupleOf } from "../text.js";
import { type Cell, DRAWN, type FactOf, type Shows } from "./facts.js";

/** What stands on the grid, if there is one. */
type Mover = "queen" | "rook" | undefined;

export interface Pair {
  pair: number[];
  mover: Mover;
}

/** The sentences name this many pairs after the first two. */
const MORE_NAMED = 3;

/** `pairAt` gives the lost pairs from the end of the game on, smaller size first. */
export function pairFacts(
  { piles, last }: BasePosition,
  { win }: Found<BasePosition, BaseMove>,
  mover: Mover,
  pairAt: (index: number) => number[],
  cells: Cell[] = [],
): FactOf<typeof PAIR_WORDS>[] {
  /** A pair as it fits within the piles: both ways round, one way, or not at all. */
  const waysRound = ([a, b]: number[]): number[][] => {
    const ways = [[a, b]];
    if (a !== b) ways.push([b, a]);
    return ways.filter((way) => way.every((size, pile) => size <= piles[pile]));
  };
  const near = indexes(DRAWN.grid + 1)
    .map(pairAt)
    .filter((pair) => waysRound(pair).length > 0);
  const flag = (pairs: number[][]): Shows => ({
    picture: largest(piles) <= DRAWN.grid ? { lost: pairs.flatMap(waysRound) } : undefined,
  });

  const [first, second, ...more] = near;
  const facts: FactOf<typeof PAIR_WORDS>[] = [
    { kind: "endPair", stage: "end", pair: first, mover, shows: flag([first]) },
  ];
  if (second)
    facts.push({ kind: "secondPair", stage: "pattern", pair: second, mover, shows: flag([first, second]) });
  if (more.length > 0)
    facts.push({ kind: "morePairs", pairs: more.slice(0, MORE_NAMED), mover, shows: flag(near) });

  const pair = win?.next.piles ?? piles;
  if (win) facts.push({ kind: "reachPair", pair, mover, shows: { cells, move: win.move } });
  // If the last move loses, (2, 2) is a lost pair, and yet a diagonal move from it ends the game.
  const mayEnd = last === "loses" && mover !== "rook" && pair[0] === pair[1];
  facts.push({ kind: "apart", pair, mover, isWon: !!win, mayEnd, shows: { cells, position: win?.next } });
  return facts;
}

const nounOf = (mover: Mover): Text => (mover ? { en: "square", zh: "格" } : { en: "pair", zh: "局面" });
const MOVERS = { queen: "皇后", rook: "车" };

export const PAIR_WORDS = {
  endPair({ pair, mover }: Pair): Text {
    const { en, zh } = nounOf(mover);
    return pair[1] === 0
      ? {
          en: `Start from the end: (0, 0)${mover ? ", the star," : ""} is a lost ${en}, as whoever faces it has no move.`,
          zh: `从结局想起：${mover ? "星星所在的 " : ""}(0, 0) 是必败${zh}，轮到谁，谁就没法再走。`,
        }
      : {
          en: `Because the last move loses, (0, 1) is a lost ${en}: its only move is the last.`,
          zh: `因为走最后一步的人输，(0, 1) 是必败${zh}：再走就是最后一步。`,
        };
  },

  secondPair: ({ pair, mover }: Pair): Text => ({
    en: `Any ${nounOf(mover).en} one move from a lost one is won. The first that is not, ${tupleOf(pair)}, is lost too.`,
    zh: `一步能走到必败${nounOf(mover).zh}就能赢。第一个走不到的是 ${tupleOf(pair)}，它也必败。`,
  }),

  morePairs({ pairs, mover }: { pairs: number[][]; mover: Mover }): Text {
    const { en, zh } =
      mover === "rook"
        ? { en: "The other lost squares run up the diagonal", zh: "其余的必败格都在对角线上" }
        : {
            en: "Each new one, either way round, has the smallest unused number and gap",
            zh: "往后每次取没用过的最小的数、最小的差，两数可以对调",
          };
    const names = pairs.map(tupleOf);
    return { en: `${en}: ${names.join(", ")}…`, zh: `${zh}：${names.join("、")}……` };
  },

  reachPair: ({ pair, mover }: Pair): Text =>
    mover
      ? { en: `The ${mover} is in line with a lost square.`, zh: `${MOVERS[mover]}正对着一个必败格。` }
      : {
          en: `The lost pair ${tupleOf(pair)} is one move away.`,
          zh: `一步就能走到必败局面 ${tupleOf(pair)}。`,
        },

  /** `mayEnd` says that one of the loser's moves ends the game. */
  apart({ pair, mover, isWon, mayEnd }: Pair & { isWon: boolean; mayEnd: boolean }): Text {
    const name = tupleOf(pair);
    const { en, zh } = mover
      ? {
          en: `From ${name} the ${mover} can reach no other lost square`,
          zh: `${MOVERS[mover]}从 ${name} 走不到别的必败格`,
        }
      : {
          en: `No other lost pair shares a number or a gap with ${name}, so none is in reach`,
          zh: `别的必败局面和 ${name} 数不同，差也不同，所以走不到`,
        };
    const unless = mayEnd
      ? { en: " that does not lose at once", zh: "只要没有当场输掉，" }
      : { en: "", zh: "" };
    return isWon
      ? {
          en: `${en}. After any reply${unless.en}, you can reach one again.`,
          zh: `${zh}。对方走完，${unless.zh}你又能走到一个。`,
        }
      : {
          en: `${en}. After any move${unless.en}, your opponent can reach one.`,
          zh: `${zh}。你走完，${unless.zh}对方就能走到一个。`,
        };
  },
};
