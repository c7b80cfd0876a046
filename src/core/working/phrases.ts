/** Turns of phrase that several games' explanations use. */
import { indexes } from "../piles.js";
import { allOf, figure, listOf, paragraph, type Text } from "../text.js";

/** More numbers than this do not fit in a step. */
export const LISTED = 5;

/** The last step is about a lost position: the reader's own, or else the one with the piles `left` by the move. */
export interface Lost {
  left: number[] | undefined;
}

/** Says what is left, and then why the opponent loses; or else why the reader does. */
export function conclusion({ left }: Lost, theirs: Text, yours: Text): Text {
  if (!left) return yours;
  if (left.length > LISTED) return theirs;
  const { en, zh } = allOf(left);
  return paragraph([{ en: `That leaves ${en}.`, zh: `剩下 ${zh}。` }, theirs]);
}

/** Numbers from `first` to `final`, `step` apart. They may rise or fall. */
export interface Series {
  first: number;
  step: number;
  final: number;
}

/** "13, 9, 5, 1", or "3, 6, 9, …, 30" */
export function seriesOf({ first, step, final }: Series): Text {
  const count = (final - first) / step + 1;
  const { en, zh } = listOf(indexes(count > LISTED ? 3 : count).map((i) => first + i * step));
  return count > LISTED ? { en: `${en}, …, ${final}`, zh: `${zh}、…、${final}` } : { en, zh };
}

/** A list is cut after this many numbers. */
export const FEW = 9;

/** "0, 2, 7", or the first few of a long list "and more". */
export function firstFew(numbers: number[]): Text {
  const { en, zh } = listOf(numbers.slice(0, FEW));
  return numbers.length > FEW ? { en: `${en} and more`, zh: `${zh} 等` } : { en, zh };
}

/** "even" or "odd" */
export function parityOf(n: number): Text {
  return n % 2 === 0 ? { en: "even", zh: "偶数" } : { en: "odd", zh: "奇数" };
}

/** "1 round", "4 rounds" */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}
