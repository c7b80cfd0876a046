import type { Ending } from "../../core/rules.js";
import { figure, runOf, type Text } from "../../core/text.js";
import { firstFew, parityOf, type Series, seriesOf } from "../../core/working/phrases.js";

export const WORDS = {
  tooFew: ({ least }: { least: number }): Text => ({
    en: `Even the smallest amount, ${figure(least)}, would pass the target.`,
    zh: `就算只加最小的 ${figure(least)}，也会超过目标数。`,
  }),

  aim: ({ final, target }: { final: number; target: number }): Text =>
    final === target
      ? {
          en: `Start from the end: you want to say ${figure(final)}.`,
          zh: `从结局想起：你要抢到 ${figure(final)}。`,
        }
      : {
          en: `Whoever says ${figure(target)} loses, so you want to stop at ${figure(final)}.`,
          zh: `报到 ${figure(target)} 的人输，所以你要抢到 ${figure(final)}。`,
        },

  makeUp: ({ round, final }: { round: number; final: number }): Text => ({
    en: `Whatever one player says, the other can make it up to ${figure(round)} numbers. So whoever stops at ${figure(final - round)} gets ${figure(final)}.`,
    zh: `一方不管报几个数，另一方都能凑成 ${figure(round)} 个。所以抢到 ${figure(final - round)}，就能抢到 ${figure(final)}。`,
  }),

  keyNumbers: ({ keys }: { keys: Series }): Text => ({
    en: `Keep counting back ${figure(keys.step)} at a time. These are the key numbers: ${seriesOf(keys).en}.`,
    zh: `继续每次往回数 ${figure(keys.step)} 个，就得到关键数：${seriesOf(keys).zh}。`,
  }),

  /** `furthest` is the most that can be reached, if that falls short. */
  nextKey: ({ key, furthest }: { key: number; furthest: number | undefined }): Text =>
    furthest === undefined
      ? { en: `You can reach ${figure(key)} now.`, zh: `你现在就能抢到 ${figure(key)}。` }
      : {
          en: `But ${figure(key)} is too far for you: you can get no further than ${figure(furthest)}.`,
          zh: `可是你最多只能报到 ${figure(furthest)}，够不着 ${figure(key)}。`,
        },

  keyToKey({ keys, target, isWon }: { keys: Series; target: number; isWon: boolean }): Text {
    const { en, zh } = seriesOf(keys);
    const end =
      keys.final === target
        ? { en: "and win", zh: "赢下这一局" }
        : {
            en: `leaving ${isWon ? "them" : "you"} to say ${target}`,
            zh: `把 ${target} 留给${isWon ? "对方" : "你"}`,
          };
    return isWon
      ? {
          en: `Wherever your opponent stops, you can stop at ${en}, ${end.en}.`,
          zh: `不管对方怎么报，你都能抢到 ${zh}，${end.zh}。`,
        }
      : {
          en: `Wherever you stop, your opponent can stop at ${en}, ${end.en}.`,
          zh: `不管你怎么报，对方都能抢到 ${zh}，${end.zh}。`,
        };
  },

  mustSay: ({ target, isWon }: { target: number; isWon: boolean }): Text => ({
    en: `Only ${figure(target)} is left. ${isWon ? "Your opponent" : "You"} must say it, and lose.`,
    zh: `只剩下 ${figure(target)}，${isWon ? "对方" : "你"}不得不报，也就输了。`,
  }),

  /** The key numbers nearest to the target run `from` one total `to` another. */
  lastKeys({ from, to, last }: { from: number; to: number; last: Ending }): Text {
    const { en, zh } = runOf(from, to);
    const are = from === to ? "is a key number" : "are key numbers";
    return last === "wins"
      ? {
          en: `Start from the end: ${en} ${are}. Whoever gets there wins, as nothing more can be added.`,
          zh: `从结局想起：${zh} 是关键数。谁加到那里谁就赢，因为没法再加了。`,
        }
      : {
          en: `Because the last move loses, ${en} ${are}. Whoever gets there wins, as the next move is the last.`,
          zh: `因为走最后一步的人输，${zh} 是关键数。谁加到那里谁就赢，因为再加就是最后一步。`,
        };
  },

  /** `final` is the last key number. */
  oddAdding({ final }: { final: number }): Text {
    const { en, zh } = parityOf(final);
    return {
      en: `Every amount is odd, so the total is odd and even by turns. One player gets all the ${en} totals, ${figure(final)} too: they are the key numbers.`,
      zh: `能加的都是奇数，所以总数总是奇偶交替。${zh}全归同一方，${figure(final)} 也不例外：${zh}就是关键数。`,
    };
  },

  /** `next` is the key number before those, if it is still ahead. */
  workBack: ({ next }: { next: number | undefined }): Text => ({
    en: `Now work backwards. A total is a key number if no move from it reaches one${next ? `, like ${figure(next)}` : ""}.`,
    zh: `再往回推：从一个数出发，怎么加都到不了关键数，它就也是关键数${next ? `，比如 ${figure(next)}` : ""}。`,
  }),

  keysBack({ keys }: { keys: number[] }): Text {
    const { en, zh } = firstFew(keys);
    return { en: `Going back, the key numbers are ${en}.`, zh: `一路往回，关键数依次是 ${zh}。` };
  },

  keysRepeat: ({ from, length }: { from: number; length: number }): Text => ({
    en: `From ${figure(from)} back, the pattern repeats every ${figure(length)}.`,
    zh: `从 ${figure(from)} 往回，这个规律每 ${figure(length)} 个数重复一次。`,
  }),

  reachKey: ({ key }: { key: number }): Text => ({
    en: `The key number ${figure(key)} is one move away.`,
    zh: `一步就能加到关键数 ${figure(key)}。`,
  }),

  noKey: ({ key, isWon }: { key: number; isWon: boolean }): Text =>
    isWon
      ? {
          en: `From ${figure(key)} your opponent cannot reach a key number, and you always can, until you win.`,
          zh: `对方从 ${figure(key)} 加不到关键数，而你总能加到，直到获胜。`,
        }
      : {
          en: `The total, ${figure(key)}, is a key number already. No move reaches another, so each hands your opponent the win.`,
          zh: `现在的 ${figure(key)} 已经是关键数：你怎么加都到不了下一个，只能把胜机让给对方。`,
        },
};
