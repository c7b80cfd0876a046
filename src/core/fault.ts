import type { Text } from "./text.js";

/** Why a set-up is refused. A page shows it in the reader's language; the service turns it into a 400. */
export class Fault extends Error {
  /** The field, or the attribute, to mend. */
  readonly field: string;
  /** Goes on from the field's name or label: "must be exactly 2 numbers." */
  readonly says: Text;

  constructor(field: string, says: Text) {
    super(`${field} ${says.en}`);
    this.field = field;
    this.says = says;
  }
}

/** The set-up is sound, and only too large. */
export class OverLimit extends Fault {}

/** What `work` gives, or the `Fault` that it throws. */
export function orFault<Result>(work: () => Result): Result | Fault {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Fault) return thrown;
    throw thrown;
  }
}
