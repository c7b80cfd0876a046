/** Every error code, with its HTTP status. */
export const STATUS = {
  invalid_input: 400,
  invalid_body: 400,
  illegal_move: 400,
  limit_exceeded: 400,
  too_much_work: 400,
  not_found: 404,
  method_not_allowed: 405,
  body_too_large: 413,
  internal_error: 500,
} as const;

export type ErrorCode = keyof typeof STATUS;

export interface FieldError {
  /** Starts with the key at fault: `piles`, `piles[2]`, `play.take`. */
  field: string;
  message: string;
}

/** An error as it goes over HTTP (RFC 9457). */
export interface Problem {
  title: string;
  status: number;
  detail: string;
  code: ErrorCode;
  /** For bad input. */
  errors?: FieldError[];
}

/** An expected failure. Its message says what to change. */
export class BeanstoneError extends Error {
  override readonly name = "BeanstoneError";
  readonly code: ErrorCode;
  readonly errors: FieldError[];

  constructor(code: ErrorCode, message: string, errors: FieldError[] = []) {
    super(message);
    this.code = code;
    this.errors = errors;
  }
}

/** An error with one field at fault. */
export function fault(code: ErrorCode, field: string, message: string): BeanstoneError {
  return new BeanstoneError(code, message, [{ field, message }]);
}

/** Cuts a caller's text, so that an error stays short however long the input was. */
export function clip(text: string): string {
  // With the u flag, the range matches only half of a surrogate pair that the cut has split.
  return text.length > 40 ? `${text.slice(0, 40).replace(/[\ud800-\udfff]$/u, "")}…` : text;
}

/** Names a caller's value in a message. */
export function quote(value: unknown): string {
  if (typeof value === "string") return `"${clip(value)}"`;
  if (Array.isArray(value)) return value.length === 1 ? "a list" : `${value.length} values`;
  if (typeof value === "bigint") return "a BigInt";
  return Object(value) === value ? "an object" : clip(String(value));
}
