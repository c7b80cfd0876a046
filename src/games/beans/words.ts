import { figure, listOf, type Text } from "../../core/text.js";
import { COLUMN_WORDS } from "../../core/working/column-words.js";

export const WORDS = {
  ...COLUMN_WORDS,

  rounds: ({ group }: { group: number }): Text => ({
    en: `Whatever one player takes from a group of ${figure(group)}, the other can take the rest of it, so full groups change nothing.`,
    zh: `把 ${figure(group)} 个看成一组：一方无论拿几个，另一方都能把这一组拿完，所以整组不影响胜负。`,
  }),

  /** `sizes` are the first of those that leave `left` on dividing by `group`. */
  lostSizes({ group, left, sizes }: { group: number; left: number; sizes: number[] }): Text {
    const { en, zh } = listOf(sizes);
    const end = left === 1 ? { en: "the last one", zh: "最后一个" } : { en: "an empty pile", zh: "一个不剩" };
    return {
      en: `Whoever faces ${en} and so on can be led down, a group at a time, to ${end.en}. Those are the lost sizes: dividing them by ${figure(group)} leaves ${left}.`,
      zh: `面对 ${zh}……的一方，会被一组一组地逼到${end.zh}。这些就是必败的数目：它们除以 ${figure(group)} 都余 ${left}。`,
    };
  },

  division: ({ size, group, left }: { size: number; group: number; left: number }): Text => ({
    en: `Dividing ${figure(size)} by ${figure(group)} leaves ${figure(left)}.`,
    zh: `${figure(size)} 除以 ${figure(group)} 余 ${figure(left)}。`,
  }),

  breakGroup: ({ to }: { pile: number; to: number }): Text => ({
    en: `A remainder can go up like this, by taking from a full group until ${figure(to)} of it ${to === 1 ? "is" : "are"} left.`,
    zh: `余数也可以像这样变大：拆开一个整组，拿到这一组只剩 ${figure(to)} 个。`,
  }),

  remainders: ({ group }: { group: number }): Text => ({
    en: `Only the remainder on dividing by ${figure(group)} counts: call that the pile’s value.`,
    zh: `只需要看每堆除以 ${figure(group)} 的余数，把它叫作这一堆的值。`,
  }),
};
