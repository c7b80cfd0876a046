/** The first thing to say of one small pile: where each move leads. */
import { figure, type Text } from "../text.js";

export interface Reach {
  from: number;
  /** What each move leaves: one size, or the two parts of a split. */
  options: number[][];
  /** Those of them that win for the mover. */
  winning: number[][];
}

/** More options than this are spoken of only if they are a run of sizes. */
export const OPTIONS_LISTED = 12;

export function isRun(options: number[][]): boolean {
  return options.every(([size, ...rest], i) => rest.length === 0 && Math.abs(size - options[0][0]) === i);
}

/** "4, 3 or 2", "(1, 3) or (2, 2)", "anything from 19 to 1" */
function either(options: number[][]): Text {
  const names = options.map((parts) => (parts.length > 1 ? `(${parts.join(", ")})` : figure(parts[0])));
  const last = names[names.length - 1];
  if (names.length > 5 && isRun(options)) {
    return { en: `anything from ${names[0]} to ${last}`, zh: `${names[0]} 到 ${last} 中的任何一个` };
  }
  const most = names.slice(0, -1);
  if (most.length === 0) return { en: last, zh: last };
  return { en: `${most.join(", ")} or ${last}`, zh: `${most.join("、")} 或 ${last}` };
}

/** `verb` is what a player does with an option: "leave". */
export function tellReach({ from, options, winning }: Reach, verb: Text): Text {
  const isOne = options.length === 1;
  const [all, good] = [either(options), winning.length > 0 && either(winning)];
  const start = {
    en: `From ${figure(from)} you can ${isOne ? "only " : ""}${verb.en} ${all.en}`,
    zh: `从 ${figure(from)} 出发，你${isOne ? "只能" : "可以"}${verb.zh} ${all.zh}`,
  };
  if (good && winning.length < options.length) {
    return {
      en: `${start.en}. You win only if you ${verb.en} ${good.en}.`,
      zh: `${start.zh}。只有${verb.zh} ${good.zh} 才能赢。`,
    };
  }
  return {
    en: `${start.en}, and ${isOne ? "that" : "each of those"} wins for ${good ? "you" : "your opponent"}.`,
    zh: `${start.zh}，${isOne ? "这样" : "每一种都"}是${good ? "你" : "对方"}赢。`,
  };
}
