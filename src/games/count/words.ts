import { indexes } from "../../core/piles.js";
import { figure, listOf, type Text } from "../../core/text.js";
import { type Reach, tellReach } from "../../core/working/reach.js";

/** The key numbers run from `first` to `final`, `group` apart. */
interface KeyNumbers {
  first: number;
  group: number;
  final: number;
  target: number;
}

/** "1, 5, 9, 13", or "3, 6, 9, …, 30" */
function keyList({ first, group, final }: KeyNumbers): Text {
  const count = (final - first) / group + 1;
  const { en, zh } = listOf(indexes(count > 6 ? 3 : count).map((i) => first + i * group));
  return count > 6 ? { en: `${en}, …, ${figure(final)}`, zh: `${zh}、…、${figure(final)}` } : { en, zh };
}

export const WORDS = {
  reach: (reach: Reach): Text => tellReach(reach, { en: "stop at", zh: "报到" }),

  makeUp: ({ group }: { group: number }): Text => ({
    en: `However many numbers one player says, the other can say enough to make ${figure(group)} between them.`,
    zh: `一方无论报几个数，另一方都能凑成 ${figure(group)} 个。`,
  }),

  keyNumbers(keys: KeyNumbers): Text {
    const [final, target, group] = [keys.final, keys.target, keys.group].map(figure);
    const { en, zh } = keyList(keys);
    const aim =
      final === target
        ? { en: `The aim is to say ${final}.`, zh: `目标是报到 ${final}。` }
        : {
            en: `The aim is to stop at ${final}, so that the opponent must say ${target}.`,
            zh: `目标是报到 ${final}，让对方不得不报 ${target}。`,
          };
    return {
      en: `${aim.en} Counting back ${group} at a time gives the key numbers: ${en}. Whoever stops at one of them can stop at all the rest, and wins.`,
      zh: `${aim.zh}每次往回数 ${group} 个，就得到关键数：${zh}。谁报到其中一个，谁就能报到后面的每一个，最后获胜。`,
    };
  },

  nextKey({ total, key, isInReach }: { total: number; key: number | undefined; isInReach: boolean }): Text {
    if (key === undefined) return { en: "No key number is left.", zh: "后面已经没有关键数了。" };
    const [from, next] = [total, key].map(figure);
    return {
      en: `From ${from} the next key number, ${next}, is ${isInReach ? "within reach" : "just out of reach, and then the opponent can say it"}.`,
      zh: `从 ${from} 出发，${isInReach ? `可以报到下一个关键数 ${next}` : `差一点才能报到下一个关键数 ${next}，接着对方就能报到它`}。`,
    };
  },
};
