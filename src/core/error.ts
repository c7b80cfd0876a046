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
  /** For a refused move, if the request had a `lang`: a sentence for the player. */
  text?: string;
  /** The language of `text`. */
  lang?: string;
}

/** An expected failure. Its message says what to change. */
export class BeanstoneError extends Error {
  override readonly name = "BeanstoneError";
  readonly code: ErrorCode;
  readonly errors: FieldError[];
  /** For a refused move, if the request had a `lang`: a sentence for the player. */
  readonly text?: string;
  /** The language of `text`. */
  readonly lang?: string;

  constructor(code: ErrorCode, message: string, errors: FieldError[] = [], text?: string, lang?: string) {
    super(message);
    this.code = code;
    this.errors = errors;
    this.text = text;
    this.lang = lang;
  }
}

/** An error with one field at fault. */
export function fieldError(code: ErrorCode, field: string, message: string): BeanstoneError {
  return new BeanstoneError(code, message, [{ field, message }]);
}
