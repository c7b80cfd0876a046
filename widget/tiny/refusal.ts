import type { Text } from "../../src/core/text.js";
import { Failure } from "../common/failure.js";

/** A set-up that cannot be played, so that asking again is of no use. */
export class Refusal extends Failure {
  readonly says: Text;

  constructor({ en, zh }: Text) {
    super("invalid_attribute", en);
    this.says = { en: `Beanstone: ${en}`, zh: `Beanstone 设置有误：${zh}` };
  }
}

export const TOO_MUCH: Text = { en: "this game needs widget.js.", zh: "这局游戏要用 widget.js。" };
export const NO_MOVE: Text = { en: "piles must leave a move to make.", zh: "piles 至少要能走一步。" };
