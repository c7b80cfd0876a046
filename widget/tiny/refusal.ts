import type { Text } from "../../src/core/text.js";
import { Failure } from "../common/failure.js";

/** A set-up that cannot be played, with a message for its author. */
export class Refusal extends Failure {
  readonly says: Text;

  constructor({ en, zh }: Text) {
    super("invalid_attribute", en, true);
    this.says = { en: `Beanstone: ${en}`, zh: `Beanstone 设置有误：${zh}` };
  }
}

export const TOO_MUCH: Text = {
  en: "this game needs widget.js. The tiny one draws up to 8 given piles, with 120 pieces and 200 legal moves.",
  zh: "这局游戏要用 widget.js。迷你版最多画给定的 8 堆、120 颗，走法最多 200 种。",
};
export const NO_MOVE: Text = { en: "piles must leave a move to make.", zh: "piles 至少要能走一步。" };

/** The service has its own words for wrong input. Anything else that it refuses is too large. */
export function asRefusal({ code, message }: Failure): Refusal {
  return new Refusal(code === "invalid_input" ? { en: message, zh: message } : TOO_MUCH);
}
