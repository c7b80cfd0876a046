import { sum } from "../../core/piles.js";
import { figure, type Text } from "../../core/text.js";
import { conclusion, LISTED, type Lost } from "../../core/working/phrases.js";
import { SPARE_WORDS } from "../../core/working/spare.js";

export const WORDS = {
  ...SPARE_WORDS,

  /** `isRest` says that the last one has been set apart. */
  parts({ sizes, isRest }: { sizes: number[]; isRest: boolean }): Text {
    const total = figure(sum(sizes));
    const terms = sizes.map(figure);
    if (terms.length > LISTED) terms.splice(2, terms.length - 3, "…");
    const split = `${total} = ${terms.join(" + ")}`;
    const here =
      sizes.length > 1
        ? { en: split, zh: split }
        : { en: `${total} is one already`, zh: `${total} 本身就是一份` };
    return {
      en: `Split the ${isRest ? "rest" : "pile"} into Fibonacci numbers (1, 2, 3, 5, 8…), largest first: ${here.en}.`,
      zh: `把${isRest ? "其余的" : "这一堆"}拆成斐波那契数（1、2、3、5、8……），先拆大的：${here.zh}。`,
    };
  },

  smallestPart({ smallest, limit }: { smallest: number; limit: number }): Text {
    const [part, most] = [smallest, limit].map(figure);
    const { en, zh } =
      smallest > limit
        ? { en: `but you may take only ${most}`, zh: `可你最多只能拿 ${most} 个` }
        : { en: "which is allowed", zh: "你拿得完" };
    return {
      en: `Aim to take the smallest part whole. Here it is ${part}, ${en}.`,
      zh: `诀窍是把最小的一份整个拿走。现在这一份是 ${part}，${zh}。`,
    };
  },

  /** The loser may take `limit`, too few for the smallest `part`. */
  outOfReach: (lost: Lost & { part: number; limit: number }): Text =>
    conclusion(
      lost,
      {
        en: `Your opponent may take only ${figure(lost.limit)}, so must break the ${figure(lost.part)}. Keep taking the smallest part, and you win.`,
        zh: `对方最多拿 ${figure(lost.limit)} 个，只能把 ${figure(lost.part)} 拆散。你每次都拿最小的一份，就能赢。`,
      },
      {
        en: `So you must break the ${figure(lost.part)}, and your opponent can take the smallest part that remains, every time.`,
        zh: `你只能把 ${figure(lost.part)} 拆散，而对方每次都能拿走剩下的最小一份，直到获胜。`,
      },
    ),
};
