import { sum } from "../../core/piles.js";
import { figure, type Text } from "../../core/text.js";

export const WORDS = {
  setAside: ({ rest }: { rest: number }): Text =>
    rest === 0
      ? { en: "Only the last one is left, and it must be taken.", zh: "只剩最后一个，不得不拿。" }
      : {
          en: `Taking the last one loses, so set it aside, and play to finish the other ${figure(rest)}.`,
          zh: `拿到最后一个的人输，所以先把它放在一边，去争着拿完其余的 ${figure(rest)} 个。`,
        },

  parts({ sizes }: { sizes: number[] }): Text {
    const [total, parts] = [figure(sum(sizes)), sizes.map(figure).join(" + ")];
    const here =
      sizes.length === 1
        ? {
            en: `${total} is one of them already, so it stays in one part`,
            zh: `${total} 本身就是其中一个，所以只有一份`,
          }
        : { en: `${total} = ${parts}`, zh: `${total} = ${parts}` };
    return {
      en: `Split the pile into Fibonacci numbers (1, 2, 3, 5, 8, 13 and so on), always using the largest that fits: ${here.en}.`,
      zh: `把这一堆拆成斐波那契数（1、2、3、5、8、13……），每次都用放得下的最大的一个：${here.zh}。`,
    };
  },

  /** `next` is the part above the smallest, if there is one. */
  smallestPart({
    smallest,
    limit,
    next,
  }: {
    smallest: number;
    limit: number;
    next: number | undefined;
  }): Text {
    const [part, most] = [smallest, limit].map(figure);
    if (smallest > limit) {
      return {
        en: `The smallest part, ${part}, is more than the ${most} that may be taken. Whoever starts a part without finishing it lets the opponent be the one to finish it, and so loses.`,
        zh: `最小的一份是 ${part}，可这一步最多拿 ${most} 个。谁动了一份却拿不完，这一份最终就会由对方拿完，所以必败。`,
      };
    }
    const then =
      next === undefined
        ? { en: "", zh: "" }
        : {
            en: `: the next part, ${figure(next)}, is more than twice as large, so the opponent must start it and cannot finish it`,
            zh: `：下一份 ${figure(next)} 比它的两倍还多，对方不得不动，却又拿不完`,
          };
    return {
      en: `The smallest part, ${part}, is within the limit of ${most}. Taking it wins${then.en}.`,
      zh: `最小的一份是 ${part}，没有超过上限 ${most}。把它拿完就能赢${then.zh}。`,
    };
  },
};
