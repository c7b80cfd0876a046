import { allOf, figure, type Text } from "../../core/text.js";
import { COLUMN_WORDS } from "../../core/working/column-words.js";
import { conclusion, counted, type Lost, type Series, seriesOf } from "../../core/working/phrases.js";
import { SPARE_WORDS } from "../../core/working/spare.js";

export const WORDS = {
  ...COLUMN_WORDS,
  ...SPARE_WORDS,

  rounds: ({ round }: { round: number }): Text => ({
    en: `Whatever one player takes, the other can make it up to ${figure(round)}. So think in rounds of ${figure(round)}.`,
    zh: `一方不管拿几个，另一方都能凑成 ${figure(round)} 个。所以每 ${figure(round)} 个分成一组。`,
  }),

  leftOver: ({ rounds, loose }: { rounds: number; loose: number }): Text => ({
    en: `That makes ${counted(rounds, "full round")}, with ${loose > 0 ? `${figure(loose)} over. Aim to leave only full rounds` : "none over, so you must break into a round"}.`,
    zh: `可以分成 ${figure(rounds)} 组，${loose > 0 ? `还多 ${figure(loose)} 个。留给对方的要全是整组` : "正好分完，你只能拆开一组"}。`,
  }),

  /** `sizes` are those that the winner leaves from now on. */
  trail(lost: Lost & { sizes: Series }): Text {
    const { en, zh } = seriesOf(lost.sizes);
    const isYours = (lost.sizes.final === 0) === !!lost.left;
    const end = {
      en: `The last one is ${isYours ? "yours" : "theirs"}.`,
      zh: `最后一个归${isYours ? "你" : "对方"}。`,
    };
    return conclusion(
      lost,
      {
        en: `Finish each round that your opponent starts, leaving ${en}. ${end.en}`,
        zh: `对方每拆开一组，你就把这组拿完，留下 ${zh}。${end.zh}`,
      },
      {
        en: `Your opponent finishes each round that you start, leaving ${en}. ${end.en}`,
        zh: `你每拆开一组，对方就把这组拿完，留下 ${zh}。${end.zh}`,
      },
    );
  },

  /** `loose` has each pile's remainder, or none if they are many. */
  remainders({ round, loose }: { round: number; loose: number[] }): Text {
    const { en, zh } = allOf(loose);
    return {
      en: `Whatever one player takes from a round of ${figure(round)}, the other can finish it. So only the remainders count${en && `: ${en}`}.`,
      zh: `每 ${figure(round)} 个一组，一方不管从一组里拿几个，另一方都能把这组拿完。所以只需看余数${zh && `：${zh}`}。`,
    };
  },

  noRounds: ({ limit }: { limit: number }): Text => ({
    en: `No pile has more than ${figure(limit)}, so the limit no longer matters: any number can be taken from a pile.`,
    zh: `每堆都不超过 ${figure(limit)} 个，上限已经不起作用：一堆里想拿几个都行。`,
  }),

  breakRound: ({ to }: { to: number }): Text => ({
    en: `Its remainder grows to ${figure(to)} if you break into a round.`,
    zh: `拆开一个整组，它的余数就能变成 ${figure(to)}。`,
  }),
};
