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
