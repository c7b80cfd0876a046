import { figure, type Text } from "../../core/text.js";
import { PAIR_WORDS } from "../../core/working/pairs.js";

export const WORDS = {
  ...PAIR_WORDS,

  goldenRatio: ({ gap, smaller }: { gap: number; smaller: number }): Text => ({
    en: `A short cut: the smaller number is the gap times 1.618…, rounded down. A gap of ${figure(gap)} gives ${figure(smaller)}.`,
    zh: `有个捷径：差乘以 1.618…，去掉小数，就是较小的数。差 ${figure(gap)} 对应 ${figure(smaller)}。`,
  }),
};
