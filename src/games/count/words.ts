import { figure, type Text } from "../../core/text.js";
import { type Series, seriesOf } from "../../core/working/phrases.js";

export const WORDS = {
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
};
