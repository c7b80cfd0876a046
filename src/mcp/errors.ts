/** The protocol's own errors. A tool that refuses its arguments is not one of them. */

export const CODES = {
  notJson: -32700,
  notRequest: -32600,
  noMethod: -32601,
  badParams: -32602,
  internal: -32603,
  /** One of those left to a server: a batch has used up its budget. */
  outOfWork: -32000,
  /** Before 2026-07-28, which made it `badParams`. */
  noResource: -32002,
  headerMismatch: -32020,
  badVersion: -32022,
} as const;

export class RpcError extends Error {
  readonly code: number;
  /** Of the HTTP response. */
  readonly status: number;
  readonly data?: object;

  constructor(kind: keyof typeof CODES, message: string, status: number, data?: object) {
    super(message);
    this.code = CODES[kind];
    this.status = status;
    this.data = data;
  }
}
